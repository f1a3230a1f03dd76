#pragma once

#include <string>
#include <vector>

#include "judge/cli/usage/syntax.h"

namespace judge::cli {

/// The first argument with which the scripts in data/completion call the judge.
constexpr std::string_view kCompletionRequest = "--complete";

/// Prints what the last of `typed` could become: a line for each choice, with a tab before its
/// description. It succeeds only where a path would do too.
Exit complete(const Syntax& root, const std::vector<std::string>& typed, Session& session);

}  // namespace judge::cli
