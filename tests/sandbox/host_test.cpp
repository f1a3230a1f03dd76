#include "sandbox/host.h"

#include <gmock/gmock.h>
#include <sched.h>
#include <seccomp.h>

#include "sandbox/cgroup_parent.h"
#include "sandbox/protocol.h"
#include "sandbox/sandbox.h"
#include "tests/sandbox/capabilities.h"
#include "tests/sandbox/observations.h"
#include "tests/support/temporary_folder.h"

namespace sandbox::test {
namespace {

namespace fs = std::filesystem;
using testing::ElementsAre;
using testing::HasSubstr;

/// Makes a system call fail from now on, as a container's filter or a security module does.
void refuse(int call, int error, const std::vector<scmp_arg_cmp>& conditions = {}) {
  const std::unique_ptr<void, void (*)(void*)> filter(seccomp_init(SCMP_ACT_ALLOW),
                                                      seccomp_release);
  ASSERT_EQ(seccomp_rule_add_array(filter.get(), SCMP_ACT_ERRNO(static_cast<unsigned>(error)), call,
                                   static_cast<unsigned>(conditions.size()), conditions.data()),
            0);
  ASSERT_EQ(seccomp_load(filter.get()), 0);
}

void forbid_user_namespaces() {
  refuse(SCMP_SYS(clone), EPERM, {{0, SCMP_CMP_MASKED_EQ, CLONE_NEWUSER, CLONE_NEWUSER}});
}

/// The kinds that were refused, each of which must come with a reason and a remedy.
std::vector<std::string> refused(const Host& host) {
  std::vector<std::string> kinds;
  for (const Host::UnavailableKind& refusal : host.unavailable()) {
    EXPECT_NE(refusal.reason, "");
    EXPECT_NE(refusal.remedy, "");
    kinds.push_back(refusal.kind);
  }
  return kinds;
}

void expect_unusable(const Host& host, const std::string& message) {
  EXPECT_FALSE(host.is_usable());
  EXPECT_THAT([&] { host.setup(); }, testing::ThrowsMessage<Failure>(HasSubstr(message)));
}

class Hosts : public testing::Test {
 protected:
  Hosts() {
    options.defaults.helper = SANDBOX_HELPER;
    options.defaults.temporary_folder = temporary.path();
    options.accounting = Accounting::Process;
  }

  support::TemporaryFolder temporary;
  Host::Options options;
};

class HostsWithLandlock : public Hosts {
 protected:
  void SetUp() override {
    if (!kernel_grants(Isolation::Landlock)) GTEST_SKIP() << "this kernel has no Landlock";
  }
};

TEST_F(Hosts, ChooseTheBestIsolationThatTheKernelGrants) {
  EXPECT_EQ(Host(options).setup().isolation,
            kernel_grants(Isolation::Namespaces) ? Isolation::Namespaces : Isolation::Landlock);
}

TEST_F(Hosts, ExplainEachBetterAccountingThatTheyPassOver) {
  options.isolation = Isolation::None;
  options.accounting.reset();
  const Host host(options);
  std::vector<std::string> better;
  for (const Accounting accounting : kAccountings) {
    if (accounting < host.setup().accounting) better.emplace_back(name_of(accounting));
  }
  EXPECT_EQ(refused(host), better);
}

TEST_F(HostsWithLandlock, FallBackWhereUserNamespacesAreForbidden) {
  check_in_fork([&] {
    forbid_user_namespaces();
    const Host host(options);
    EXPECT_EQ(host.setup().isolation, Isolation::Landlock);
    EXPECT_THAT(refused(host), ElementsAre("namespaces"));
  });
}

TEST_F(HostsWithLandlock, FallBackWhereUserNamespacesCannotMount) {
  check_in_fork([&] {
    refuse(SCMP_SYS(mount), EACCES);
    EXPECT_EQ(Host(options).setup().isolation, Isolation::Landlock);
  });
}

TEST_F(HostsWithLandlock, UseAForcedIsolationAlthoughABetterOneWorks) {
  options.isolation = Isolation::Landlock;
  const Host host(options);
  EXPECT_EQ(host.setup().isolation, Isolation::Landlock);
  EXPECT_EQ(host.setup().accounting, Accounting::Process);
  EXPECT_THAT(refused(host), testing::IsEmpty());
}

TEST_F(Hosts, FallBackToProcessAccountingWhereNoCgroupCanBeMade) {
  options.accounting.reset();
  check_in_fork([&] {
    options.isolation = Isolation::None;
    refuse(SCMP_SYS(faccessat2), EROFS);
    const Host host(options);
    EXPECT_EQ(host.setup().accounting, Accounting::Process);
    EXPECT_THAT(host.setup().cgroup_parents, testing::IsEmpty());
    EXPECT_THAT(refused(host), testing::IsSupersetOf({"cgroup2", "cgroup1"}));
  });
}

TEST_F(Hosts, NeverReplaceAForcedIsolation) {
  options.isolation = Isolation::Namespaces;
  check_in_fork([&] {
    forbid_user_namespaces();
    expect_unusable(Host(options), "namespaces: create namespaces: Operation not permitted");
  });
}

TEST_F(Hosts, NeverReplaceAForcedAccounting) {
  const bool has_cgroup2 = fs::exists("/sys/fs/cgroup/cgroup.controllers");
  options.accounting = has_cgroup2 ? Accounting::Cgroup1 : Accounting::Cgroup2;
  expect_unusable(Host(options), has_cgroup2 ? "cgroup1: " : "cgroup2: ");
}

TEST_F(Hosts, RunUnconfinedOnlyWhenAskedByName) {
  check_in_fork([&] {
    forbid_user_namespaces();
    refuse(SCMP_SYS(landlock_create_ruleset), ENOSYS);
    const Host host(options);
    expect_unusable(host, "remedy: ");
    EXPECT_THAT(refused(host), ElementsAre("namespaces", "landlock"));

    options.isolation = Isolation::None;
    EXPECT_EQ(Host(options).setup().isolation, Isolation::None);
  });
}

TEST_F(Hosts, SayWhenTheHelperProgramIsMissing) {
  options.defaults.helper = temporary / "missing";
  expect_unusable(Host(options), "build or install the judge again");
}

TEST_F(Hosts, SweepOnlyWhatKilledJudgesLeft) {
  const auto parent = base::Fd::open(temporary.path());
  const base::LockedTempFolder in_use(parent);
  temporary.write(std::string(base::LockedTempFolder::kPrefix) + "1/scratch/file", "");
  temporary.write("unrelated/file", "");
  const Host host(options);
  EXPECT_THAT(parent.entries(), testing::UnorderedElementsAre(in_use.name(), "unrelated"));
}

TEST(Protocol, ALengthFromAnotherBuildIsNotBelieved) {
  EXPECT_THAT([] { protocol::decode<protocol::Reply>(std::string(100, '\x7F')); },
              testing::ThrowsMessage<std::runtime_error>(HasSubstr("from another build")));
}

TEST(HostCores, AContainersQuotaCountsInWholeCores) {
  EXPECT_EQ(cores_in("250000 100000\n"), 2);
  EXPECT_EQ(cores_in("50000 100000\n"), 1);
  EXPECT_EQ(cores_in("max 100000\n"), std::nullopt);
  EXPECT_EQ(cores_in(""), std::nullopt);
}

}  // namespace
}  // namespace sandbox::test
