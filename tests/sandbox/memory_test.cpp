#include <csignal>

#include "sandbox/kernel_file.h"
#include "tests/sandbox/fixture.h"

namespace sandbox::test {
namespace {

class Memory : public SandboxTest {
 protected:
  Memory() { spec.limits.memory = mib(16); }

  static void expect_100_mib(const Outcome& outcome) {
    EXPECT_THAT(outcome, exits_with(0));
    EXPECT_GE(outcome.usage.memory.kib(), mib(100).kib());
    EXPECT_LE(outcome.usage.memory.kib(), mib(108).kib());
  }
};

TEST_F(Memory, AnEmptyProgramReportsUnder4MibHoweverLargeTheJudgeIs) {
  const std::string ballast(mib(32).count(), 'x');
  const Outcome outcome = run({"empty"});
  EXPECT_THAT(outcome, exits_with(0));
  EXPECT_GT(outcome.usage.memory.kib(), 0);
  EXPECT_LT(outcome.usage.memory.kib(), mib(4).kib()) << "beside " << ballast.size() << " bytes";
}

TEST_F(Memory, Touching100MibReports100To108AndTheNextRunStartsAfresh) {
  spec.limits.memory = mib(128);
  Sandbox sandbox = open({"memory", "touch"});
  expect_100_mib(sandbox.run(Input(), {"100"}));
  EXPECT_LT(sandbox.run(Input(), {"1"}).usage.memory.kib(), mib(4).kib());
}

TEST_F(Memory, A200MbInputDoesNotCountWhetherReadOrMapped) {
  constexpr Bytes kSize(200'000'000);
  const Fd source = Fd::in_memory("zeros");
  ASSERT_EQ(ftruncate(source.number(), kSize.count()), 0);
  const Input input(source);
  spec.limits.memory = mib(128);
  for (const char* way : {"touch-and-read", "touch-and-map"}) {
    SCOPED_TRACE(way);
    const Outcome outcome = run({"memory", way, "100"}, input);
    expect_100_mib(outcome);
    EXPECT_EQ(output_of(outcome), spell(kSize));
  }
}

TEST_F(Memory, OutputDoesNotCount) {
  spec.limits.output = mib(32);
  const Outcome outcome = run({"streams", "print", spell(mib(32))});
  EXPECT_THAT(outcome, exits_with(0));
  EXPECT_LT(outcome.usage.memory.kib(), mib(4).kib());
}

TEST_F(Memory, WhatIsNeverTouchedIsFree) {
  EXPECT_THAT(run({"memory", "sparse-array"}), exits_with(0));
  EXPECT_THAT(run({"memory", "reserve"}), exits_with(0));
}

TEST_F(Memory, ARunawayIsStopped) {
  EXPECT_THAT(run({"memory", "touch-and-linger", "512"}), ends_in(Ending::MemoryLimit));
  EXPECT_THAT(run({"memory", "touch-without-main-thread", "32"}), ends_in(Ending::MemoryLimit));
}

TEST_F(Memory, ABriefPeakOverTheLimitCounts) {
  EXPECT_THAT(run({"memory", "touch-and-free", "17"}), ends_in(Ending::MemoryLimit));
  EXPECT_THAT(run({"memory", "touch-and-free", "14"}), exits_with(0));
}

TEST_F(Memory, ThePeakCannotBeReset) {
  if (!fs::exists("/proc/self/clear_refs")) return;  // The kernel offers no way to.
  expect_guarded({"memory", "forget-peak"});
}

TEST_F(Memory, ASignalAloneIsNoMemoryLimit) {
  EXPECT_THAT(run({"memory", "abort"}), dies_of(SIGABRT));
  for (const int signal : {SIGSEGV, SIGKILL}) {
    EXPECT_THAT(run({"memory", "raise", std::to_string(signal)}), dies_of(signal));
  }
}

TEST_F(Memory, ABlockLargerThanTheHostIsARefusedAllocation) {
  EXPECT_THAT(run({"memory", "huge-block"}), ends_in(Ending::AllocationRefused));
  EXPECT_THAT(run({"huge_array"}), ends_in(Ending::AllocationRefused));
}

TEST_F(Memory, TheStackMayUseTheWholeLimitAndNoMore) {
  spec.limits.memory = mib(32);
  EXPECT_THAT(run({"memory", "recurse", "28"}), exits_with(0));
  EXPECT_THAT(run({"memory", "recurse", "256"}), ends_in(Ending::MemoryLimit));
}

TEST_F(Memory, PageTablesCount) {
  EXPECT_THAT(run({"memory", "page-tables", "24"}), ends_in(Ending::MemoryLimit));
}

TEST_F(Memory, NoneCanBeHeldOutsideTheResidentSet) {
  for (const char* way : {"memfd", "shared-mapping", "dev-zero"}) expect_guarded({"memory", way});
  expect_filtered({"memory", "huge-pages"}, EPERM);
}

TEST_F(Memory, ATreeIsAddedUp) {
  spec.may_start_processes = true;
  EXPECT_THAT(run({"memory", "touch-in-children", "4", "6"}), ends_in(Ending::MemoryLimit));
}

TEST_F(Memory, PagesThatATreeSharesCountOnce) {
  spec.may_start_processes = true;
  EXPECT_THAT(run({"memory", "share-with-children", "4", "6"}), exits_with(0));
}

TEST_F(Memory, FilesFromEarlierRunsDoNotCountWhileTheJudgeHoldsThem) {
  spec.limits.output = spec.limits.scratch = mib(8);
  for (const Words& command :
       {Words{"streams", "print", spell(mib(8))}, Words{"scratch", "write", "1", spell(mib(8))}}) {
    Sandbox sandbox = open(command);
    std::vector<Outcome> held;
    while (held.size() < 10) ASSERT_THAT(held.emplace_back(sandbox.run()), exits_with(0));
  }
}

/// Only for the kinds of accounting that have a hard ceiling.
using Cgroups = Memory;

TEST_F(Cgroups, StopARunawayEvenWhileTheSupervisorCannot) {
  spec.limits.output = spec.limits.scratch = mib(1);
  Sandbox sandbox = open({"memory", "touch-on-signal", "256"});
  auto outcome = run_in_background(sandbox);
  const pid_t probe = await_ready_probes();
  const pid_t supervisor = parent_of(probe);
  kill(supervisor, SIGSTOP);
  kill(probe, SIGUSR1);
  EXPECT_TRUE(support::eventually(
      [&] { return about(probe, "status").find("(zombie)") != std::string::npos; }));
  kill(supervisor, SIGCONT);

  const Outcome stopped = outcome.get();
  EXPECT_THAT(stopped, ends_in(Ending::MemoryLimit));
  EXPECT_EQ(stopped.status, SIGKILL);
  EXPECT_LT(stopped.usage.memory.kib(), mib(64).kib());

  outcome = run_in_background(sandbox);
  kill(await_ready_probes(), SIGTERM);
  EXPECT_THAT(outcome.get(), dies_of(SIGTERM)) << "the event must not be held against the next run";
}

TEST_F(Cgroups, AllowNoSwap) {
  const std::set<fs::path> before = claimed_folders();
  Sandbox sandbox = open({"empty"});
  sandbox.run();
  const char* setting =
      setup.accounting == Accounting::Cgroup2 ? "memory.swap.max" : "memory.swappiness";
  std::string values;
  for (const fs::path& folder : claimed_folders()) {
    if (!before.contains(folder)) values += read_kernel_file(folder / setting);
  }
  EXPECT_EQ(values, "0\n");
}

}  // namespace
}  // namespace sandbox::test
