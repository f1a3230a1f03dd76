#pragma once

#include "judge/course/batch.h"
#include "judge/course/class_folder.h"
#include "judge/course/comparison.h"
#include "judge/course/gradebook.h"
#include "judge/course/statistics.h"
#include "judge/report/json.h"

// The JSON of stored submissions and of whole classes. docs/json.md describes it.
namespace judge {

/// What else is on record of a submission.
struct Background {
  std::vector<Outline> judgements;
  std::vector<Amendment> amendments;
  bool is_stale = false;
};

/// One line of the history.
Json to_json(const History::Entry<Outline>& entry, bool is_stale);
/// One submission, with its tests, every judgement of it, and its amendments.
Json::Members members_of(const History::Entry<Judgement>& entry, const Background& background);

Json to_json(const std::vector<Skipped>& skipped);
/// What a rejudge has changed.
Json to_json(const Delivery& delivery);
Json to_json(const Gradebook& book);
Json to_json(const Statistics& statistics, const std::string& problem);
Json to_json(const Comparison& comparison);

}  // namespace judge
