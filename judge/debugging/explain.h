#pragma once

#include "judge/grading/judge_host.h"
#include "judge/model/debugging.h"
#include "judge/model/problem.h"

namespace judge {

/// Runs `source` again to find out why it failed the `recorded` test. Throws InputError if that
/// test's input is gone or the source no longer compiles, and JudgeError if a jury program fails.
/// With `hides_tests`, it shrinks to no input that equals a hidden test.
Explanation explain(JudgeHost& host, const Problem& problem, const Source& source,
                    const TestResult& recorded, const StressOptions& options,
                    bool hides_tests = false);

/// The same for a failure that it finds among the generator's inputs. It runs no hidden test, and
/// returns no input that equals one. The explanation is empty if it finds none.
Explanation explain_with_generator(JudgeHost& host, const Problem& problem, const Source& source,
                                   const StressOptions& options);

}  // namespace judge
