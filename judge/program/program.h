#pragma once

#include <string>
#include <string_view>

#include "judge/disk/cache.h"
#include "judge/program/source.h"
#include "judge/program/toolchain.h"
#include "sandbox/spec.h"

namespace judge {

/// A problem's stated memory limit, plus what the language's runtime needs for itself.
Bytes memory_limit_for(const Language& language, Bytes stated);

/// Where a source lies in the sandbox, and what commands call its parts.
struct Layout {
  /// Attachments: the source with all that is compiled from it; the language's head start; and
  /// the judge's own files for compilers.
  static constexpr const char* kProgram = "program";
  static constexpr const char* kHeadStart = "head-start";
  static constexpr const char* kKit = "kit";

  explicit Layout(const Language& language, std::string_view text);

  /// `message` with the user's name for the file in place of ours.
  std::string in_users_terms(std::string_view message, const std::string& users_name) const;

  std::string source_name;
  Placeholders placeholders;
  /// The run command needs a main class, and the source has none.
  bool lacks_entry = false;
};

/// A source that has compiled.
struct Program {
  const Language* language;
  std::string file_name;
  Layout layout;
  Toolchain toolchain;
  disk::Cache::Entry files;
  /// Set if runs use one.
  std::optional<disk::Cache::Entry> head_start;
  /// A hash of everything that its behaviour depends on.
  std::string key;

  /// The runtime's own memory is added to `limits`.
  sandbox::Spec spec(const sandbox::Limits& limits) const;
};

}  // namespace judge
