#pragma once

#include <sys/types.h>

namespace sandbox {

/// Who runs are: `nobody` when the judge is root, and otherwise the judge's user without
/// privileges.
class Identity {
 public:
  static constexpr uid_t kNobody = 65534;

  /// Call it outside the sandbox's user namespace.
  Identity();

  /// Whether runs are another user than the helper.
  bool is_separate() const { return is_separate_; }

  /// Maps ids into the new user namespace of `child`.
  void map_into(pid_t child) const;
  /// Makes runs the owner of a file.
  void give(int fd) const;
  /// Becomes a run, with no capabilities and no way to gain any.
  void assume() const;

 private:
  bool is_separate_;
};

/// While it lives, the helper's file access is checked as a run's. Root in a container usually
/// lacks the capability to inspect another user's process.
class ActingAsRun {
 public:
  explicit ActingAsRun(const Identity& identity);
  ActingAsRun(const ActingAsRun&) = delete;
  ActingAsRun& operator=(const ActingAsRun&) = delete;
  ~ActingAsRun();

 private:
  bool is_active_;
};

/// Empties the set of capabilities that exec could ever grant, as far as this process may.
void drop_bounding_set();

}  // namespace sandbox
