#include <csignal>

#include "tests/sandbox/fixture.h"

namespace sandbox::test {
namespace {

using Failures = SandboxTest;
using Stopping = SandboxTest;

void expect_failure(Sandbox& sandbox, const std::string& cause) {
  EXPECT_THAT([&] { sandbox.run(); }, testing::ThrowsMessage<Failure>(testing::HasSubstr(cause)));
}

TEST_F(Failures, AMissingProgramIsTheSandboxsFailureEachTime) {
  Sandbox sandbox = open({"missing"});
  for (int attempt = 0; attempt < 3; ++attempt) {
    expect_failure(sandbox, "execute ../probes/missing: No such file");
  }
}

TEST_F(Failures, AFailedSetUpNamesItsCauseEachTime) {
  spec.attachments.push_back({"data", outside / "missing"});
  Sandbox sandbox = open({"empty"});
  for (int attempt = 0; attempt < 3; ++attempt) expect_failure(sandbox, "No such file");
}

TEST_F(Failures, ACgroupThatCannotBeSetUpIsNeverDoneWithout) {
  setup.accounting = Accounting::Cgroup2;
  setup.cgroup_parents = {outside.path()};
  Sandbox sandbox = open({"empty"});
  expect_failure(sandbox, "memory.max");
}

TEST_F(Failures, AKilledSupervisorFailsItsRunAndLeavesNothing) {
  spec.may_start_processes = true;
  Sandbox sandbox = open({"processes", "daemon-and-linger"});
  auto outcome = run_in_background(sandbox);
  kill(parent_of(await_ready_probes()), SIGKILL);
  EXPECT_THROW(outcome.get(), Failure);
  expect_failure(sandbox, "ended unexpectedly");
}

TEST_F(Stopping, EndsARunInProgress) {
  spec.may_start_processes = true;
  std::stop_source source;
  Sandbox sandbox = open({"processes", "daemon-and-linger"}, source.get_token());
  auto outcome = run_in_background(sandbox);
  await_ready_probes();
  source.request_stop();
  EXPECT_THROW(outcome.get(), Stopped);
  EXPECT_THROW(sandbox.run(), Stopped);
}

TEST_F(Stopping, BeforehandStartsNothing) {
  std::stop_source source;
  source.request_stop();
  EXPECT_THROW(open({"empty"}, source.get_token()).run(), Stopped);
}

}  // namespace
}  // namespace sandbox::test
