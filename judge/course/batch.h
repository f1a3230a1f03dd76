#pragma once

#include <functional>
#include <map>
#include <optional>
#include <vector>

#include "judge/grading/exam.h"
#include "judge/history/history.h"
#include "judge/program/source.h"

namespace judge {

/// A stored submission that is to be graded.
struct Order {
  std::int64_t id = 0;
  /// Run every test. That is also done if its last judgement did.
  bool all = false;
  /// Take over the results of its last judgement that still hold.
  bool reuses = true;
};

/// What came of an order.
struct Delivery {
  Submission submission;
  std::optional<Outline> before;
  Outline after;
  /// Tests that ran, and results that were taken over.
  std::size_t runs = 0;
  std::size_t reused = 0;

  /// In its verdict or its score.
  bool has_changed() const;
};

struct BatchOptions {
  /// Submissions at a time; by default one for each core.
  std::optional<std::size_t> jobs;
  bool records = true;
  Progress progress = ignore_progress;
  /// Hears of each once it is safely stored. Calls come from any thread, but one at a time.
  std::function<void(const Delivery&)> on_delivery;
};

/// Grades stored submissions side by side. `problems` has each of theirs, by its name in the
/// history. A judgement that says nothing new is not stored. Returns the faults of the problems
/// that could not be made ready; a submission to one of those keeps its verdict, or gets JE if it
/// has none.
std::map<std::string, std::string> grade_batch(Site& site, History& history,
                                               const std::map<std::string, Problem>& problems,
                                               const std::vector<Order>& orders,
                                               const BatchOptions& options);

/// A stored submission's source. Throws InputError if its language is no longer known.
Source stored_source(const History& history, const Submission& submission,
                     const Languages& languages);

}  // namespace judge
