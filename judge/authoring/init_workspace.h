#pragma once

#include "judge/problem/workspace.h"

namespace judge {

/// Makes `folder` a workspace with copies of the problems in `model`. Other files there stay.
/// Throws InputError, with nothing changed, if it has one of those problems already.
Workspace init_workspace(const fs::path& folder, const Workspace& model);

}  // namespace judge
