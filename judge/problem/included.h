#pragma once

#include "judge/model/problem.h"

namespace judge {

/// Reads include/LANGUAGE/ beside the problem's definition.
void read_included(Problem& problem);

}  // namespace judge
