#pragma once

#include <atomic>
#include <map>
#include <mutex>
#include <optional>
#include <string>
#include <string_view>
#include <thread>

#include "judge/compile/compile_runner.h"

namespace judge {

/// Builds and caches each language's precompiled artifacts; see PrecompileSettings. Missing ones
/// are built on a background thread, while the source that needed them compiles without them.
class PrecompiledArtifacts {
 public:
  explicit PrecompiledArtifacts(const CompileEnvironment& environment)
      : environment_(environment) {}

  /// Returns the best cached artifacts for a source with this text. If better ones are missing, it
  /// may start their build.
  std::optional<disk::Cache::Entry> find(const Language& language, const Toolchain& toolchain,
                                         std::string_view text);
  /// Builds the artifacts of the language's own sample, unless they exist.
  void make(const Language& language) const;
  void discard(disk::Cache::Entry entry) const;

  bool is_busy() const { return is_busy_; }
  /// Waits for the background build to end, as the destructor does.
  void finish();
  /// The language whose artifacts an earlier process missed too, but which this process has needed
  /// too little to wait for. Empty if there is none.
  std::string postponed() {
    const std::scoped_lock lock(mutex_);
    return postponed_;
  }

 private:
  /// Records a cache miss, and returns whether there was an earlier one.
  bool record_miss(const Toolchain& toolchain) const;
  void make(const Language& language, const Toolchain& toolchain, const std::string& sample) const;
  bool is_due(const Language& language, const Toolchain& toolchain, const std::string& sample,
              int misses_needed);

  const CompileEnvironment& environment_;
  std::mutex mutex_;
  /// How often this process has missed the artifacts of each key.
  std::map<std::string, int> misses_;
  std::string postponed_;
  std::atomic<bool> is_busy_ = false;
  std::jthread builder_;
};

}  // namespace judge
