#pragma once

#include <filesystem>

#include "judge/program/source.h"

namespace judge {

/// From a folder or an archive, takes the files in the language and their companions, and leaves
/// what an editor or a build has put beside them. Without `named`, they must be in one language.
/// Throws InputError.
Source read_source_folder(const std::filesystem::path& path, const Languages& languages,
                          const Language* named, const std::filesystem::path& boundary);

}  // namespace judge
