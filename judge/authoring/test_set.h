#pragma once

#include <optional>
#include <string>
#include <vector>

#include "judge/authoring/add_test.h"
#include "judge/disk/scratch_folder.h"

namespace judge {

/// A folder or an archive of tests that are to be added. The candidates' files last as long as it.
class TestSet {
 public:
  static bool is_one(const fs::path& path);

  /// Throws InputError if it has no tests, or one that is incomplete or too large.
  explicit TestSet(const fs::path& path);

  std::vector<Candidate> candidates;
  /// The files in it that are no part of a test.
  std::vector<std::string> others;

 private:
  std::optional<disk::ScratchFolder> unpacked_;
};

}  // namespace judge
