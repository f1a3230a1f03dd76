#pragma once

#include "judge/model/authoring.h"
#include "judge/service/history.h"
#include "judge/service/requests.h"
#include "judge/service/service.h"

// Finding a small input on which a program fails.

namespace judge {

struct ExplainResult {
  Submission submission;
  Judgement judgement;
  /// Null if the submission has failed no test, so that there was nothing to explain.
  ProblemSnapshot problem;
  Explanation explanation;
};

/// Why `explain_submission` would refuse a failure. Empty if it would not.
std::string why_unexplained(Caller& caller, const SubmissionDetails& details);

/// Runs a stored submission again to learn why it failed. If the caller may not see the failing
/// test, it looks for a generated input instead. With `reuses`, it returns a recent result if it
/// has one.
ExplainResult explain_submission(Caller& caller, std::int64_t id, StressOptions options,
                                 bool reuses = false);

struct StressResult {
  ProblemSnapshot problem;
  std::string file_name;
  StressReport report;
  /// The failing input as a test, if it was to be kept.
  std::vector<AddedTest> added;
};

/// The files that take the place of a problem.
struct StressPrograms {
  std::optional<std::string> reference;
  /// Its only argument is a seed.
  std::optional<std::string> generator;
  std::optional<std::string> validator;
};

/// Compares a source with the reference on generated inputs. `on_searched` is called before a
/// failing input is added, so that the user sees it even if adding fails.
StressResult stress_source(Caller& caller, const SourceInput& request,
                           const StressPrograms& programs, StressOptions options,
                           const KeepFailures& keep,
                           const std::function<void(const StressResult&)>& on_searched);

}  // namespace judge
