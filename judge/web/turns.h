#pragma once

#include <algorithm>
#include <cstdint>
#include <map>
#include <string>
#include <vector>

namespace judge::web {

/// Whose work goes next: that of the user who has waited longest since their last turn. It is pure.
class Turns {
 public:
  /// Returns the place in `waiting`, which is not empty, of the user whose turn it now is. Among
  /// equals it is the first.
  std::size_t take(const std::vector<std::string>& waiting) {
    const auto chosen =
        std::ranges::min_element(waiting, {}, [&](const std::string& user) { return last_[user]; });
    last_[*chosen] = ++clock_;
    return static_cast<std::size_t>(chosen - waiting.begin());
  }

 private:
  std::map<std::string, std::uint64_t> last_;
  std::uint64_t clock_ = 0;
};

}  // namespace judge::web
