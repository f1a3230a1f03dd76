#pragma once

#include <cstddef>
#include <functional>
#include <memory>
#include <optional>
#include <stop_token>
#include <string_view>

#include "judge/disk/cache.h"
#include "judge/grading/gate.h"
#include "judge/program/builder.h"
#include "judge/program/languages.h"
#include "sandbox/host.h"

namespace judge {

/// What running programs takes on this machine. One serves any number of judgements.
class Site {
  struct Machine;
  std::shared_ptr<Machine> machine_;

 public:
  struct Settings {
    sandbox::Host::Wishes sandbox;
    std::filesystem::path cache_folder;
    Bytes cache_capacity = base::mib(1024);
    std::optional<std::size_t> jobs;
  };

  /// Once `stop_token` is triggered, whatever is running throws sandbox::Stopped.
  Site(const Settings& settings, const Languages& known, const std::stop_token& stop_token);

  /// The same machine, with the languages defined otherwise.
  Site(const Site& other, const Languages& known) : Site(other.machine_, known, other.stop) {}

  /// How many runs at a time: the settings' `jobs`, or else one for each core that this process may
  /// use, as far as free memory goes.
  std::size_t jobs_for(Bytes memory_per_run) const;

  const Languages& languages;
  std::stop_token stop;
  const sandbox::Host& host;
  const disk::Cache& cache;
  Builder& builder;
  Gate& gate;

 private:
  Site(std::shared_ptr<Machine> machine, const Languages& known, std::stop_token stop_token);
};

/// Hears how long work is getting on. Calls come from any thread, but one at a time. `total` is 0
/// for work that has no steps.
using Progress =
    std::function<void(std::string_view activity, std::size_t done, std::size_t total)>;

inline void ignore_progress(std::string_view /*activity*/, std::size_t /*done*/,
                            std::size_t /*total*/) {}

/// What one submission at a time needs at least, as a compiler seldom needs more.
inline constexpr Bytes kMemoryPerSubmission = base::mib(512);

/// Throws InputError if programs would run unconfined there. `activity` is such as "serving".
Site& isolated(Site& site, std::string_view activity);

}  // namespace judge
