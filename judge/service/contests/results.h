#pragma once

#include <cstdint>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "judge/scoring/standings.h"
#include "judge/service/contests/contests.h"

namespace judge {

/// All that the caller may know of a contest at one moment, for tools that follow it.
struct ContestResults {
  ContestSummary summary;
  std::optional<Timestamp> thawed_at;
  /// When the last submission was graded, if the contest has ended and none is left.
  std::optional<Timestamp> finalized_at;
  std::vector<const Language*> languages;
  /// These three are empty if the caller may not see the problems yet. The runs are the official
  /// ones, and have no verdict where the freeze hides it.
  std::vector<ProblemSummary> problems;
  std::vector<ContestRecord::Run> runs;
  /// The submissions whose source the caller may read.
  std::set<std::int64_t> readable;
  Standings standings;
};

ContestResults show_results(Caller& caller, const std::string& id);

}  // namespace judge
