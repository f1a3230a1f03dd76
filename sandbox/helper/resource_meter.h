#pragma once

#include <sys/types.h>

#include <functional>
#include <memory>
#include <vector>

#include "sandbox/helper/processes.h"
#include "sandbox/setup.h"
#include "sandbox/spec.h"

namespace sandbox {

/// One kind of accounting. It keeps a run under a hard ceiling and totals a process tree's usage.
///
/// A single-process run is always measured by that process's own counters instead. They are exact
/// and exclude the page cache, so every kind of accounting gives a submission the same verdict.
class ResourceMeter {
 public:
  struct Totals {
    Duration cpu{};
    Bytes memory;
  };

  virtual ~ResourceMeter() = default;

  /// Like `start_child`. Once the child has called `join`, this meter measures and limits it.
  virtual pid_t start_run(const std::function<void()>& start) = 0;
  virtual void join() const {}
  /// Returns a tree's usage so far, given its live `members` and its reaped processes' CPU time.
  virtual Totals sum_usage(const std::vector<ProcReader>& members, Duration reaped_cpu) const = 0;
  /// Whether the kernel killed a process of this run for lack of memory.
  virtual bool saw_out_of_memory() const { return false; }
  /// Call this after each run. `left_behind` is the size of the in-memory files that outlive it.
  /// `kill_template` is called if no process that `start_run` has started may stay alive.
  virtual void finish_run(Bytes /*left_behind*/, const std::function<void()>& /*kill_template*/) {}
};

/// Call this before the jail is created, while the host's cgroup folders are still visible.
std::unique_ptr<ResourceMeter> make_resource_meter(const Setup& setup, const Spec& spec);

/// Returns the RLIMIT_FSIZE of a run. The extra byte lets standard output exceed its limit.
inline Bytes file_size_limit(const Limits& limits) {
  return std::max(limits.output, limits.scratch) + Bytes(1);
}

}  // namespace sandbox
