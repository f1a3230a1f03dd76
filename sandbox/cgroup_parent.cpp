#include "sandbox/cgroup_parent.h"

#include <sched.h>
#include <unistd.h>

#include <algorithm>
#include <filesystem>
#include <thread>

#include "base/ranges.h"
#include "base/strings.h"
#include "sandbox/cgroup2.h"
#include "sandbox/child_process.h"
#include "sandbox/kernel_file.h"
#include "sandbox/protocol.h"
#include "sandbox/sandbox.h"

namespace sandbox {
namespace {

using namespace std::chrono_literals;
using base::Fd;

bool list_has(std::string_view list, std::string_view word) {
  return base::contains(base::split(list, ", \n"), word);
}

bool has_controllers(const Fd& cgroup, const std::string& file) {
  const std::string controllers = read_kernel_file(cgroup, file);
  return list_has(controllers, "memory") && list_has(controllers, "pids");
}

/// Returns this process's cgroup path for a cgroup1 controller, or for cgroup2 if that is empty.
std::optional<std::string> own_path(std::string_view controller) {
  for (const std::string& line : base::split(read_kernel_file("/proc/self/cgroup"), "\n")) {
    const auto first = line.find(':') + 1;  // ID:CONTROLLERS:PATH
    const auto second = line.find(':', first);
    const std::string controllers = line.substr(first, second - first);
    if (controller.empty() ? controllers.empty() : list_has(controllers, controller)) {
      return line.substr(second + 1);
    }
  }
  return std::nullopt;
}

std::string own_folder(std::string_view controller) {
  const std::string path = own_path(controller).value_or("");
  for (const std::string& line : base::split(read_kernel_file("/proc/self/mountinfo"), "\n")) {
    const auto words = base::split(line);  // ID PARENT DEVICE ROOT POINT ... TYPE SOURCE OPTIONS
    if (words.size() < 10) continue;
    const std::string& type = words[words.size() - 3];
    const bool matches = controller.empty()
                             ? type == "cgroup2"
                             : type == "cgroup" && list_has(words.back(), controller);
    const std::string root = words[3] == "/" ? "" : words[3];
    if (matches && !path.empty() && (path + "/").starts_with(root + "/")) {
      return words[4] + path.substr(root.size());
    }
  }
  throw Failure(controller.empty() ? "this host has no cgroup2 hierarchy"
                                   : "this host has no cgroup1 hierarchy for the " +
                                         std::string(controller) + " controller");
}

/// Reads a file of this process's cgroup and of each ancestor, whose limits apply too. A host has a
/// controller in only one of the two hierarchies.
std::vector<std::string> limits_in(std::string_view controller, const std::string& file) try {
  std::vector<std::string> limits;
  for (std::filesystem::path folder = own_folder(controller); folder.has_relative_path();
       folder = folder.parent_path())
    limits.push_back(read_kernel_file(folder / file));
  return limits;
} catch (const Failure&) {
  return {};
}

bool may_write(const std::string& folder) {
  return faccessat(AT_FDCWD, folder.c_str(), W_OK, AT_EACCESS) == 0;
}

/// Moves this process into a new delegated scope, which systemd removes when the process ends.
void enter_systemd_scope() {
  if (access("/run/systemd/system", F_OK) != 0) {
    throw Failure("no cgroup is delegated to the judge alone, and there is no systemd to ask");
  }
  const std::string pid = std::to_string(getpid());
  const std::string scope = "ladder-judge-" + pid + ".scope";
  auto command = base::split(
      "busctl --timeout=5 call org.freedesktop.systemd1 /org/freedesktop/systemd1"
      " org.freedesktop.systemd1.Manager StartTransientUnit ssa(sv)a(sa(sv)) " +
      scope + " fail 3 PIDs au 1 " + pid + " Delegate b true CollectMode s inactive-or-failed 0");
  command.insert(command.begin() + 1, geteuid() == 0 ? "--system" : "--user");

  const Fd errors = Fd::in_memory("busctl");
  if (!ChildProcess(command, {{errors, STDERR_FILENO}}).wait()) {
    throw Failure("systemd gave the judge no cgroup: " +
                  std::string(base::trim(errors.reopen().read())));
  }
  // The call only queues a systemd job, so wait until the move has happened.
  for (auto waited = 0ms; !own_path("").value_or("").ends_with(scope); ++waited) {
    if (waited > 2s) throw Failure("systemd did not move the judge into " + scope);
    std::this_thread::sleep_for(1ms);
  }
}

/// Returns the value for Setup::cgroup_parents. Throws Failure if the host lacks such cgroups.
std::vector<std::string> own_cgroups(Accounting accounting) {
  if (accounting == Accounting::Process) return {};
  if (accounting == Accounting::Cgroup2) return {own_folder("")};
  return {own_folder("memory"), own_folder("pids"), own_folder("cpuacct")};
}

}  // namespace

/// Owns the cgroup cleaner process, which restores the judge's cgroup if the judge is killed.
class CgroupParent::Cleaner {
 public:
  Cleaner(const std::string& helper, const Fd& original, const std::string& leaf,
          std::pair<Channel, Channel> ends = Channel::open_pair())
      : channel_(std::move(ends.first)),
        process_({helper, protocol::kCleanerArgument}, {{ends.second.fd(), protocol::kChannelFd}}) {
    channel_.send(leaf, {original});
  }

  ~Cleaner() {
    try {
      channel_.send("exit");
    } catch (const std::exception&) {
      channel_.disconnect();
    }
  }

 private:
  Channel channel_;
  ChildProcess process_;
};

CgroupParent::CgroupParent(Accounting accounting, const std::string& helper)
    : parents_(own_cgroups(accounting)) {
  if (accounting == Accounting::Cgroup2) obtain_cgroup2(helper);
  for (const std::string& parent : parents_) {
    if (!may_write(parent)) throw Failure("this user may not create cgroups in " + parent);
    base::LockedTempFolder::sweep(Fd::open(parent));
  }
}

void CgroupParent::obtain_cgroup2(const std::string& helper) {
  if (own_path("memory")) throw Failure("this host's memory controller belongs to cgroup1");
  own_ = Fd::open(parents_[0]);
  // Only the root cgroup can both hold processes and enable controllers for its children.
  if (may_write(parents_[0]) && has_controllers(own_, "cgroup.subtree_control")) return;

  const bool needs_scope = !may_write(parents_[0]) || !is_only_process_in(own_);
  if (needs_scope) {
    enter_systemd_scope();
    parents_ = own_cgroups(Accounting::Cgroup2);
    own_ = Fd::open(parents_[0]);
  }
  if (!has_controllers(own_, "cgroup.controllers")) {
    throw Failure("the memory and pids controllers are not delegated to " + parents_[0]);
  }
  write_kernel_file(leaf_.emplace(own_).fd(), "cgroup.procs", "0");
  try {
    write_kernel_file(own_, "cgroup.subtree_control", "+memory +pids");
    if (needs_scope || helper.empty()) return;
    cleaner_ = std::make_unique<Cleaner>(helper, own_, leaf_->name());
  } catch (const std::exception&) {
    restore_cgroup(own_);
    throw;
  }
}

CgroupParent::~CgroupParent() {
  if (!leaf_) return;
  try {
    restore_cgroup(own_);
  } catch (const std::exception&) {
    return;  // The leaf is then removed later, together with the delegated cgroup.
  }
}

base::Bytes host_memory() {
  base::Bytes least = base::kib(number_after(read_kernel_file("/proc/meminfo"), "MemTotal:"));
  for (const auto& [controller, file] :
       {std::pair("", "memory.max"), std::pair("memory", "memory.limit_in_bytes")}) {
    for (const std::string& limit : limits_in(controller, file)) {
      if (leading_number(limit) > 0) least = std::min(least, base::Bytes(leading_number(limit)));
    }
  }
  return least;
}

std::size_t host_cores() {
  cpu_set_t cores;
  auto least = static_cast<std::size_t>(
      sched_getaffinity(0, sizeof cores, &cores) == 0 ? CPU_COUNT(&cores) : 1);
  for (const std::string& limit : limits_in("", "cpu.max"))
    least = std::min(least, cores_in(limit).value_or(least));
  return least;
}

std::optional<std::size_t> cores_in(std::string_view cpu_max) {
  const auto words = base::split(cpu_max);  // QUOTA PERIOD, where the quota may be "max".
  if (words.size() != 2 || leading_number(words[0]) == 0) return std::nullopt;
  return std::max<std::size_t>(1, leading_number(words[0]) / leading_number(words[1]));
}

}  // namespace sandbox
