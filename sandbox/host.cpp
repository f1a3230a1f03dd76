#include "sandbox/host.h"

#include <linux/capability.h>
#include <unistd.h>

#include <algorithm>

#include "sandbox/kernel_file.h"
#include "sandbox/sandbox.h"

namespace sandbox {
namespace {

void run_probe(Setup setup) {
  // Nothing needs hiding from /bin/true, and hiding a judge beneath /usr takes hundreds of mounts.
  setup.hidden.clear();
  Spec spec;
  spec.command = {"/bin/true"};
  spec.limits.cpu = spec.limits.wall = std::chrono::seconds(10);
  const Outcome outcome = Sandbox(setup, spec).run();
  if (!outcome.succeeded()) throw Failure("/bin/true failed in the sandbox: " + outcome.errors);
}

std::string remedy_for_namespaces(const Setup& setup) {
  const auto is = [](const std::string& setting, std::string_view value) {
    return read_kernel_file("/proc/sys/" + setting) == std::string(value) + "\n";
  };
  if (is("user/max_user_namespaces", "0")) return "sudo sysctl user.max_user_namespaces=16384";
  if (is("kernel/unprivileged_userns_clone", "0")) {
    return "sudo sysctl kernel.unprivileged_userns_clone=1";
  }
  if (access("/.dockerenv", F_OK) == 0 || access("/run/.containerenv", F_OK) == 0)
    return "run the judge outside a container, whose own filters forbid them";
  if (is("kernel/apparmor_restrict_unprivileged_userns", "1")) {
    return "run this, and again whenever you move the judge: echo 'abi <abi/4.0>, profile "
           "ladder-judge \"" +
           setup.helper +
           "\" flags=(unconfined) { userns, }' | sudo tee /etc/apparmor.d/ladder-judge && sudo "
           "apparmor_parser -r /etc/apparmor.d/ladder-judge";
  }
  return "use Linux 5.14 or newer, outside a container or in one that allows user namespaces";
}

/// Root gives each run to the user nobody, and a container or a service may have taken that right.
bool is_root_without_capabilities() {
  constexpr std::uint64_t kNeeded = 1U << CAP_CHOWN | 1U << CAP_DAC_OVERRIDE | 1U << CAP_FOWNER |
                                    1U << CAP_KILL | 1U << CAP_SETGID | 1U << CAP_SETUID;
  const std::string status = read_kernel_file("/proc/self/status");
  const std::size_t at = status.find("CapEff:");
  return geteuid() == 0 && at != std::string::npos &&
         (std::stoull(status.substr(at + 7), nullptr, 16) & kNeeded) != kNeeded;
}

std::string remedy_for(Isolation isolation, const Setup& setup) {
  if (access(setup.helper.c_str(), X_OK) != 0) return "build or install the judge again";
  // WSL 2's kernels spell the name in lower case.
  if (read_kernel_file("/proc/sys/kernel/osrelease").ends_with("-Microsoft\n"))
    return "this is WSL 1; in PowerShell, run wsl --set-version with its name and 2";
  if (is_root_without_capabilities())
    return "run the judge as an ordinary user (in Docker, with --user), as this root lacks the "
           "capabilities to change user";
  if (isolation == Isolation::Namespaces) return remedy_for_namespaces(setup);
  if (access(setup.temporary_folder.c_str(), W_OK) != 0) return "set TMPDIR to a writable folder";
  if (isolation == Isolation::None) return "use Linux 5.14 or newer";
  return "use Linux 5.14 or newer with landlock in the lsm= boot option, and in a container, a "
         "runtime that lets its system calls through (Docker 23 or newer)";
}

std::string remedy_for(Accounting accounting) {
  if (accounting == Accounting::Cgroup2) {
    return "on a host booted with cgroup2, use a systemd login session, or start the judge alone "
           "in a cgroup delegated to this user";
  }
  return "on a host booted with cgroup1, start the judge as root or in memory, pids and cpuacct "
         "cgroups that this user owns";
}

}  // namespace

Host::Host(const Options& options) : setup_(options.defaults) {
  if (const auto temporary = base::Fd::try_open(setup_.temporary_folder)) {
    base::LockedTempFolder::sweep(temporary);
  }
  const bool is_isolated = options.isolation ? try_isolation(*options.isolation)
                                             : try_isolation(Isolation::Namespaces) ||
                                                   try_isolation(Isolation::Landlock);
  if (!is_isolated) return;
  is_usable_ = options.accounting ? try_accounting(*options.accounting)
                                  : std::ranges::any_of(kAccountings, [&](Accounting accounting) {
                                      return try_accounting(accounting);
                                    });
}

const Setup& Host::setup() const {
  if (is_usable_) return setup_;
  std::string message = "no sandbox can be set up on this host";
  for (const UnavailableKind& failed : unavailable_) {
    message += "\n  " + failed.kind + ": " + failed.reason + "\n    remedy: " + failed.remedy;
  }
  throw Failure(message);
}

bool Host::try_isolation(Isolation isolation) {
  setup_.isolation = isolation;
  setup_.accounting = Accounting::Process;
  try {
    run_probe(setup_);
    return true;
  } catch (const std::exception& error) {
    unavailable_.push_back(
        {std::string(name_of(isolation)), error.what(), remedy_for(isolation, setup_)});
    return false;
  }
}

bool Host::try_accounting(Accounting accounting) {
  setup_.accounting = accounting;
  try {
    setup_.cgroup_parents = cgroup_parent_.emplace(accounting, setup_.helper).parents();
    if (accounting != Accounting::Process) run_probe(setup_);  // That one was just tried.
    return true;
  } catch (const std::exception& error) {
    cgroup_parent_.reset();
    unavailable_.push_back(
        {std::string(name_of(accounting)), error.what(), remedy_for(accounting)});
    return false;
  }
}

}  // namespace sandbox
