#pragma once

#include "judge/authoring/findings.h"
#include "judge/grading/site.h"
#include "judge/model/problem.h"

namespace judge {

/// Whether each input is valid, unique, and what the generator makes today; and whether the
/// reference and the oracle give its answer. Throws JudgeError if one of those programs does not
/// compile.
Findings verify_tests(Site& site, const Problem& problem, const Progress& progress);

}  // namespace judge
