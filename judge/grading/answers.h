#pragma once

#include <optional>
#include <vector>

#include "judge/grading/site.h"
#include "judge/model/problem.h"
#include "sandbox/input.h"

namespace judge {

sandbox::Input input_from(const Content& content, const Problem& problem);

/// Gives each of `tests` that has no answer the reference's output. Those answers are files in the
/// returned cache entry. Throws JudgeError if there is no reference or it fails.
std::optional<disk::Cache::Entry> supply_answers(Site& site, const Problem& problem,
                                                 std::vector<Test>& tests,
                                                 const Progress& progress);

}  // namespace judge
