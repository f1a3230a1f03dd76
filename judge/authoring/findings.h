#pragma once

#include <string>
#include <vector>

namespace judge {

/// What a check of a problem has to report.
struct Findings {
  /// Each says what is wrong, where, and what to do.
  std::vector<std::string> faults;
  /// What could not be checked, or is worth knowing and no fault.
  std::vector<std::string> notes;
};

}  // namespace judge
