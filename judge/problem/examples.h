#pragma once

#include <vector>

#include "judge/model/example.h"
#include "judge/model/problem.h"

namespace judge {

/// The programs under submissions/VERDICT/, the accepted ones first. Throws InputError for a folder
/// that names no verdict.
std::vector<Example> examples_of(const Problem& problem);

}  // namespace judge
