#pragma once

#include <string>
#include <variant>

#include "judge/program/compilation.h"
#include "judge/program/head_starts.h"
#include "judge/program/program.h"

namespace judge {

/// Turns sources into programs, in the sandbox and through the cache. Threads may share one.
class Builder {
 public:
  explicit Builder(Workshop workshop) : workshop_(std::move(workshop)), head_starts_(workshop_) {}

  std::variant<Program, CompileError> build(const Source& source);

  /// The first line that the language's version command prints.
  std::string version_of(const Language& language) const;

  HeadStarts& head_starts() { return head_starts_; }

 private:
  std::optional<CompileError> compile(Compilation& compilation, const Language& language,
                                      const Toolchain& toolchain,
                                      std::optional<disk::Cache::Entry>& head_start) const;

  Workshop workshop_;
  HeadStarts head_starts_;
};

}  // namespace judge
