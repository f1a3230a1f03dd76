#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "judge/db/history.h"

namespace judge {

/// Stores a class's download, so that importing it again adds nothing.
class Imports {
 public:
  struct Item {
    Submission submission;
    std::string_view source;
    /// The platform recorded the time, so the same source at another time is another attempt.
    bool has_exact_time = false;
    /// Other names under which this student has submitted.
    std::vector<std::string> spellings;
    /// The name that this work got if it was imported before the student could be identified.
    std::string unmatched_name;
    /// The hashes of all of the student's sources in this download.
    std::vector<std::string> sources_in_download;
  };

  explicit Imports(History& history) : history_(history) {}

  /// Finds the stored submission that `item` is a copy of. Going back to an earlier source after
  /// handing in another is a new submission, and not a copy.
  std::optional<std::int64_t> find_copy(const Item& item) const;
  /// Adds the items that have no copy, in one transaction. A copy gains what this import knows and
  /// the earlier one did not: its student, its true time and its assignment.
  void add(const std::vector<Item>& items, const std::vector<HandIn>& hand_ins,
           const std::string& author);
  /// Oldest first.
  std::vector<HandIn> hand_ins() const;

 private:
  void complete(std::int64_t id, const Item& item, const std::string& author);

  History& history_;
};

}  // namespace judge
