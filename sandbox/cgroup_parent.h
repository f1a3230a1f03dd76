#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "base/fd.h"
#include "base/locked_temp_folder.h"
#include "base/units.h"
#include "sandbox/setup.h"

namespace sandbox {

/// All the memory that this process and its runs can have: the machine's, or less in a container.
base::Bytes host_memory();
/// The cores that they can keep busy. With more runs than that, each would be slowed towards its
/// wall-clock limit.
std::size_t host_cores();
/// The whole cores that a cgroup's cpu.max allows, but at least one. Empty if it sets no limit.
std::optional<std::size_t> cores_in(std::string_view cpu_max);

/// Prepares this process's own cgroup so that sandboxes can create theirs beneath it.
///
/// In cgroup2, only a cgroup without processes can enable controllers for its children. So this
/// process moves into a leaf cgroup while the object lives. If its cgroup is shared with other
/// processes or is not writable, it first asks systemd for a scope of its own.
class CgroupParent {
 public:
  /// Throws, with the reason, if this kind of accounting is unavailable. If `helper` (the path of
  /// sandbox-helper) is given, the cgroup is restored even if this process is killed.
  explicit CgroupParent(Accounting accounting, const std::string& helper = {});
  ~CgroupParent();

  const std::vector<std::string>& parents() const { return parents_; }

 private:
  class Cleaner;

  void obtain_cgroup2(const std::string& helper);

  std::vector<std::string> parents_;
  base::Fd own_;
  std::optional<base::LockedTempFolder> leaf_;
  std::unique_ptr<Cleaner> cleaner_;
};

}  // namespace sandbox
