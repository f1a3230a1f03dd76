#pragma once

#include <linux/filter.h>
#include <seccomp.h>

#include <cstdint>
#include <memory>
#include <string_view>
#include <vector>

namespace sandbox {

using BpfProgram = std::vector<sock_filter>;

/// Compiles rules about system calls with libseccomp. Calls of a foreign ABI get ENOSYS.
class BpfBuilder {
 public:
  explicit BpfBuilder(std::uint32_t default_action);

  /// Takes `action` on each of the blank-separated `calls` if all `conditions` hold. A call that
  /// this architecture does not have is skipped.
  void add(std::uint32_t action, std::string_view calls,
           const std::vector<scmp_arg_cmp>& conditions = {});
  BpfProgram build() const;

 private:
  std::unique_ptr<void, void (*)(void*)> context_;
};

/// Conditions on an argument. The kernel reads only the low half of an `int`, and so do these.
scmp_arg_cmp int_is(unsigned argument, std::uint32_t value);
scmp_arg_cmp bits_are(unsigned argument, std::uint32_t mask, std::uint32_t value);
/// Conditions on all 64 bits.
scmp_arg_cmp is_not(unsigned argument, std::uint64_t value);
scmp_arg_cmp exceeds(unsigned argument, std::uint64_t value);

/// Applies `program` to this process and its descendants for good.
void install(BpfProgram program);

}  // namespace sandbox
