#pragma once

#include <string_view>

#include "judge/disk/file_batch.h"
#include "judge/problem/workspace.h"

namespace judge {

/// Throws InputError, with the remedy, if the problem's tests cannot be changed.
void require_writable(const Problem& problem);

/// A change to one problem's tests. Edits take turns, and each sees what the last one left.
struct Edit {
  Edit(const Workspace& workspace, std::string_view problem_id);

  disk::FileBatch batch;
  Problem problem;
};

}  // namespace judge
