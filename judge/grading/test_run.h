#pragma once

#include "judge/grading/examiner.h"
#include "judge/grading/grade.h"

namespace judge {

/// Runs the tests that matter, several at a time, and fills in the judgement's results, verdict and
/// scores.
void run_tests(const Examiner::Brief& brief, const GradeOptions& options, Judgement& judgement);

}  // namespace judge
