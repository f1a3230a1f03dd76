#pragma once

#include "judge/model/problem.h"

namespace judge {

/// Throws InputError if `problem` has no tests, or its generated tests are missing or out of date.
void require_complete(const Problem& problem);

}  // namespace judge
