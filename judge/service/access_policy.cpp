#include "judge/service/access_policy.h"

#include <algorithm>

namespace judge {

AccessPolicy::AccessPolicy(User user, std::function<bool(const std::string&)> is_practice,
                           Course course, Timestamp time,
                           std::function<ContestClock(const Contest&)> clock_of)
    : user_(std::move(user)),
      is_practice_(std::move(is_practice)),
      course_(std::move(course)),
      time_(time),
      clock_of_(std::move(clock_of)),
      is_staff_(user_.is_owner || base::contains(course_.settings.staff, user_.name)) {
  if (!is_staff_) hidden_ = course_.hidden_problems(time_);
}

void AccessPolicy::require_staff() const {
  if (!is_staff_)
    throw Refusal(Refusal::Kind::Forbidden, "only the owner and the staff may do this");
}

void AccessPolicy::require_owner() const {
  if (!user_.is_owner) throw Refusal(Refusal::Kind::Forbidden, "only the owner may do this");
}

bool AccessPolicy::may_see(const Assignment& assignment) const {
  const auto is_visible = [&](const Assignment::Item& it) { return may_see_problem(it.problem); };
  return is_staff_ ||
         (assignment.is_open_by(time_) && std::ranges::all_of(assignment.items, is_visible));
}

const Contest* AccessPolicy::running_contest(const std::string& problem) const {
  const Contest* strictest = nullptr;
  for (const Contest& it : course_.contests) {
    if (is_staff_ || !it.find(problem) || clock_of_(it).phase != ContestClock::Phase::Running)
      continue;
    if (!strictest || it.feedback < strictest->feedback) strictest = &it;
  }
  return strictest;
}

bool AccessPolicy::is_contested(const std::string& problem) const {
  const auto is_frozen = [&](const Contest& it) {
    return it.find(problem) && clock_of_(it).is_frozen;
  };
  return !is_staff_ &&
         (running_contest(problem) || std::ranges::any_of(course_.contests, is_frozen));
}

bool AccessPolicy::may_explain(const SubmissionRecord<Judgement>& record) const {
  const TestResult* failure = record.judgement ? record.judgement->first_failure() : nullptr;
  return failure && failure->verdict != Verdict::JE && may_see(record.submission) &&
         (failure->is_sample || sees_hidden_tests(record.submission.problem));
}

std::vector<AccessPolicy::AidRule> AccessPolicy::aid_rules(const std::string& problem) const {
  std::vector<AidRule> rules;
  for (const Contest& it : course_.contests) {
    if (it.find(problem) && clock_of_(it).phase == ContestClock::Phase::Running)
      rules.push_back({it.explains, "no other failing input is shown during the contest"});
  }
  for (const Assignment& it : course_.assignments) {
    const auto closes = it.deadlines_for(user_.name).closes;
    if (it.find(problem) && it.is_open_by(time_) && time_ <= closes.value_or(time_))
      rules.push_back(
          {it.explains, "no other failing input is shown while the assignment is open"});
  }
  return rules;
}

std::string AccessPolicy::why_unaided(const std::string& problem) const {
  const std::vector<AidRule> rules = aid_rules(problem);
  const auto strict = std::ranges::find(rules, false, &AidRule::allows);
  return strict == rules.end() ? "" : std::string(strict->refusal);
}

std::string AccessPolicy::why_no_generated_input(const std::string& problem) const {
  if (course_.settings.explains || !aid_rules(problem).empty()) return why_unaided(problem);
  return "the owner has not allowed other failing inputs to be shown";
}

std::string AccessPolicy::why_no_solutions(const std::string& problem) const {
  const auto is_to_come = [&](const Assignment& it) {
    return it.find(problem) && !it.has_closed_by(time_);
  };
  if (is_staff_) return "";
  if (!course_.settings.shares_solutions) return "the owner does not share the solutions of others";
  if (is_contested(problem) || std::ranges::any_of(course_.assignments, is_to_come))
    return "the solutions of others are shown once the problem's contests and assignments have "
           "closed";
  return "";
}

std::optional<SubmissionFilter> AccessPolicy::restrict(SubmissionFilter filter) const {
  filter.excluded_problems = hidden_;
  if (is_staff_ || (filter.problem && sees_all_submissions(*filter.problem))) return filter;
  if (filter.user && *filter.user != user_.name) return std::nullopt;
  filter.user = user_.name;
  return filter;
}

Judgement AccessPolicy::without_hidden_tests(Judgement judgement) {
  for (std::size_t place = 0; TestResult & test : judgement.tests) {
    ++place;
    if (test.is_sample && test.verdict != Verdict::JE) continue;
    TestResult bare{static_cast<const Attempt&>(test)};
    bare.name = test.is_sample
                    ? test.name
                    : fmt::format("{}/#{}", test.name.substr(0, test.name.rfind('/')), place);
    bare.is_sample = test.is_sample;
    bare.score = test.score;
    test = std::move(bare);
  }
  const TestResult* failure = judgement.first_failure();
  if (judgement.verdict == Verdict::CE) return judgement;
  judgement.message = failure && judgement.verdict != Verdict::JE ? failure->message : "";
  std::erase_if(judgement.hints, [&](const std::string& hint) {
    return !(failure && failure->is_sample) && !hint.starts_with(kDialectHint) &&
           !hint.starts_with(kPyPyHint);
  });
  return judgement;
}

JudgementSummary AccessPolicy::without_hidden_tests(JudgementSummary summary) {
  if (summary.verdict != Verdict::CE) summary.message.clear();
  return summary;
}

void AccessPolicy::keep_only_verdict(JudgementSummary& summary, Contest::Ranking ranking) {
  summary.time = {};
  summary.memory = {};
  summary.is_close = false;
  summary.tests_ran = summary.tests_passed = 0;
  if (ranking == Contest::Ranking::Icpc && summary.verdict != Verdict::AC) summary.score = 0;
}

void AccessPolicy::keep_only_verdict(Judgement& judgement, Contest::Ranking ranking) {
  if (!judgement.tests.empty() && std::ranges::all_of(judgement.tests, &TestResult::is_sample))
    return;
  keep_only_verdict(static_cast<JudgementSummary&>(judgement), ranking);
  std::erase_if(judgement.tests, [](const TestResult& it) { return !it.is_sample; });
  if (!judgement.first_failure()) judgement.tests.clear();
  if (ranking == Contest::Ranking::Icpc) judgement.groups.clear();
}

}  // namespace judge
