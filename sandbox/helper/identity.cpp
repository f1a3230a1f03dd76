#include "sandbox/helper/identity.h"

#include <grp.h>
#include <linux/capability.h>
#include <sys/fsuid.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <array>
#include <string>

#include "base/strings.h"
#include "base/system_call.h"
#include "sandbox/kernel_file.h"

namespace sandbox {
namespace {

using base::check;

/// Root of a user namespace with just one id is an ordinary user outside, with no one to become.
bool is_root_in_name_only() {
  const auto map = base::split(read_kernel_file("/proc/self/uid_map"));
  return map.size() == 3 && map[1] != "0" && map[2] == "1";
}

/// A map in which every id that this process knows stands for itself.
std::string unchanged_ids(const std::string& map_file) {
  const auto own = base::split(read_kernel_file("/proc/self/" + map_file));
  std::string map;
  for (std::size_t i = 0; i + 2 < own.size(); i += 3) {
    map += own[i] + " " + own[i] + " " + own[i + 2] + "\n";
  }
  return map;
}

}  // namespace

Identity::Identity() : is_separate_(geteuid() == 0 && !is_root_in_name_only()) {}

void Identity::map_into(pid_t child) const {
  const auto process = base::Fd::open("/proc/" + std::to_string(child));
  if (is_separate_) {
    write_kernel_file(process, "uid_map", unchanged_ids("uid_map"));
    write_kernel_file(process, "gid_map", unchanged_ids("gid_map"));
    return;
  }
  const auto as_nobody = [](unsigned id) {
    return std::to_string(kNobody) + " " + std::to_string(id) + " 1";
  };
  write_kernel_file(process, "setgroups", "deny");
  write_kernel_file(process, "uid_map", as_nobody(geteuid()));
  write_kernel_file(process, "gid_map", as_nobody(getegid()));
}

void Identity::give(int fd) const {
  if (is_separate_) check(fchown(fd, kNobody, kNobody), "give a file to the user nobody");
}

void Identity::assume() const {
  if (is_separate_) {
    check(setgroups(0, nullptr), "leave root's groups");
    check(setresgid(kNobody, kNobody, kNobody), "join the group nogroup");
    check(setresuid(kNobody, kNobody, kNobody), "become the user nobody");
  }
  __user_cap_header_struct header{.version = _LINUX_CAPABILITY_VERSION_3, .pid = 0};
  std::array<__user_cap_data_struct, _LINUX_CAPABILITY_U32S_3> none{};
  check(syscall(SYS_capset, &header, none.data()), "drop capabilities");
}

ActingAsRun::ActingAsRun(const Identity& identity) : is_active_(identity.is_separate()) {
  if (!is_active_) return;
  setfsgid(Identity::kNobody);
  setfsuid(Identity::kNobody);
}

ActingAsRun::~ActingAsRun() {
  if (!is_active_) return;
  setfsuid(geteuid());
  setfsgid(getegid());
}

void drop_bounding_set() {
  for (int capability = 0; prctl(PR_CAPBSET_DROP, capability) == 0;) ++capability;
}

}  // namespace sandbox
