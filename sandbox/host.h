#pragma once

#include <optional>
#include <string>
#include <vector>

#include "sandbox/cgroup_parent.h"
#include "sandbox/setup.h"

namespace sandbox {

/// The best isolation and accounting that this host grants, found by running a program under them:
/// kernel versions and settings say too little about what a security module or a container allows.
/// Keep one for as long as its sandboxes live.
class Host {
 public:
  struct Options {
    /// Gives the helper, the temporary folder and the hidden paths.
    Setup defaults;
    /// If set, only this kind is tried. Isolation::None is never chosen otherwise.
    std::optional<Isolation> isolation;
    std::optional<Accounting> accounting;
  };

  struct UnavailableKind {
    std::string kind;
    std::string reason;
    std::string remedy;
  };

  /// Also removes the folders and cgroups that killed judges have left.
  explicit Host(const Options& options);

  /// Adds to the paths that runs cannot see. No other thread may be starting a sandbox.
  void hide(const std::string& path) { setup_.hidden.push_back(path); }

  bool is_usable() const { return is_usable_; }
  /// Throws Failure, with every reason and remedy, if none of the allowed kinds works.
  const Setup& setup() const;
  /// The better kinds that were tried first and did not work.
  const std::vector<UnavailableKind>& unavailable() const { return unavailable_; }

 private:
  bool try_isolation(Isolation isolation);
  bool try_accounting(Accounting accounting);

  Setup setup_;
  std::optional<CgroupParent> cgroup_parent_;
  std::vector<UnavailableKind> unavailable_;
  bool is_usable_ = false;
};

}  // namespace sandbox
