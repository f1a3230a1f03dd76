#pragma once

#include "judge/grading/site.h"
#include "judge/model/problem.h"
#include "sandbox/input.h"

namespace judge {

sandbox::Input input_from(const Content& content, const Problem& problem);

/// Gives each test that has no answer the reference's output. Where the checker or the interactor
/// needs no such output, it is empty. Throws JudgeError if a reference is needed and there is none,
/// or it fails.
void supply_answers(Site& site, Problem& problem, const Progress& progress);

}  // namespace judge
