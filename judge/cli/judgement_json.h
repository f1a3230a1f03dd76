#pragma once

#include <optional>

#include "judge/cli/json.h"
#include "judge/model/judgement.h"

// The JSON that scripts depend on. docs/commands.md describes it; members are only ever added.
namespace judge::cli {

Json to_json(const TestResult& test);

/// Where grading has not finished, the judgement's members are null.
Json::Members members_of(const Submission& submission, const std::optional<Summary>& summary);
Json::Members members_of(const Submission& submission, const std::optional<Judgement>& judgement);

}  // namespace judge::cli
