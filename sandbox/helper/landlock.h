#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "base/fd.h"

namespace sandbox {

/// The first Landlock ABIs that cover something. Before them, the system-call filter does.
constexpr int kLandlockAbiWithTruncate = 3;
constexpr int kLandlockAbiWithSignals = 6;

/// A list of what may be opened. All else is denied, as far as the kernel's Landlock reaches.
class Landlock {
 public:
  enum class Access : std::uint8_t { Read, Device, Everything };

  /// Throws if the kernel has no Landlock.
  explicit Landlock(int newest_abi);

  int abi() const { return abi_; }
  void allow(const std::string& path, Access access);
  /// Confines this process and its descendants for good. It can also read its own /proc folder.
  void enforce() const;

 private:
  struct Rule {
    base::Fd file;
    std::uint64_t rights;
  };

  Rule rule_for(const std::string& path, Access access) const;

  int abi_;
  std::vector<Rule> rules_;
};

}  // namespace sandbox
