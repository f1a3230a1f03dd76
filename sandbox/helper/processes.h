#pragma once

#include <sys/types.h>

#include <vector>

#include "base/fd.h"
#include "sandbox/spec.h"

namespace sandbox {

/// What /proc says about one process. If the process is gone, everything is zero or false.
class Process {
 public:
  struct Status {
    /// Resident or swapped out.
    Bytes memory;
    Bytes peak_memory;
    /// The part of `memory` that maps files in memory.
    Bytes shared_memory;
    Bytes page_tables;
    int threads = 0;
  };

  explicit Process(pid_t pid);

  Status status() const;
  /// Of all its threads, exactly.
  Duration cpu() const;
  /// Of the children that it has reaped, to a clock tick.
  Duration cpu_of_children() const;
  /// Its memory with each shared page divided among the processes that share it. Slow.
  Bytes proportional_memory() const;
  /// Whether one of its threads is running or waiting for a core.
  bool is_runnable() const;
  bool maps_input() const;
  /// The kernel shows no one the open files of a program that its user may not read.
  bool hides_its_files() const;
  /// The size of the deleted files beneath `folder` that it still holds. Each one that it has only
  /// mapped cannot be measured, and counts as `unknown`.
  Bytes deleted_files_in(const std::string& folder, Bytes unknown) const;

 private:
  /// Once the main thread has exited, only the others still show the memory and the open files.
  std::string living_thread() const;
  bool has_memory(const std::string& thread) const;
  std::vector<std::string> list(const std::string& folder) const;

  pid_t pid_;
  base::Fd folder_;
};

std::vector<Process> members_of_group(pid_t group);

/// Sends SIGKILL to each child of this process.
void kill_children();

/// A fork whose child is the first member of the given new namespaces.
pid_t fork_into_namespaces(int flags);

}  // namespace sandbox
