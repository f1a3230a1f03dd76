#pragma once

#include <string_view>
#include <vector>

#include "judge/problem/workspace.h"

namespace judge {

/// Makes `folder` a workspace with copies of these problems of `model`, keeping its other files.
/// Throws InputError, and changes nothing, if `folder` already has one of those problems.
Workspace init_workspace(const fs::path& folder, const Workspace& model,
                         const std::vector<std::string>& ids);

}  // namespace judge
