#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "judge/model/problem.h"

namespace judge {

/// A folder with problems/, reference/ and testdata/.
class Workspace {
 public:
  static constexpr std::array kFolders = {"problems", "reference", "testdata"};

  /// Throws InputError if `root` is not one.
  explicit Workspace(const fs::path& root, bool is_read_only = false);
  /// The nearest one at or above `folder`.
  static std::optional<Workspace> enclosing(const fs::path& folder);

  const fs::path& root() const { return root_; }
  bool is_read_only() const { return is_read_only_; }

  std::vector<std::string> problem_ids() const;
  /// The folder or archive that `load` would read. Throws InputError, with the nearest id, if there
  /// is none.
  fs::path locate(std::string_view id) const;

  /// Takes an id, or else the path of a package. Reads that one problem, so a broken one harms no
  /// other. Runs nothing. Throws InputError.
  Problem load(std::string_view id) const;

  /// Whether the problem is in this workspace, as opposed to a package from elsewhere.
  bool holds(const Problem& problem) const;

 private:
  fs::path root_;
  bool is_read_only_;
};

}  // namespace judge
