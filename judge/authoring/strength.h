#pragma once

#include <string>
#include <vector>

#include "judge/authoring/mutants.h"
#include "judge/authoring/stress.h"

namespace judge {

/// A mutant that passes every test, although it is wrong.
struct Survivor {
  std::string solution;
  Mutation mutation;
  /// Several survivors may have the same.
  Counterexample failure;
};

struct Strength {
  /// Those that compile.
  std::size_t mutants = 0;
  /// By the tests.
  std::size_t caught = 0;
  /// They pass the tests, and no input was found that breaks them: most still are right.
  std::size_t unbroken = 0;
  std::vector<Survivor> survivors;
};

struct StrengthOptions {
  /// For each solution. They are spread evenly over it.
  std::size_t most_mutants = 100;
  /// For each mutant that passes the tests.
  StressOptions stress{.search_time = std::chrono::seconds(2),
                       .shrink_time = std::chrono::seconds(2)};
  Progress progress = ignore_progress;
};

/// Measures the problem's tests with mutants of `solutions`, each of which is one accepted file.
/// Throws InputError if there is no generator or no reference.
Strength measure_strength(Site& site, const Problem& problem, const std::vector<Source>& solutions,
                          const StrengthOptions& options);

}  // namespace judge
