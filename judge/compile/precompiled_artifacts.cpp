#include "judge/compile/precompiled_artifacts.h"

#include <fmt/format.h>

#include <set>
#include <vector>

namespace judge {
namespace {

std::string key_of(const Toolchain& toolchain, const std::string& sample) {
  return toolchain.key_for({"head start", CompileRunner::kit_key(), sample});
}

/// The samples whose artifacts suit a source, best first. None includes more than the source does,
/// so a source that lacks an include still fails to compile.
std::vector<std::string> samples_for(const PrecompileSettings& settings, std::string_view text) {
  if (settings.only_after.empty() || starts_with_line(text, settings.only_after))
    return {settings.sample};
  const auto headers = settings.follows_includes ? leading_includes(text) : std::set<std::string>();
  std::string all;
  for (const std::string& header : headers) {
    const std::string line = fmt::format("#include <{}>\n", header);
    if (line == settings.sample) return {line};
    all += line;
  }
  if (all.empty()) return {};
  // Fall back to <iostream> alone: nearly every source includes it, and it takes most of the time.
  if (headers.size() > 1 && headers.contains("iostream")) return {all, "#include <iostream>\n"};
  return {all};
}

}  // namespace

std::optional<disk::Cache::Entry> PrecompiledArtifacts::find(const Language& language,
                                                             const Toolchain& toolchain,
                                                             std::string_view text) {
  // Precompiling costs as much time as it saves on a few sources, so wait for several misses.
  constexpr int kMissesForFirst = 4;
  constexpr int kMissesForBetter = 10;
  if (!language.precompile) return std::nullopt;
  const disk::Cache& cache = environment_.cache;
  std::vector<std::string> missing;
  std::optional<disk::Cache::Entry> found;
  for (const std::string& sample : samples_for(*language.precompile, text)) {
    found = cache.find(key_of(toolchain, sample));
    if (found) break;
    missing.push_back(sample);
  }
  const std::scoped_lock lock(mutex_);
  for (const std::string& sample : missing) {
    if (!is_due(language, toolchain, sample, found ? kMissesForBetter : kMissesForFirst)) continue;
    base::Fd build_lock = cache.try_lock();
    if (!build_lock) continue;
    if (builder_.joinable()) builder_.join();
    is_busy_ = true;
    builder_ = std::jthread([=, this, held = std::move(build_lock)] {
      make(language, toolchain, sample);
      is_busy_ = false;
    });
  }
  return found;
}

bool PrecompiledArtifacts::is_due(const Language& language, const Toolchain& toolchain,
                                  const std::string& sample, int misses_needed) {
  if (!environment_.cache.is_persistent() || !language.precompile) return false;
  if (!language.precompile->is_deferred) return true;
  const int misses = ++misses_[key_of(toolchain, sample)];
  if (sample != language.precompile->sample) return misses >= misses_needed;
  if (record_miss(toolchain)) postponed_ = misses == 1 ? language.id : "";
  return misses > 1;
}

void PrecompiledArtifacts::make(const Language& language) const {
  const base::Fd build_lock = environment_.cache.try_lock();
  if (build_lock && language.precompile)
    make(language, Toolchain(language), language.precompile->sample);
}

void PrecompiledArtifacts::discard(disk::Cache::Entry entry) const {
  const std::string key = entry.folder().parent_path().filename();
  entry = {};  // An entry that is in use would stay.
  environment_.cache.discard(key);
}

void PrecompiledArtifacts::finish() {
  const std::scoped_lock lock(mutex_);
  if (builder_.joinable()) builder_.join();
}

bool PrecompiledArtifacts::record_miss(const Toolchain& toolchain) const {
  bool was_missed_before = true;
  environment_.cache.find_or_make(toolchain.key_for({"missed"}),
                                  [&](const std::filesystem::path&) { was_missed_before = false; });
  return was_missed_before;
}

void PrecompiledArtifacts::make(const Language& language, const Toolchain& toolchain,
                                const std::string& sample) const {
  const disk::Cache& cache = environment_.cache;
  const std::string failure_key =
      toolchain.key_for({"no head start", sample, std::to_string(cache.capacity().count())});
  const PrecompileSettings settings = language.precompile.value_or(PrecompileSettings());
  const auto run_steps = [&](const std::filesystem::path& folder) {
    CompileRunner compilation(environment_, language, toolchain, {{"sample", sample}}, folder);
    auto error = compilation.run(with_flags(language.compile, settings.make), settings.into);
    for (auto step = settings.then.begin(); !error && step != settings.then.end(); ++step)
      error = compilation.run(*step);
    if (error) throw CompileError(*error);
  };
  try {
    if (cache.find(failure_key)) return;
    try {
      if (cache.find_or_make(key_of(toolchain, sample), run_steps).size() <= cache.capacity())
        return;
    } catch (const CompileError&) {
      cache.discard(key_of(toolchain, sample));
    }
    // This compiler cannot build the artifacts, or the cache cannot hold them. Record that, because
    // trying again would slow down every verdict.
    cache.find_or_make(failure_key, [](const std::filesystem::path&) {});
  } catch (...) {
    return;  // Stopped, or the disk is full. A later source starts another attempt.
  }
}

}  // namespace judge
