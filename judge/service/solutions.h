#pragma once

#include <string>
#include <vector>

#include "judge/service/service.h"
#include "judge/support/disk/packing.h"

namespace judge {

/// Somebody's latest accepted submission to a problem.
struct Solution {
  /// Empty unless the caller may see everyone's scores.
  std::string user;
  std::string language;
  Duration time{};
  Bytes memory;
  /// Decoded. A single file has no name, as that often holds its author's.
  std::vector<disk::NamedBytes> files;
};

inline constexpr std::size_t kSolutionsPerPage = 20;

/// Returns one page, counted from 0, of the solutions of other contestants, fastest first. Throws a
/// Refusal unless they are shared, and the caller has solved the problem.
std::vector<Solution> list_solutions(Caller& caller, const std::string& problem, std::size_t page);

}  // namespace judge
