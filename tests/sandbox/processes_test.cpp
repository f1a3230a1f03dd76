#include <sys/wait.h>

#include <csignal>

#include "tests/sandbox/fixture.h"

namespace sandbox::test {
namespace {

using Processes = SandboxTest;

TEST_F(Processes, OthersCannotBeSignalledOrInspected) {
  const support::Process target(unconfined({"processes", "target"}));
  const std::string pid = std::to_string(await_ready_probes());
  for (const bool is_tree : {false, true}) {
    spec.may_start_processes = is_tree;
    for (const char* way : {"kill", "tgkill", "tkill", "sigqueue", "pidfd", "aim-sigio", "trace",
                            "peek", "renice", "prlimit"}) {
      expect_guarded({"processes", way, pid});
    }
  }
  for (const char* name : {"cmdline", "environ", "mem", "fd/0", "cwd"}) {
    expect_guarded({"files", "open", fs::path("/proc") / pid / name});
  }
}

TEST_F(Processes, TheJudgeAndTheSupervisorCannotBeInspected) {
  Sandbox sandbox = open({"files", "open"});
  ASSERT_THAT(sandbox.run(Input(), {"/proc/self/cmdline"}), exits_with(0));
  const pid_t supervisor = setup.isolation == Isolation::Namespaces ? 1 : descendants().back();
  for (const pid_t pid : {getpid(), supervisor}) {
    for (const char* name : {"cmdline", "environ", "fd/3"}) {
      const fs::path path = fs::path("/proc") / std::to_string(pid) / name;
      EXPECT_FALSE(sandbox.run(Input(), {path}).succeeded()) << path;
    }
  }
}

TEST_F(Processes, ARunCannotKillItsSupervisor) {
  {  // Its helper must be gone before the wait below.
    Sandbox sandbox = open({"processes", "kill-parent"});
    EXPECT_THAT(sandbox.run(), ends_in(Ending::Exited));
    EXPECT_THAT(sandbox.run(), ends_in(Ending::Exited));
  }

  support::Invocation control = unconfined({"processes"});
  control.command = {"/bin/sh", "-c", "\"$0\" kill-parent; exit 0", control.command[0]};
  EXPECT_EQ(support::run(control).status, 128 + SIGKILL);
  waitpid(-1, nullptr, 0);  // The probe, unless the dying shell still reaped it.
}

TEST_F(Processes, StartOnlyWhereTheSpecAllows) {
  expect_guarded({"processes", "fork"});
  spec.may_start_processes = true;
  EXPECT_THAT(run({"processes", "fork"}), exits_with(0));
}

TEST_F(Processes, StayInTheirRunsGroup) {
  spec.may_start_processes = true;
  EXPECT_EQ(output_of(run({"processes", "leave-group"})), std::to_string(EPERM));
  EXPECT_EQ(support::run(unconfined({"processes", "leave-group"})).out, "0");
}

TEST_F(Processes, TasksMayReachTheirLimitButNotPassIt) {
  spec.limits.tasks = 8;
  EXPECT_THAT(run({"processes", "threads", "7"}), exits_with(0));
  // Either the kernel refuses the one too many, or the watchdog sees it.
  const auto is_stopped = testing::AnyOf(exits_with(EAGAIN), ends_in(Ending::TaskLimit));
  EXPECT_THAT(run({"processes", "threads-and-linger", "8"}), is_stopped);
  spec.may_start_processes = true;
  EXPECT_THAT(run({"processes", "children-and-linger", "40"}), is_stopped);
}

TEST_F(Processes, ADaemonDiesWithItsRun) {
  spec.may_start_processes = true;
  Sandbox sandbox = open({"processes"});
  sandbox.run(Input(), {"groups"});
  const std::vector<pid_t> before = descendants();
  EXPECT_THAT(sandbox.run(Input(), {"daemon"}), exits_with(0));
  EXPECT_EQ(descendants(), before);
}

}  // namespace
}  // namespace sandbox::test
