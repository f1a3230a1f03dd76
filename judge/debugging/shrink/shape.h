#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "judge/debugging/shrink/document.h"

namespace judge::shrink {

/// An input's layout, guessed from one example. It stands in for a validator that is missing.
///
/// An input fits if its counts describe its lines and words as the example's do, and if whatever is
/// true of the example's values, such as being distinct, sorted or at most N, is true of its own. A
/// guess that is too strict only makes for less shrinking, so whatever is unclear must not change.
class Shape {
 public:
  explicit Shape(std::string_view example);

  bool fits(std::string_view input) const;

 private:
  /// It is `offset`, plus the header number at the place `count`.
  struct Size {
    std::int64_t offset = 0;
    std::optional<std::size_t> count;
  };
  /// Consecutive lines with the same number of words.
  struct Block {
    Size height;
    Size width;
    bool is_header = false;
    std::vector<bool> properties;
  };

  std::optional<Size> counted(std::size_t size, std::int64_t offset) const;

  std::vector<Block> blocks_;
  /// The numbers in the example's headers, and whether each must stay as it is.
  std::vector<std::int64_t> numbers_;
  std::vector<bool> is_fixed_;
};

}  // namespace judge::shrink
