#include <sched.h>

#include <list>

#include "tests/sandbox/fixture.h"

namespace sandbox::test {
namespace {

using Time = SandboxTest;

std::int64_t cpu_ms(const Outcome& outcome) {
  return outcome.usage.cpu / 1ms;
}

TEST_F(Time, CpuTimeCoversAllThreadsAndChildren) {
  spec.limits.memory = mib(64);  // Also the size of each thread's stack.
  for (const std::string way : {"spin-in-four-threads", "spin-in-four-children"}) {
    spec.may_start_processes = way.ends_with("children");
    const Outcome outcome = run({"clock", way, "25"});
    EXPECT_THAT(outcome, exits_with(0));
    EXPECT_GE(cpu_ms(outcome), 100) << way;
    EXPECT_LT(cpu_ms(outcome), 190) << way << " was counted twice";
  }
}

TEST_F(Time, ASpinnerDiesWithin50MsOfCpuPastItsLimit) {
  spec.limits.cpu = 100ms;
  for (const std::string way : {"spin", "spin-in-four-threads", "spin-in-four-children"}) {
    spec.may_start_processes = way.ends_with("children");
    const Outcome outcome = run({"clock", way, "5000"});
    EXPECT_THAT(outcome, ends_in(Ending::CpuLimit));
    EXPECT_TRUE(outcome.killed);
    EXPECT_GE(cpu_ms(outcome), 100) << way;
    EXPECT_LT(cpu_ms(outcome), 150) << way;
  }
}

TEST_F(Time, ARunThatExitsJustPastItsLimitHasPassedIt) {
  spec.limits.cpu = 50ms;
  EXPECT_THAT(run({"clock", "spin", "51"}), ends_in(Ending::CpuLimit));
}

TEST_F(Time, SleepCostsNoCpuTime) {
  spec.limits.cpu = 50ms;
  const Outcome outcome = run({"clock", "sleep", "100"});
  EXPECT_THAT(outcome, exits_with(0));
  EXPECT_FALSE(outcome.killed);
}

TEST_F(Time, ARunThatSleepsOrStopsItselfMeetsTheWallLimit) {
  spec.limits.wall = 50ms;
  EXPECT_THAT(run({"clock", "sleep", "20000"}), ends_in(Ending::WallLimit));
  EXPECT_THAT(run({"clock", "stop"}), ends_in(Ending::WallLimit));
}

TEST_F(Time, WaitingForACoreDoesNotCountAgainstTheWallLimit) {
  constexpr int kRivals = 6;
  const std::string core = std::to_string(sched_getcpu());
  std::list<support::Process> rivals;
  while (rivals.size() < kRivals) {
    rivals.emplace_back(unconfined({"clock", "compete", core, "30000"}));
  }
  await_ready_probes(kRivals);

  spec.limits.wall = 250ms;
  EXPECT_THAT(run({"clock", "compete", core, "400"}), exits_with(0));
  EXPECT_THAT(run({"clock", "sleep", "20000"}), ends_in(Ending::WallLimit));
}

}  // namespace
}  // namespace sandbox::test
