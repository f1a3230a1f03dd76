#pragma once

#include <mutex>
#include <stop_token>
#include <string>
#include <thread>
#include <variant>

#include "judge/disk/cache.h"
#include "judge/program/compilation.h"
#include "judge/program/program.h"
#include "sandbox/host.h"

namespace judge {

/// Turns sources into programs, in the sandbox and through the cache. Threads may share one.
class Builder {
 public:
  /// Who wrote a source. A problem's own programs may include <setter.h>.
  enum class Author : std::uint8_t { Contestant, Setter };

  Builder(const sandbox::Host& host, const disk::Cache& cache, std::stop_token stop)
      : host_(host), cache_(cache), stop_(std::move(stop)) {}

  std::variant<Program, CompileError> build(const Source& source, Author author);

  /// The first line that the language's version command prints.
  std::string version_of(const Language& language) const;

 private:
  std::optional<CompileError> compile(Compilation& compilation, const Language& language,
                                      const Toolchain& toolchain, std::string_view text);
  void make_head_start(const Language& language, const Toolchain& toolchain,
                       const std::string& key);

  const sandbox::Host& host_;
  const disk::Cache& cache_;
  std::stop_token stop_;

  /// Makes a missing head start while the compile that missed it goes ahead without.
  std::mutex mutex_;
  std::jthread background_;
};

}  // namespace judge
