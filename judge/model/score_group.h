#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace judge {

/// Tests and inner groups, and how their scores become one. Its members are in the order of their
/// tests.
struct ScoreGroup {
  enum class Rule : std::uint8_t {
    Sum,
    Min,
    Max,
    Average,
    /// `most` if every member is accepted.
    AllOrNothing,
    /// The problem's grader decides the score and the verdict.
    Custom,
  };

  /// When the group as a whole counts as accepted.
  enum class Acceptance : std::uint8_t { IfAllAre, IfAnyIs, Always };

  /// Empty for the whole problem.
  std::string name;
  std::string parent;
  Rule rule = Rule::Sum;
  /// Empty if there is no bound.
  std::optional<double> most;
  /// The members after one that is not accepted do not count.
  bool stops_at_failure = false;
  /// Every test in these must pass, or it scores nothing.
  std::vector<std::string> needs;
  Acceptance acceptance = Acceptance::IfAllAre;
  /// False if its parent leaves it out, as may be done with samples.
  bool counts = true;
  bool scores_only_if_accepted = false;
  std::vector<std::string> grader_arguments;
  /// The least that it can score when accepted.
  std::optional<double> least;
};

}  // namespace judge
