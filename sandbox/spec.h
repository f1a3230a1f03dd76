#pragma once

#include <string>
#include <vector>

#include "base/units.h"

namespace sandbox {

using base::Bytes;
using base::Duration;

struct Limits {
  /// All threads and processes together.
  Duration cpu = std::chrono::seconds(1);
  /// Time spent waiting for a core does not count.
  Duration wall = std::chrono::seconds(3);
  /// Peak resident memory. The stack may use all of it.
  Bytes memory = base::mib(256);
  /// Standard output.
  Bytes output = base::mib(8);
  /// Files in the working folder.
  Bytes scratch = base::mib(64);
  /// Threads and processes alive at once.
  int tasks = 128;
};

/// A host folder that runs see, read-only, at `../NAME` from their working folder. The path is
/// relative because without a mount namespace no absolute one could be the same everywhere.
struct Attachment {
  std::string name;
  std::string folder;
};

/// What every run in one sandbox has in common.
struct Spec {
  /// The first word is a path: absolute, or inside an attachment.
  std::vector<std::string> command;
  /// NAME=VALUE, on top of a fixed PATH, LANG, HOME and TMPDIR.
  std::vector<std::string> environment;
  Limits limits;
  /// Threads are always allowed.
  bool may_start_processes = false;
  /// Host paths that runs see, read-only and in place, besides the system's programs and libraries.
  std::vector<std::string> toolchain;
  std::vector<Attachment> attachments;
};

}  // namespace sandbox
