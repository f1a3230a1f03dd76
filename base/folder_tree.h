#pragma once

#include <string>

#include "base/fd.h"

// Operations on folders whose content a hostile program may have written. They follow no link.
namespace base {

/// Removes `name` from `parent`, however deep it is and whatever its permissions.
void remove_tree(const Fd& parent, const std::string& name);

/// Removes everything inside `folder`.
void empty_folder(const Fd& folder);

/// Copies the regular files and folders in `from` into `to`, for everyone to read and execute:
/// in the sandbox, a linker cannot set the mode of what it makes.
void copy_tree(const Fd& from, const Fd& to);

}  // namespace base
