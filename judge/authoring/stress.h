#pragma once

#include <optional>
#include <string>
#include <vector>

#include "judge/authoring/search.h"

namespace judge {

struct StressOptions {
  Search::Plan plan;
  Duration search_time = std::chrono::seconds(20);
  Duration shrink_time = std::chrono::seconds(20);
  Progress progress = ignore_progress;
};

struct StressReport {
  std::optional<Counterexample> failure;
  /// The inputs that were tried, up to the first failure.
  std::size_t runs = 0;
  /// The size of the failing input as it was found. Empty if nothing could shrink it.
  std::optional<Bytes> shrunk_from;
  /// What could not be done, and why.
  std::vector<std::string> notes;
};

/// Looks for an input that the program fails, and shrinks it. Throws InputError if the problem has
/// neither a generator nor tests, and JudgeError if one of its own programs is at fault.
StressReport stress(const Contender& contender, const StressOptions& options);

/// The second half of that, for a failure that is already known.
StressReport minimise(const Contender& contender, Counterexample failure,
                      const StressOptions& options);

}  // namespace judge
