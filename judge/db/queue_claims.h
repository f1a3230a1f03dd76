#pragma once

#include <fcntl.h>

#include <cstdint>

#include "base/fd.h"
#include "judge/support/common.h"

namespace judge {

/// Tells other processes which pending submissions this one is going to grade, so that a server
/// leaves those alone. A claim is a shared lock on one byte of the history's folder: it needs no
/// file, and the kernel releases it however the process ends. If claims do not work, a submission
/// may be graded twice, and is still recorded once.
class QueueClaims {
 public:
  explicit QueueClaims(const fs::path& history);

  void claim(std::int64_t submission) const { control(F_OFD_SETLK, F_RDLCK, submission); }
  void release(std::int64_t submission) const { control(F_OFD_SETLK, F_UNLCK, submission); }
  bool is_claimed_elsewhere(std::int64_t submission) const {
    return control(F_OFD_GETLK, F_WRLCK, submission) != F_UNLCK;
  }

 private:
  short control(int command, short type, std::int64_t submission) const;

  base::Fd folder_;
  /// The start of this history's byte range. Histories in the same folder use different ranges.
  std::int64_t first_byte_;
};

}  // namespace judge
