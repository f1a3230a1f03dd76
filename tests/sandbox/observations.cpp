#include "tests/sandbox/observations.h"

#include <gtest/gtest.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <csignal>
#include <cstdio>
#include <map>

#include "base/strings.h"
#include "base/system_call.h"
#include "sandbox/kernel_file.h"
#include "tests/support/process.h"

namespace sandbox::test {

Fork::Fork(const std::function<int()>& body) {
  std::fflush(nullptr);
  pid_ = base::check(fork(), "fork");
  if (pid_ != 0) return;
  int status = 1;
  try {
    status = body();
  } catch (const std::exception& error) {
    std::puts(error.what());
  }
  std::fflush(nullptr);
  _exit(status);
}

Fork::~Fork() {
  if (pid_ == 0) return;
  kill(pid_, SIGKILL);
  waitpid(pid_, nullptr, 0);
}

int Fork::wait() {
  int status = 0;
  base::check(waitpid(std::exchange(pid_, 0), &status, 0), "wait");
  return WIFEXITED(status) ? WEXITSTATUS(status) : -1;
}

void check_in_fork(const std::function<void()>& checks) {
  Fork fork([&] {
    checks();
    return testing::Test::HasFailure() ? 1 : 0;
  });
  EXPECT_EQ(fork.wait(), 0);
}

std::string about(pid_t process, const std::string& name) {
  return read_kernel_file("/proc/" + std::to_string(process) + "/" + name);
}

pid_t parent_of(pid_t process) {
  return static_cast<pid_t>(number_after(about(process, "status"), "PPid:"));
}

std::vector<pid_t> descendants() {
  std::map<pid_t, std::vector<pid_t>> children;
  for (const std::string& name : base::Fd::open("/proc").entries()) {
    if (const auto pid = base::parse_number<pid_t>(name)) children[parent_of(*pid)].push_back(*pid);
  }
  std::vector<pid_t> found = children[getpid()];
  for (std::size_t next = 0; next < found.size(); ++next) {
    std::ranges::copy(children[found[next]], std::back_inserter(found));
  }
  return found;
}

pid_t await_ready_probes(int count) {
  std::vector<pid_t> ready;
  const bool came = support::eventually([&] {
    ready = descendants();
    std::erase_if(ready, [](pid_t process) { return about(process, "comm") != "ready\n"; });
    return std::ssize(ready) >= count;
  });
  if (!came) throw std::runtime_error("no probe got ready");
  return ready.front();
}

}  // namespace sandbox::test
