#pragma once

#include "judge/json/json.h"
#include "judge/scoring/statistics.h"
#include "judge/service/diff.h"
#include "judge/service/grade_class.h"
#include "judge/service/rejudge.h"
#include "judge/service/solutions.h"

// The JSON of stored submissions, classes and users. docs/json.md describes it.
namespace judge {

/// Converts one row of `judge history`.
Json to_json(const SubmissionRow& row);
/// Converts a submission with its tests, all of its judgements, and its amendments.
Json to_json(const SubmissionDetails& details);

Json to_json(const ClassReport& report, bool is_dry_run);
Json to_json(const RejudgeReport& report);
Json to_json(const Session& session);
Json to_json(const Solution& solution);
Json to_json(const Account& account);
Json to_json(const IssuedToken& token);

Json to_json(const Statistics& statistics, const std::string& problem);
Json to_json(const SubmissionDiff& comparison);

}  // namespace judge
