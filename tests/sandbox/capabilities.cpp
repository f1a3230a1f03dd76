#include "tests/sandbox/capabilities.h"

#include <sched.h>
#include <sys/mount.h>
#include <sys/syscall.h>
#include <unistd.h>

#include "tests/sandbox/observations.h"

namespace sandbox::test {
namespace {

/// AppArmor and containers let a user namespace be made, and then refuse mounts in it.
int mount_in_namespaces() {
  if (unshare(CLONE_NEWUSER | CLONE_NEWNS | CLONE_NEWPID | CLONE_NEWNET) != 0) return 1;
  return Fork([] { return mount("proc", "/proc", "proc", MS_NOSUID | MS_NODEV, nullptr); }).wait();
}

}  // namespace

bool kernel_grants(Isolation isolation) {
  if (isolation == Isolation::Namespaces) return Fork(mount_in_namespaces).wait() == 0;
  constexpr unsigned kAskForAbi = 1;
  return syscall(SYS_landlock_create_ruleset, nullptr, 0, kAskForAbi) > 0;
}

}  // namespace sandbox::test
