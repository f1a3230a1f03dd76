#include "judge/json/judgement_json.h"

#include "judge/support/timestamp.h"

namespace judge {
namespace {

Json::Members attempt_members(const Attempt& attempt) {
  return {{"verdict", attempt.verdict},
          {"time_ms", attempt.time},
          {"wall_ms", attempt.wall},
          {"memory_kib", attempt.memory.kib()},
          {"threads", attempt.threads}};
}

Json to_json(const Excerpt& excerpt) {
  Json::Members members = {
      {"text", excerpt.text}, {"first_line", excerpt.first_line}, {"whole", excerpt.is_whole()}};
  if (excerpt.mark)
    members.emplace_back("difference_at_bytes",
                         Json(excerpt.text.substr(0, *excerpt.mark)).text().size());
  return Json::object(members);
}

Json to_json(const JudgingConditions& conditions) {
  return Json::object({{"time_limit_ms", conditions.time_limit},
                       {"time_factor", conditions.time_factor},
                       {"memory_limit_kib", conditions.memory_limit.kib()},
                       {"output_limit_bytes", conditions.output_limit.count()},
                       {"checker", conditions.checker},
                       {"compiler", conditions.compiler},
                       {"compile_command", conditions.compile_command},
                       {"run_command", conditions.run_command},
                       {"isolation", conditions.isolation},
                       {"accounting", conditions.accounting},
                       {"test_count", conditions.test_count},
                       {"all_tests", conditions.is_exhaustive},
                       {"worker", text_or_null(conditions.worker)}});
}

}  // namespace

Json to_json(const TestResult& test) {
  Json::Members members = {{"message", test.message},
                           {"close", test.is_close},
                           {"reused", test.is_reused},
                           {"input_hash", test.input_hash},
                           {"answer_hash", test.answer_hash}};
  if (test.score) members.emplace_back("score", test.score);
  const auto attempt = [](const Attempt& it) { return Json::object(attempt_members(it)); };
  if (!test.attempts.empty()) members.emplace_back("attempts", Json::array(test.attempts, attempt));
  if (const auto& streams = test.streams) {
    append(members, {{"input", to_json(streams->input)},
                     {"expected", to_json(streams->answer)},
                     {"output", to_json(streams->output)},
                     {"stderr", to_json(streams->errors)}});
    if (!streams->dialogue.text.empty())
      members.emplace_back("dialogue", to_json(streams->dialogue));
  }
  return Json::object({{"name", test.name}}, attempt_members(test), members);
}

Json to_json(const TryResult& result, bool is_own_input) {
  Json::Members members = members_of(result.submission, std::optional(result.judgement));
  if (is_own_input)
    append(members,
           {{"checked", result.why_unchecked.empty()}, {"why_unchecked", result.why_unchecked}});
  return Json::object(members);
}

Json::Members members_of(const Submission& submission,
                         const std::optional<JudgementSummary>& summary) {
  const JudgementSummary known = summary.value_or(JudgementSummary());
  const auto if_judged = [&](const Json& value) { return summary ? value : Json(); };
  return {{"id", submission.id != 0 ? Json(submission.id) : Json()},
          {"problem", submission.problem},
          {"user", submission.user},
          {"language", submission.language},
          {"file_name", submission.file_name},
          {"submitted_at", to_utc_text(submission.submitted_at)},
          {"timing", name_of(submission.timing)},
          {"verdict", if_judged(known.verdict)},
          {"score", if_judged(known.score)},
          {"time_ms", if_judged(known.time)},
          {"memory_kib", if_judged(known.memory.kib())},
          {"message", summary ? known.message : "grading has not finished"},
          {"close", known.is_close},
          {"void", submission.is_void}};
}

Json::Members members_of(const Submission& submission, const std::optional<Judgement>& judgement) {
  Json::Members members = members_of(submission, std::optional<JudgementSummary>(judgement));
  const Judgement none{};
  const Judgement& known = judgement ? *judgement : none;
  const auto group = [](const GroupScore& it) {
    return Json::object(
        {{"name", it.name}, {"verdict", it.verdict}, {"score", it.score}, {"most_score", it.most}});
  };
  append(members, {{"most_score", judgement ? known.most_score : std::nullopt},
                   {"groups", Json::array(known.groups, group)},
                   {"hints", known.hints},
                   {"judged_with", judgement ? to_json(known.conditions) : Json()},
                   {"tests", to_json(known.tests)}});
  return members;
}

}  // namespace judge
