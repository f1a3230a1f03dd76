#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace sandbox {

/// What keeps a run away from the host. Best first; docs/sandbox.md says what each guarantees.
enum class Isolation : std::uint8_t { Namespaces, Landlock, None };

/// What caps a run's memory and adds up a tree of processes. Best first.
enum class Accounting : std::uint8_t { Cgroup2, Cgroup1, Process };

inline constexpr std::array kIsolations = {Isolation::Namespaces, Isolation::Landlock,
                                           Isolation::None};
inline constexpr std::array kAccountings = {Accounting::Cgroup2, Accounting::Cgroup1,
                                            Accounting::Process};

constexpr std::string_view name_of(Isolation isolation) {
  constexpr std::array kNames = {"namespaces", "landlock", "none"};
  return kNames.at(static_cast<std::size_t>(isolation));
}

constexpr std::string_view name_of(Accounting accounting) {
  constexpr std::array kNames = {"cgroup2", "cgroup1", "process"};
  return kNames.at(static_cast<std::size_t>(accounting));
}

/// How sandboxes are made on this host. `Host` finds one that works.
struct Setup {
  /// The path of the sandbox-helper program.
  std::string helper;
  Isolation isolation = Isolation::Namespaces;
  Accounting accounting = Accounting::Process;
  /// Where cgroups are made: one folder for cgroup2; memory, pids and cpuacct for cgroup1.
  std::vector<std::string> cgroup_parents;
  /// Holds the working folders when there is no mount namespace.
  std::string temporary_folder = "/tmp";
  /// Stay out of sight even if they lie beneath a path that runs can see.
  std::vector<std::string> hidden;
  /// Lower it to behave as on an older kernel.
  int newest_landlock_abi = 6;
};

}  // namespace sandbox
