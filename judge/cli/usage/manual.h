#pragma once

#include <string>

#include "judge/cli/usage/syntax.h"

namespace judge::cli {

/// judge(1), in roff.
std::string manual_page(const Syntax& root);

}  // namespace judge::cli
