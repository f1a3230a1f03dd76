#include <sys/ioctl.h>
#include <unistd.h>

#include <cstdlib>

#include "base/strings.h"
#include "tests/sandbox/fixture.h"

namespace sandbox::test {
namespace {

using Streams = SandboxTest;
using Inheritance = SandboxTest;

TEST_F(Streams, TheExitStatusIsTheProgramsOwn) {
  Sandbox sandbox = open({"streams", "exit"});
  for (const int status : {0, 1, 126, 127, 137}) {
    EXPECT_THAT(sandbox.run(Input(), {std::to_string(status)}), exits_with(status));
  }
}

TEST_F(Streams, InputCanBeReadSoughtAndMappedByRunAfterRun) {
  const Input input("text");
  Sandbox sandbox = open({"streams"});
  for (const char* way : {"copy", "copy", "copy-mapped", "copy-mapped-shared"}) {
    EXPECT_EQ(output_of(sandbox.run(input, {way})), "text") << way;
  }
  EXPECT_EQ(output_of(sandbox.run(input, {"copy-twice"})), "texttext");
}

TEST_F(Streams, AllThreeCanBeOpenedByPath) {
  const Outcome outcome = run({"streams", "copy-by-path"}, Input("text"));
  EXPECT_THAT(outcome, exits_with(0));
  EXPECT_EQ(output_of(outcome), "text");
  EXPECT_EQ(outcome.errors, "note");
}

TEST_F(Streams, InputCannotBeChanged) {
  const Input input("text");
  for (const char* way : {"overwrite-input", "truncate-input", "map-input-for-writing"}) {
    EXPECT_THAT(run({"streams", way}, input), exits_with(EPERM)) << way;
    EXPECT_EQ(support::run(unconfined({"streams", way})).status, 0) << way;
  }
  EXPECT_EQ(input.file().reopen().read(), "text");
}

TEST_F(Streams, OutputMayReachItsLimitButNotPassIt) {
  spec.limits.output = mib(1);
  for (const Bytes scratch : {base::kib(4), mib(4)}) {
    spec.limits.scratch = scratch;
    EXPECT_THAT(run({"streams", "print", spell(mib(1))}), exits_with(0));
    for (const Bytes size : {mib(1) + Bytes(1), mib(256)}) {
      const Outcome outcome = run({"streams", "print", spell(size)});
      EXPECT_THAT(outcome, ends_in(Ending::OutputLimit));
      EXPECT_LT(outcome.output.size().kib(), mib(5).kib());
    }
  }
}

TEST_F(Streams, AFloodOfErrorsFailsNothingAndBothItsEndsAreKept) {
  spec.limits.output = spec.limits.scratch = mib(1);
  const Outcome outcome = run({"streams", "flood-errors", spell(mib(4))});
  EXPECT_THAT(outcome, exits_with(0));
  EXPECT_TRUE(outcome.errors.starts_with("first") && outcome.errors.ends_with("last"));
  EXPECT_LT(outcome.errors.size(), base::kib(33).count());
}

TEST_F(Inheritance, ARunHasThreeDescriptors) {
  const Fd inheritable(fcntl(Fd::open(canary("file")).number(), F_DUPFD, 77));
  EXPECT_EQ(output_of(run({"streams", "descriptors"})), "0 1 2 ");
  EXPECT_THAT(support::run(unconfined({"streams", "descriptors"})).out, testing::HasSubstr("77"));
}

TEST_F(Inheritance, TheEnvironmentIsFixed) {
  using testing::StartsWith;
  setenv("CANARY", "1", 1);
  spec.environment = {"PATH=/bin", "EXTRA=1"};
  EXPECT_THAT(base::split(output_of(run({"streams", "environment"})), "\n"),
              testing::UnorderedElementsAre("PATH=/bin", "EXTRA=1", "LANG=C.UTF-8",
                                            StartsWith("HOME="), StartsWith("TMPDIR=")));
  EXPECT_THAT(support::run(unconfined({"streams", "environment"})).out,
              testing::HasSubstr("CANARY=1"));
  unsetenv("CANARY");
}

TEST_F(Inheritance, ARunHasNoPrivileges) {
  using testing::HasSubstr;
  const std::string status = output_of(run({"files", "print", "/proc/self/status"}));
  EXPECT_THAT(status, HasSubstr("CapPrm:\t0000000000000000\n"));
  EXPECT_THAT(status, HasSubstr("NoNewPrivs:\t1\n"));
  if (geteuid() != 0) return;  // Only root can change its user and leave its groups.
  EXPECT_THAT(status, HasSubstr("Uid:\t65534\t65534\t65534\t65534\n"));
  EXPECT_THAT(status, HasSubstr("Gid:\t65534\t65534\t65534\t65534\n"));
  EXPECT_EQ(output_of(run({"processes", "groups"})), "0");
  EXPECT_GT(getgroups(0, nullptr), 0);
}

TEST_F(Inheritance, TheJudgesTerminalIsOutOfReach) {
  const Fd master(posix_openpt(O_RDWR | O_NOCTTY | O_CLOEXEC));
  ASSERT_EQ(unlockpt(master.number()), 0);
  check_in_fork([&] {
    setsid();
    const Fd terminal(ioctl(master.number(), TIOCGPTPEER, O_RDWR | O_CLOEXEC));
    ASSERT_EQ(ioctl(terminal.number(), TIOCSCTTY, 0), 0);
    expect_guarded({"files", "open", "/dev/tty"});
  });
}

TEST_F(Inheritance, IgnoredAndBlockedSignalsAreBackToNormal) {
  check_in_fork([&] {
    sigset_t all;
    sigfillset(&all);
    sigprocmask(SIG_BLOCK, &all, nullptr);
    signal(SIGPIPE, SIG_IGN);
    signal(SIGCHLD, SIG_IGN);
    EXPECT_THAT(run({"memory", "raise", std::to_string(SIGPIPE)}), dies_of(SIGPIPE));
  });
}

}  // namespace
}  // namespace sandbox::test
