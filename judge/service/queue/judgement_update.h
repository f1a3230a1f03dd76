#pragma once

#include <map>
#include <set>

#include "judge/model/submission.h"

namespace judge {

/// What came of grading one stored submission.
struct JudgementUpdate {
  JudgementUpdate(const SubmissionRecord<Judgement>& record, const Judgement& judgement);

  /// The new judgement is JE and would replace a verdict. A broken problem or host takes none away.
  bool is_withheld() const {
    return after.verdict == Verdict::JE && before && before->verdict != Verdict::JE;
  }
  /// Whether the verdict or the score has changed.
  bool has_changed() const;
  /// False if the new judgement is withheld, or only repeats the last one.
  bool is_worth_storing() const;

  Submission submission;
  std::optional<JudgementSummary> before;
  JudgementSummary after;
  /// How many results were reused, and how many tests ran.
  std::size_t reused;
  std::size_t runs;
};

/// The results of several submissions, by their ids.
using GradingResults = std::map<std::int64_t, JudgementUpdate>;

/// The verdicts so far of a submission that is being graded, one for each test. It is empty while
/// the submission waits.
using LiveVerdicts = std::vector<std::optional<Verdict>>;

/// What a server's queue knows about a submission that is pending.
struct QueueStatus {
  /// Empty if this process has not queued it.
  std::optional<LiveVerdicts> verdicts;
  /// How many other submissions are waiting or being graded.
  std::size_t others = 0;
  /// The languages that a cluster's workers take. Empty if this machine grades.
  std::optional<std::set<std::string>> offered_languages;
  /// Why the last attempt to grade it failed.
  std::string error;
};

}  // namespace judge
