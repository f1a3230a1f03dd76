#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

#include "judge/program/languages.h"

namespace judge {

struct Source {
  static constexpr Bytes kLargest = base::mib(1);

  /// What the user calls it, and what compilers' messages will.
  std::string file_name;
  /// Exactly as it was saved.
  std::string bytes;
  const Language* language = nullptr;
};

/// Throws InputError if the file is missing, empty, binary or too large, or its language unknown.
Source read_source(const std::filesystem::path& path, const Languages& languages,
                   const std::optional<std::string>& language_id = std::nullopt);

/// The text to compile.
std::string text_of(const Source& source);

/// Whether nothing but white space and C-style comments comes before `line` in decoded text.
bool starts_with_line(std::string_view text, std::string_view line);

}  // namespace judge
