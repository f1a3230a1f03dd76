// Runs the tests under one isolation and one accounting, as one user, in cgroups and a temporary
// folder that nothing else uses, so that whatever is left in them is the sandbox's.

#include <grp.h>
#include <sys/prctl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <iostream>
#include <list>

#include "base/locked_temp_folder.h"
#include "base/system_call.h"
#include "sandbox/host.h"
#include "sandbox/kernel_file.h"
#include "tests/sandbox/capabilities.h"
#include "tests/sandbox/fixture.h"

namespace sandbox::test {
namespace {

using base::check;

struct Combination {
  Host::Options options;
  uid_t user = 0;
};

std::optional<Combination> parse(const Words& words) {
  if (words.size() != 3) return std::nullopt;
  Combination combination;
  Host::Options& options = combination.options;
  if (words[0] == "namespaces") options.isolation = Isolation::Namespaces;
  if (words[0] == "landlock" || words[0] == "landlock-abi1")
    options.isolation = Isolation::Landlock;
  if (words[0] == "landlock-abi1") options.defaults.newest_landlock_abi = 1;
  for (const Accounting accounting : kAccountings) {
    if (words[1] == name_of(accounting)) options.accounting = accounting;
  }
  if (words[2] == "ordinary") {
    combination.user = geteuid() == 0 ? support::kOrdinaryUser : geteuid();
  } else if (words[2] != "root") {
    return std::nullopt;
  }
  return options.isolation && options.accounting ? std::optional(combination) : std::nullopt;
}

int skip(std::string_view reason) {
  std::cout << "skipped: " << reason << '\n';
  return 77;
}

/// A cgroup beneath this process's own, handed to a user.
class Delegation {
 public:
  Delegation(const std::string& parent, uid_t user) : parent_(Fd::open(parent)), cgroup_(parent_) {
    if (user == geteuid()) return;
    for (const char* name : {".", "cgroup.procs", "cgroup.subtree_control"}) {
      if (!cgroup_.fd().try_open_inside(name, O_PATH)) continue;
      check(fchownat(cgroup_.fd().number(), name, user, user, 0), "hand over", name);
    }
  }

  void join() const { write_kernel_file(cgroup_.fd(), "cgroup.procs", "0"); }

 private:
  Fd parent_;
  base::LockedTempFolder cgroup_;
};

/// The build folder may lie where other users cannot go, and its modes follow the builder's umask.
void copy_programs(const fs::path& folder) {
  fs::copy(SANDBOX_HELPER, folder / "sandbox-helper");
  fs::copy(PROBE_FOLDER, folder / "probes");
  for (const auto& entry : fs::recursive_directory_iterator(folder)) {
    check(chmod(entry.path().c_str(), 0755), "set the mode of", entry.path().c_str());
  }
}

void become(uid_t user) {
  if (geteuid() != 0) return;
  const gid_t spare_group = support::kOrdinaryUser;  // For a test to show that runs lose it.
  check(setgroups(1, &spare_group), "set the groups");
  check(setgid(user), "change the group");
  check(setuid(user), "change the user");
  check(prctl(PR_SET_DUMPABLE, 1), "own /proc/self again");
}

int run_tests(Host::Options options, const fs::path& programs) {
  if (!kernel_grants(options.isolation.value_or(Isolation::Namespaces))) {
    return skip("the kernel does not grant this user that isolation");
  }
  check(prctl(PR_SET_CHILD_SUBREAPER, 1), "adopt what escapes");
  umask(022);
  const support::TemporaryFolder temporary;
  fs::current_path(temporary.path());
  options.defaults.helper = programs / "sandbox-helper";
  options.defaults.temporary_folder = temporary.path();
  const Host host(options);
  SandboxTest::prepare(host.setup(), programs / "probes");
  return RUN_ALL_TESTS();
}

int run_as_user(const Combination& combination) {
  if (combination.user == 0 && geteuid() != 0) return skip("only root can test as root");
  const Accounting accounting = combination.options.accounting.value_or(Accounting::Process);
  std::optional<CgroupParent> home;
  try {
    home.emplace(accounting);
  } catch (const Failure& refusal) {
    return skip(refusal.what());
  }
  if (accounting == Accounting::Process) {
    std::string& filter = testing::GTEST_FLAG(filter);
    filter += filter.find('-') == std::string::npos ? "-Cgroups.*" : ":Cgroups.*";
  }

  std::list<Delegation> cgroups;
  for (const std::string& parent : home->parents()) cgroups.emplace_back(parent, combination.user);
  const support::TemporaryFolder programs;
  copy_programs(programs.path());
  Fork tests([&] {
    for (const Delegation& cgroup : cgroups) cgroup.join();
    become(combination.user);
    return run_tests(combination.options, programs.path());
  });
  return tests.wait();
}

}  // namespace
}  // namespace sandbox::test

int main(int count, char** words) {
  testing::InitGoogleTest(&count, words);
  try {
    if (const auto combination = sandbox::test::parse({words + 1, words + count})) {
      return sandbox::test::run_as_user(*combination);
    }
    std::cerr << "usage: sandbox_test [--gtest_...] namespaces|landlock|landlock-abi1"
                 " cgroup2|cgroup1|process root|ordinary\n";
  } catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
  }
  return 2;
}
