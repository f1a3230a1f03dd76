#include "judge/program/head_starts.h"

namespace judge {
namespace {

std::string key_of(const Toolchain& toolchain) {
  return toolchain.key_for({"head start", Compilation::kit_key()});
}

}  // namespace

bool HeadStarts::suits(const Language& language, std::string_view text) {
  const auto& head = language.head_start;
  return head && (head->only_after.empty() || starts_with_line(text, head->only_after));
}

std::optional<disk::Cache::Entry> HeadStarts::find(const Language& language,
                                                   const Toolchain& toolchain) {
  const disk::Cache& cache = workshop_.cache;
  if (auto found = cache.find(key_of(toolchain))) return found;

  const bool is_deferred = language.head_start && language.head_start->is_deferred;
  if (!cache.is_lasting() || (is_deferred && !has_been_missed_before(toolchain)))
    return std::nullopt;
  const std::scoped_lock lock(mutex_);
  if (base::Fd turn = cache.try_lock()) {
    if (maker_.joinable()) maker_.join();
    is_busy_ = true;
    maker_ = std::jthread([=, this, held = std::move(turn)] {
      make(language, toolchain);
      is_busy_ = false;
    });
  }
  return std::nullopt;
}

void HeadStarts::discard(const Toolchain& toolchain) const {
  workshop_.cache.discard(key_of(toolchain));
}

void HeadStarts::finish() {
  const std::scoped_lock lock(mutex_);
  if (maker_.joinable()) maker_.join();
}

bool HeadStarts::has_been_missed_before(const Toolchain& toolchain) const {
  bool has_been = true;
  workshop_.cache.find_or_make(toolchain.key_for({"missed"}),
                               [&](const std::filesystem::path&) { has_been = false; });
  return has_been;
}

void HeadStarts::make(const Language& language, const Toolchain& toolchain) const {
  const disk::Cache& cache = workshop_.cache;
  const std::string gave_up =
      toolchain.key_for({"no head start", std::to_string(cache.capacity().count())});
  const HeadStart head = language.head_start.value_or(HeadStart());
  const auto run_steps = [&](const std::filesystem::path& folder) {
    Compilation compilation(workshop_, language, toolchain, {{"sample", head.sample}}, folder);
    auto error = compilation.run(with_flags(language.compile, head.make), head.into);
    for (auto step = head.then.begin(); !error && step != head.then.end(); ++step)
      error = compilation.run(*step);
    if (error) throw CompileError(*error);
  };
  try {
    if (cache.find(gave_up)) return;
    try {
      if (cache.find_or_make(key_of(toolchain), run_steps).size() <= cache.capacity()) return;
    } catch (const CompileError&) {
      discard(toolchain);
    }
    // This compiler cannot make one, or the cache cannot hold it. Trying again would slow every
    // verdict.
    cache.find_or_make(gave_up, [](const std::filesystem::path&) {});
  } catch (...) {
    return;  // Stopped, or the disk is full. Sources compile without it, and a later one tries
             // again.
  }
}

}  // namespace judge
