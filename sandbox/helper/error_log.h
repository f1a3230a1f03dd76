#pragma once

#include <string>

#include "base/fd.h"

namespace sandbox {

/// Drains a run's standard error. It is a pipe, so that no amount of it can fail a run or fill the
/// host. A compiler's first words matter and a crashing program's last, so both ends are kept.
class ErrorLog {
 public:
  explicit ErrorLog(base::Fd pipe) : pipe_(std::move(pipe)) {}

  /// Negative once every writer has gone.
  int fd() const { return pipe_.number(); }
  /// Reads once; call it when the pipe is ready.
  void read_some();
  /// Reads the rest. Every writer must be dead.
  std::string finish();

 private:
  base::Fd pipe_;
  std::string head_;
  std::string tail_;
  std::size_t skipped_ = 0;
};

}  // namespace sandbox
