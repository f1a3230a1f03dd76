#pragma once

#include <string>
#include <vector>

#include "judge/cli/usage/syntax.h"

namespace judge::cli {

/// Gives each parameter its value, and returns what is to be done: the command, or printing help.
/// Throws InputError. This is all that the rest sees of CLI11, which takes long to compile.
Action parse(const Syntax& root, const std::vector<std::string>& arguments);

}  // namespace judge::cli
