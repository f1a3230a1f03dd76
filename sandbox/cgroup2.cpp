#include "sandbox/cgroup2.h"

#include <unistd.h>

#include "base/strings.h"
#include "sandbox/kernel_file.h"

namespace sandbox {

bool is_alone_in(const base::Fd& cgroup) {
  return base::trim(read_kernel_file(cgroup, "cgroup.procs")) == std::to_string(getpid());
}

void move_back_into(const base::Fd& cgroup) {
  write_kernel_file(cgroup, "cgroup.subtree_control", "-memory -pids");
  write_kernel_file(cgroup, "cgroup.procs", "0");
}

}  // namespace sandbox
