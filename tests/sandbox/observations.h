#pragma once

#include <sys/types.h>

#include <functional>
#include <string>
#include <vector>

// Processes as a test sees them from outside the sandbox.
namespace sandbox::test {

/// A copy of this process that exits with what `body` returns. It is killed if it is still running
/// when this object ends.
class Fork {
 public:
  explicit Fork(const std::function<int()>& body);
  Fork(const Fork&) = delete;
  Fork& operator=(const Fork&) = delete;
  ~Fork();

  /// The exit status, or -1 after a signal.
  int wait();

 private:
  pid_t pid_;
};

/// Runs checks in a fork, for those that change a process for good.
void check_in_fork(const std::function<void()>& checks);

/// The text of /proc/PID/NAME.
std::string about(pid_t process, const std::string& name);
pid_t parent_of(pid_t process);

/// Of this process, each after its parent.
std::vector<pid_t> descendants();

/// Waits until `count` descendants have renamed themselves "ready", and returns one of them.
pid_t await_ready_probes(int count = 1);

}  // namespace sandbox::test
