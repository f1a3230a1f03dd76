#pragma once

#include <filesystem>
#include <string>

#include "base/fd.h"

// Mounts. The C library wraps these system calls only from version 2.36 on.
namespace sandbox {

/// A read-only copy of the mounts at and beneath `path`, attached nowhere yet.
base::Fd detach_read_only_copy(const std::filesystem::path& path, bool is_device = false);
/// Creates the mount point and attaches `tree` there.
void attach(const base::Fd& tree, const std::filesystem::path& at);

void mount_new(const char* type, const std::filesystem::path& at, const std::string& options);
void make_read_only(const std::filesystem::path& mount);
void unmount(const std::filesystem::path& mount);

/// Keeps this namespace's mounts and the host's from propagating to each other.
void make_mounts_private();
/// Makes `mount` the root and lets go of the old one.
void switch_root(const std::filesystem::path& mount);

}  // namespace sandbox
