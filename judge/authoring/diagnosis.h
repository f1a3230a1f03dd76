#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "judge/program/source.h"

namespace judge {

/// Where in the user's own code a run went wrong.
struct Diagnosis {
  /// "signed integer overflow: ..."
  std::string what;
  std::string file;
  /// From 1; 0 if the report names no line of the user's.
  std::size_t line = 0;
  /// The text of that line.
  std::string code;
};

/// Reads a sanitizer's report or a runtime's stack trace, in which files have the user's names.
/// Empty if `errors` holds neither.
std::optional<Diagnosis> diagnose(std::string_view errors, const std::vector<SourceFile>& files);

/// A language whose programs stop at their first memory error or undefined behaviour, and say
/// where. Empty if `language` has no such mode.
std::optional<Language> with_sanitizers(Language language);

}  // namespace judge
