#pragma once

#include <sys/types.h>

#include <optional>

#include "sandbox/spec.h"

namespace sandbox {

/// Owns a child and everything descended from it. This process must be a subreaper with no other
/// children, so that every orphan comes here and "no child left" means that the tree is gone.
class Reaper {
 public:
  explicit Reaper(pid_t leader) : leader_(leader) {}
  Reaper(const Reaper&) = delete;
  Reaper& operator=(const Reaper&) = delete;
  ~Reaper();

  /// Collects the processes that have ended, without waiting. False if none is left.
  bool collect();
  void wait_for_leader();
  /// Kills and collects all that is left.
  void finish();

  pid_t leader() const { return leader_; }
  /// As from wait(2), once the leader has been collected.
  std::optional<int> leader_status() const { return leader_status_; }
  /// Of the collected processes: their CPU time together, and the largest one's peak memory.
  Duration cpu() const { return cpu_; }
  Bytes peak_memory() const { return peak_memory_; }

 private:
  pid_t collect_one(int options);

  pid_t leader_;
  std::optional<int> leader_status_;
  Duration cpu_{};
  Bytes peak_memory_;
};

}  // namespace sandbox
