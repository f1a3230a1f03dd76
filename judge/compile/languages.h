#pragma once

#include <filesystem>
#include <functional>
#include <string_view>
#include <vector>

#include "judge/compile/language.h"

namespace judge {

/// The built-in language definitions, with the user's changes applied.
class Languages {
 public:
  /// Each of `files` that exists can add languages, or override keys of earlier definitions.
  explicit Languages(const std::vector<std::filesystem::path>& files = {});

  /// Returns those of the constructor's `files` that exist.
  const std::vector<std::filesystem::path>& files() const { return files_; }
  const std::vector<Language>& all() const { return languages_; }
  /// Finds a language by id, alias or extension. Returns null if there is none.
  const Language* find(std::string_view id) const;
  /// Like `find`, but throws InputError if there is no such language.
  const Language& named(std::string_view id) const;
  /// Finds a file's language by its extension, ignoring case. Returns null if there is none.
  const Language* of_file(const std::filesystem::path& path) const;

  /// Replaces the toolchain paths in another machine's definitions with this machine's `own`.
  void take_toolchains_from(const Languages& own);

 private:
  void read(const std::string& text, const std::string& file_name);

  std::vector<Language> languages_;
  std::vector<std::filesystem::path> files_;
};

/// The pseudo-language "output", which `Languages::find` knows but `all` does not list.
const Language& output_language();

}  // namespace judge
