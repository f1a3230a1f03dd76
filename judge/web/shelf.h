#pragma once

#include <map>
#include <mutex>
#include <string>

#include "judge/problem/workspace.h"

namespace judge::web {

/// A workspace's problems as they are at this moment. Threads may share one.
class Shelf {
 public:
  explicit Shelf(const Workspace& workspace) : workspace_(workspace) {}

  bool holds(const std::string& id) const;
  /// Takes only an id, never a path. An archive is unpacked once for as long as it stays the same.
  /// Throws InputError if it is unknown or broken.
  Problem load(const std::string& id);

 private:
  struct Unpacked {
    fs::file_time_type time;
    std::uintmax_t size = 0;
    Problem problem;
  };

  const Workspace& workspace_;
  std::mutex mutex_;
  std::map<fs::path, Unpacked> archives_;
};

}  // namespace judge::web
