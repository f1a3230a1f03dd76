#pragma once

#include "judge/model/problem.h"

// Problems in other judges' formats. They are read where they are, and never written to.
namespace judge {

/// Whether `path` is an archive, or a folder in ICPC's or Polygon's format.
bool is_package(const fs::path& path);

/// The name of its folder, or of its archive without the extension.
std::string package_name(const fs::path& path);

/// Runs nothing. Throws InputError, also for a feature that is not supported and could change a
/// verdict.
Problem read_package(const fs::path& path);

}  // namespace judge
