#pragma once

#include <vector>

#include "judge/authoring/verification_cache.h"
#include "judge/grading/judge_host.h"
#include "judge/model/authoring.h"
#include "judge/model/problem.h"

namespace judge {

/// Measures how many mutants of `solutions` the tests catch. Each solution must be a single
/// accepted file. Throws InputError if the problem has no generator or no reference solution.
MutationReport run_mutation_tests(JudgeHost& host, const Problem& problem,
                                  const std::vector<Source>& solutions,
                                  const MutationOptions& options, VerificationCache& known_results);

}  // namespace judge
