#pragma once

#include "judge/scoring/gradebook.h"
#include "judge/scoring/statistics.h"
#include "judge/service/service.h"

namespace judge {

struct ScoresRequest {
  /// Ids, or paths of packages.
  std::vector<std::string> problems;
  /// The last submission counts, and not the best.
  bool counts_last = false;
  std::optional<std::string> deadline;
  /// With an assignment, its file decides what the members above would.
  std::optional<std::string> assignment;
  /// Only the owner may set these two.
  bool gives_partial_credit = false;
  std::optional<std::string> roster_file;

  bool checks_staleness = false;
};

/// The scores that the caller may see, on the named problems or else on all that have a submission.
Gradebook show_scores(Caller& caller, const ScoresRequest& request);

/// Fills a gradebook for each set of rules, in one pass over the history. It applies the roster and
/// the marks, and leaves out what `visibility` hides from the caller.
std::vector<Gradebook> fill_gradebooks(Caller& caller, const Course& course,
                                       std::vector<Gradebook::Rules> rules,
                                       ScoreVisibility visibility);

/// A judgement that counts in a gradebook, with no more than the student may see of it.
Judgement load_feedback(Caller& caller, const JudgementSummary& counted);

/// Returns the problem's name in the history, and how people fare on it.
std::pair<std::string, Statistics> show_statistics(Caller& caller, const std::string& problem);

}  // namespace judge
