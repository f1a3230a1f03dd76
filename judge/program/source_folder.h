#pragma once

#include <filesystem>
#include <vector>

#include "judge/program/source.h"

// A source of several files.
namespace judge {

/// Takes the files in the language and their companions, and leaves what an editor or a build has
/// put beside them. Without `named`, they must be in one language. Throws InputError.
Source read_source_folder(const std::filesystem::path& folder, const Languages& languages,
                          const Language* named);

/// Moves the file where the program starts to the front, and decides which files are units. Throws
/// InputError if it could start in several.
void arrange(std::vector<SourceFile>& files, const Language& language);

}  // namespace judge
