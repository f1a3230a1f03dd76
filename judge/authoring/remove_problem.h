#pragma once

#include <string_view>
#include <vector>

#include "judge/problem/workspace.h"

namespace judge {

/// Moves all of a problem's files into the workspace's .judge/removed, and returns their new
/// folder.
fs::path remove_problem(const Workspace& workspace, const std::string& id);

}  // namespace judge
