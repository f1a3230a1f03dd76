#pragma once

#include <optional>
#include <string>

#include "judge/authoring/verification_cache.h"
#include "judge/grading/judge_host.h"
#include "judge/model/authoring.h"
#include "judge/model/problem.h"

namespace judge {

/// Returns a test whose answer is laid out with blanks, which the token checker would ignore.
const Test* find_spaced_answer(const Problem& problem);

/// Checks that each input is valid, unique and equal to the generator's current output, and that
/// the reference and the oracle (a slow but plainly correct solution) agree with its answer. Throws
/// JudgeError if a jury program does not compile. With a `group`, only its tests are checked.
Findings verify_tests(JudgeHost& host, const Problem& problem,
                      const std::optional<std::string>& group, VerificationCache& known_results,
                      const Progress& progress);

}  // namespace judge
