#pragma once

#include <cmath>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "judge/model/excerpt.h"
#include "judge/model/verdict.h"
#include "judge/support/quantity.h"

namespace judge {

/// The result of one run on one test. A run that ends close to the time limit may be repeated.
struct Attempt {
  Verdict verdict = Verdict::JE;
  Duration time{};
  Duration wall{};
  Bytes memory;
  /// The peak number of threads.
  int threads = 1;
};

/// Excerpts that show a person why a test failed.
struct StreamExcerpts {
  Excerpt input;
  Excerpt answer;
  Excerpt output;
  Excerpt errors;
  /// For an interactive problem, the end of the transcript. It replaces `answer` and `output`.
  Excerpt dialogue;
};

/// The result of one test. The inherited fields come from the attempt that decided the verdict.
struct TestResult : Attempt {
  std::string name;
  bool is_sample = false;
  std::string message;
  std::string input_hash;
  std::string answer_hash;
  /// Every attempt in order, if there was more than one.
  std::vector<Attempt> attempts;
  /// An attempt ended near the time limit, so another machine could give a different verdict.
  bool is_close = false;
  std::optional<StreamExcerpts> streams;
  /// Empty in a problem without points.
  std::optional<double> score;
  /// A hash of the test's own arguments, files and checker. Empty if it has none.
  std::string settings_hash;
  /// The score that the checker gave, if any: in points, or as a fraction of the test's points.
  std::optional<double> given_points;
  std::optional<double> given_share;
  /// The result was copied from an earlier judgement instead of running the test again.
  bool is_reused = false;
  /// The run was ended at a limit, so the program needs more than `time`. This is not stored.
  bool was_killed = false;
};

/// Scores that differ by less than this are treated as equal.
inline constexpr double kScoreEpsilon = 1e-6;

/// Removes floating-point error, so that three thirds add up to exactly one.
inline double rounded_score(double score) {
  return std::round(score * 1e9) / 1e9;
}

struct GroupScore {
  std::string name;
  double score = 0;
  /// The maximum score. Empty if it is unbounded.
  std::optional<double> most;
  /// The verdict of the first failing test, or else the grader's verdict. Empty if the group was
  /// skipped because of an earlier failure.
  std::optional<Verdict> verdict;
};

/// The limits and tools used for a judgement. Limits include the language's extra time and memory.
struct JudgingConditions {
  Duration time_limit{};
  Bytes memory_limit;
  Bytes output_limit;
  std::string checker;
  std::string compiler;
  std::string compile_command;
  std::string run_command;
  std::string isolation;
  std::string accounting;
  std::size_t test_count = 0;
  /// Grading was set to run every test, even after a failure.
  bool is_exhaustive = false;
  /// A hash that identifies the version of the problem. See `hash_edition`.
  std::string edition;
  /// A hash of everything that a test result depends on, other than the test itself.
  std::string basis;
  /// The name of the cluster worker. Empty if the submission was graded locally.
  std::string worker;
  /// The workspace's factor, which `time_limit` includes.
  double time_factor = 1;
  /// A lower score is the better one.
  bool is_minimising = false;
};

struct OverallResult {
  Verdict verdict = Verdict::JE;
  double score = 0;
  /// The maximum time and memory over all tests.
  Duration time{};
  Bytes memory;
  std::string message;
  bool is_close = false;
};

/// A judgement without its per-test results.
struct JudgementSummary : OverallResult {
  JudgingConditions conditions;
  /// The maximum score. Empty if it is unbounded.
  std::optional<double> most_score = 100;
  /// The id and the time are set when the judgement is stored.
  std::int64_t id = 0;
  Timestamp judged_at;
  /// These are set only in a judgement that was loaded from the history.
  std::size_t tests_ran = 0;
  std::size_t tests_passed = 0;
  bool has_points = false;
};

/// Hints that start like this say nothing about a test, so they are shown for hidden tests too.
inline constexpr std::string_view kDialectHint = "other judges would refuse";
inline constexpr std::string_view kPyPyHint = "this program passes under PyPy";

struct Judgement : JudgementSummary {
  /// The tests that ran, in the problem's order.
  std::vector<TestResult> tests;
  /// Likely causes of a failure, and notes on what other judges would refuse. They do not affect
  /// the verdict.
  std::vector<std::string> hints;
  /// Empty in a problem without points.
  std::vector<GroupScore> groups;

  /// Returns null if no test failed.
  const TestResult* first_failure() const;
};

/// Takes the verdict of the first failing test, and scores 100 or 0. `tests` must not be empty.
OverallResult summarise(const std::vector<TestResult>& tests);

}  // namespace judge
