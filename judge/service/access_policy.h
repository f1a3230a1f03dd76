#pragma once

#include "base/ranges.h"
#include "judge/model/course.h"
#include "judge/model/submission.h"
#include "judge/model/user.h"
#include "judge/support/error.h"

namespace judge {

/// A request that the service turns down for a reason other than a bad value. The command line
/// treats it as any InputError, and the server gives each kind its own HTTP status.
class Refusal : public InputError {
 public:
  enum class Kind : std::uint8_t { NotFound, Forbidden, TooLarge, TooMany, Unavailable };

  Refusal(Kind why, std::string_view message) : InputError("{}", message), kind(why) {}

  Kind kind;
};

/// Decides what one user may see and do. Every service function applies it, whoever the caller is.
class AccessPolicy {
 public:
  /// `is_practice` tells whether the problem with that name has `practice: true`. `course` is not
  /// needed for the owner. `clock_of` tells where one of its contests stands for the user.
  AccessPolicy(User user, std::function<bool(const std::string&)> is_practice, Course course = {},
               Timestamp time = {}, std::function<ContestClock(const Contest&)> clock_of = {});

  const User& user() const { return user_; }
  /// When the command began, or the server accepted the request.
  Timestamp time() const { return time_; }
  const Course& course() const { return course_; }
  /// The owner counts as staff.
  bool is_staff() const { return is_staff_; }

  /// These throw a Refusal for anyone else.
  void require_owner() const;
  void require_staff() const;

  /// A contestant cannot see a problem before its assignment opens or its contest starts.
  bool may_see_problem(const std::string& problem) const {
    return !base::contains(hidden_, problem);
  }
  bool may_see(const Assignment& assignment) const;
  /// What the user sees of the scores of others.
  ScoreVisibility score_visibility() const {
    return is_staff_ ? ScoreVisibility::All : course_.score_visibility();
  }

  /// The same for one problem. While a contest on it runs or is frozen, only its standings show
  /// how others fare.
  ScoreVisibility score_visibility(const std::string& problem) const {
    return is_contested(problem) ? ScoreVisibility::Own : score_visibility();
  }
  /// Whether the submission may count in a table of scores that the user gets.
  bool may_count(const Submission& it) const {
    return may_see_problem(it.problem) && (!is_contested(it.problem) || is_own(it));
  }

  bool sees_hidden_tests(const std::string& problem) const {
    return is_staff_ ||
           (may_see_problem(problem) && !running_contest(problem) && is_practice_(problem));
  }
  /// False while a contest tells its contestants only the verdict.
  bool sees_each_test(const std::string& problem) const {
    const Contest* contest = running_contest(problem);
    return !contest || contest->feedback == Contest::Feedback::Tests;
  }
  /// A submission shows its user and its score, so practice alone does not open it.
  bool sees_all_submissions(const std::string& problem) const {
    return score_visibility(problem) == ScoreVisibility::All && sees_hidden_tests(problem);
  }
  bool may_see(const Submission& it) const {
    return may_see_problem(it.problem) && (is_own(it) || sees_all_submissions(it.problem));
  }
  /// Marks and the reasons for amendments are personal, so a practice problem does not open them.
  bool may_see_remarks(const Submission& it) const { return is_staff_ || is_own(it); }
  /// An explanation starts from the failing input, so it would give a hidden one away.
  bool may_explain(const SubmissionRecord<Judgement>& record) const;

  /// Whether the reference may answer an input that the user has made up.
  bool gets_reference_answers(const std::string& problem) const {
    return sees_hidden_tests(problem) || why_unaided(problem).empty();
  }
  /// These two return "" if the user may have such an input, or may read the solutions of others
  /// after solving the problem.
  std::string why_no_generated_input(const std::string& problem) const;
  std::string why_no_solutions(const std::string& problem) const;

  /// Narrows a filter to the submissions that the user may see. Empty if none of those can match.
  std::optional<SubmissionFilter> restrict(SubmissionFilter filter) const;

  /// Removes from a judgement, or from its summary, whatever the user may not see.
  template <typename Judged>
  void redact(Judged& judgement, const std::string& problem) const {
    if (!sees_hidden_tests(problem)) judgement = without_hidden_tests(std::move(judgement));
    if (!sees_each_test(problem)) keep_only_verdict(judgement, running_contest(problem)->ranking);
  }
  /// An error in a problem may quote a test, so only staff get its `details`.
  std::string describe_error(std::string_view details, std::string_view for_contestants) const {
    return std::string(is_staff_ ? details : for_contestants);
  }

  /// Of a hidden test, this keeps the group, number, verdict, time, memory and score. Whatever a
  /// program or a checker wrote on it could quote it.
  static Judgement without_hidden_tests(Judgement judgement);
  /// A summary does not say which test its message is about, so only a compiler's message is kept.
  static JudgementSummary without_hidden_tests(JudgementSummary summary);

 private:
  /// These keep the verdict, a compiler's message and a failure on a sample. Scores are kept only
  /// if they decide the ranking.
  static void keep_only_verdict(JudgementSummary& summary, Contest::Ranking ranking);
  static void keep_only_verdict(Judgement& judgement, Contest::Ranking ranking);

  /// A contest on the problem that is running for the user. It is always null for staff.
  const Contest* running_contest(const std::string& problem) const;
  bool is_contested(const std::string& problem) const;
  /// The `explain` keys of the problem's running contests and open assignments.
  struct AidRule {
    bool allows;
    std::string_view refusal;
  };
  std::vector<AidRule> aid_rules(const std::string& problem) const;
  std::string why_unaided(const std::string& problem) const;
  bool is_own(const Submission& it) const { return course_.user_of(it.user) == user_.name; }

  User user_;
  std::function<bool(const std::string&)> is_practice_;
  Course course_;
  Timestamp time_;
  std::function<ContestClock(const Contest&)> clock_of_;
  bool is_staff_;
  std::vector<std::string> hidden_;
};

}  // namespace judge
