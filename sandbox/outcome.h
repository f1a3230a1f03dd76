#pragma once

#include <cstdint>
#include <string>

#include "base/fd.h"
#include "sandbox/spec.h"

namespace sandbox {

/// Why a run ended. A limit is reported whenever it was passed, even if the program then exited.
enum class Ending : std::uint8_t {
  Exited,
  Signalled,
  CpuLimit,
  WallLimit,
  MemoryLimit,
  /// It asked for one block larger than the host's whole memory.
  AllocationRefused,
  OutputLimit,
  ScratchLimit,
  TaskLimit,
};

struct Usage {
  Duration cpu{};
  Duration wall{};
  Bytes memory;
  /// The most threads and processes seen at once; sampled.
  int tasks = 1;
};

/// The part of an outcome that is plain data.
struct Report {
  Ending ending = Ending::Exited;
  /// The exit status or the signal's number.
  int status = 0;
  /// The sandbox ended the run, so `usage` is less than the program would have needed.
  bool killed = false;
  Usage usage;

  bool succeeded() const { return ending == Ending::Exited && status == 0; }
};

struct Outcome : Report {
  /// Standard output, as a file in memory.
  base::Fd output;
  /// The beginning and the end of standard error.
  std::string errors;
  /// The working folder as the run left it, until the sandbox's next run. Trust nothing in it.
  base::Fd scratch;
};

}  // namespace sandbox
