#pragma once

#include <functional>
#include <map>
#include <string>
#include <vector>

#include "judge/course/class_folder.h"
#include "judge/course/naming.h"
#include "judge/program/languages.h"
#include "judge/program/source.h"

namespace judge {

/// A source file or a header of one student's.
struct Sheet {
  const HandedFile* file;
  /// Its path among that student's files.
  PathParts path;
  std::string bytes;
  /// Empty if nothing in its path names one.
  std::string problem;
  /// It is the file itself that is named after the problem, and no folder.
  bool stands_alone = false;
};

/// The sheets that make one program.
struct Bundle {
  std::string problem;
  Source source;
  std::vector<const HandedFile*> files;
};

struct Portfolio {
  std::vector<Bundle> programs;
  /// The sheets that are part of none.
  std::vector<Skipped> leftovers;
};

struct BundlingRules {
  /// Null for a header.
  std::function<const Language*(const std::string& file_name)> language_of;
  std::string encoding;
  /// Set if everything is for this one.
  std::optional<std::string> problem;
  std::vector<std::string> known_problems;
};

/// Finds the programs among one student's files. Each version is one of its own.
Portfolio bundle(const std::string& user, const std::vector<Sheet>& sheets,
                 const BundlingRules& rules);

}  // namespace judge
