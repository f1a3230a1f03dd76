#pragma once

#include <filesystem>
#include <vector>

#include "judge/program/source.h"

// How several files make one program. Their author's IDE knew; the judge has to read it from them.
namespace judge {

bool is_companion(const std::filesystem::path& name, const Language& language);

/// Moves the file where the program starts to the front, decides which files are units, and points
/// each #include at the file that it means. Throws InputError if the program could start in
/// several.
void arrange(std::vector<SourceFile>& files, const Language& language,
             const std::string& named_entry);

}  // namespace judge
