#include "judge/cli/views/judgement.h"

#include <algorithm>

#include "base/strings.h"
#include "judge/cli/localization.h"
#include "judge/cli/table.h"
#include "judge/cli/views/excerpt.h"
#include "judge/model/compile_message.h"
#include "judge/support/text/names.h"
#include "judge/support/text/utf8.h"
#include "judge/support/timestamp.h"

namespace judge::cli {
namespace {

constexpr std::size_t kMaxStreamLines = 6;
constexpr std::size_t kMaxMessageLines = 24;

bool has_points(const Judgement& judgement) {
  return !judgement.tests.empty() && judgement.tests[0].score;
}

std::string out_of(const std::optional<double>& most) {
  return most ? localized(" of {}", fmt::format("{:.10g}", *most)) : "";
}

void print_scores(const Stream& stream, const Judgement& judgement) {
  stream.line({label("score"),
               {fmt::format("{:.10g}", judgement.score), Style::Bold},
               {out_of(judgement.most_score), Style::Faint}});
  if (judgement.groups.empty()) return;
  stream.line();
  Table table(stream, {"group", "verdict", ">score", ""});
  for (const auto& [name, score, most, verdict] : judgement.groups) {
    table.add({name,
               verdict ? Span(*verdict) : Span(localized("skipped"), Style::Faint),
               score_text(score),
               {base::trim(out_of(most)), Style::Faint}});
  }
  table.print();
}

std::string headline_of(const Judgement& judgement) {
  const std::size_t total = judgement.conditions.test_count;
  if (judgement.verdict == Verdict::AC) return localized(": {} passed", counted(total, "test"));
  const TestResult* failure = judgement.first_failure();
  if (!failure) return "";
  if (has_points(judgement)) return localized(" on {}", failure->name);
  return localized(" on {} (test {} of {})", failure->name, failure - judgement.tests.data() + 1,
                   total);
}

std::string attempts_of(const TestResult& test) {
  const auto times = base::map_to_vector(test.attempts, [](auto it) { return to_text(it.time); });
  return text::joined(times, ", ");
}

void print_message(const Stream& stream, std::string_view message) {
  const auto lines = base::split(message, "\n");
  for (std::size_t index = 0; index < std::min(lines.size(), kMaxMessageLines); ++index) {
    stream.lines(text::shortened(lines[index], 400));
  }
  if (lines.size() <= kMaxMessageLines) return;
  stream.line(
      {{localized("({} more; --json has them)", counted(lines.size() - kMaxMessageLines, "line")),
        Style::Faint}});
}

}  // namespace

Exit exit_for(Verdict verdict) {
  if (verdict == Verdict::AC) return Exit::Success;
  return verdict == Verdict::JE ? Exit::Failure : Exit::Rejected;
}

std::string verdict_counts_text(const std::map<Verdict, std::size_t>& counts) {
  const auto spell = [](const auto& it) {
    return fmt::format("{} {}", it.second, id_of(it.first));
  };
  return text::joined(base::map_to_vector(counts, spell), ", ");
}

std::string caption_of(const Submission& submission) {
  return localized("submission {}: {} ({}) for {}, by {}{}", submission.id, submission.file_name,
                   submission.language, submission.problem, submission.user,
                   submission.is_void ? localized(" (void)") : "");
}

void print_headline(const Stream& stream, const Judgement& judgement, std::string_view caption) {
  const Verdict verdict = judgement.verdict;
  stream.line({verdict, "  ", {localized(title_of(verdict)), Style::Bold}, headline_of(judgement)});
  stream.line({{caption, Style::Faint}});
}

void print_hints(const Stream& stream, const std::vector<std::string>& hints) {
  if (!hints.empty()) stream.line();
  for (const std::string& hint : hints)
    stream.line({{label("hint"), Style::Warning}, translated(hint)});
}

void print_judgement(const Stream& stream, const Judgement& judgement, std::string_view caption) {
  print_headline(stream, judgement, caption);
  if (judgement.tests.empty() || (judgement.verdict == Verdict::JE && has_points(judgement))) {
    stream.line();
    print_message(stream, judgement.verdict == Verdict::CE && is_from_compiler(judgement.message)
                              ? judgement.message
                              : translated(judgement.message));
    print_hints(stream, judgement.hints);
    return;
  }

  if (judgement.verdict != Verdict::JE)
    print_time_and_memory(stream, judgement, judgement.conditions);
  const TestResult* failure = judgement.first_failure();
  std::map<Verdict, std::size_t> counts;
  for (const TestResult& test : judgement.tests) ++counts[test.verdict];
  if (failure && failure != &judgement.tests.back())
    stream.line({label("tests"), verdict_counts_text(counts)});
  const auto close = std::ranges::find_if(judgement.tests, &TestResult::is_close);
  if (close != judgement.tests.end()) {
    stream.line({{label("close"), Style::Warning},
                 localized("{} is near the time limit; the fastest attempt counts: {}", close->name,
                           attempts_of(*close))});
  }
  if (has_points(judgement)) print_scores(stream, judgement);
  if (failure && (failure->streams || !failure->message.empty()))
    print_failure(stream, *failure, kMaxStreamLines);
  print_hints(stream, judgement.hints);
}

void print_time_and_memory(const Stream& stream, const OverallResult& summary,
                           const JudgingConditions& conditions) {
  stream.line({label("time"),
               to_text(summary.time),
               {localized(" of {}", to_text(conditions.time_limit)), Style::Faint}});
  stream.line({label("memory"),
               to_text(summary.memory),
               {localized(" of {}", to_text(conditions.memory_limit)), Style::Faint}});
}

void print_failure(const Stream& stream, const TestResult& test, std::size_t max_lines) {
  stream.line();
  print_message(stream, translated(test.message));
  if (!test.streams) return;
  const StreamExcerpts& streams = *test.streams;
  print_excerpt(stream, localized("input"), streams.input, max_lines);
  if (!streams.answer.text.empty() || streams.answer.mark) {
    print_excerpt(stream, localized("expected"), streams.answer, max_lines);
  }
  if (streams.dialogue.text.empty()) {
    print_excerpt(stream, localized("output"), streams.output, max_lines);
  } else {
    print_excerpt(stream, localized("dialogue (> the program, < the interactor)"), streams.dialogue,
                  max_lines, Keep::End);
  }
  if (!streams.errors.text.empty()) {
    print_excerpt(stream, localized("standard error"), streams.errors, max_lines, Keep::End);
  }
}

void print_results(const Stream& stream, const std::vector<TestResult>& tests) {
  Table table(stream, {"test", "verdict", ">time", ">memory", ""});
  for (const TestResult& test : tests) {
    const std::string attempts =
        test.attempts.empty() ? "" : localized("(attempts: {})", attempts_of(test));
    const std::string message = text::shortened(translated(test.message), 100) + " " + attempts;
    table.add(
        {test.name, test.verdict, to_text(test.time), to_text(test.memory), base::trim(message)});
  }
  table.print();
}

Span verdict_span(const std::optional<JudgementSummary>& judgement) {
  return judgement ? Span(judgement->verdict) : Span(localized("pending"), Style::Faint);
}

Span result_span(const std::optional<JudgementSummary>& judgement) {
  Span span = verdict_span(judgement);
  if (judgement && judgement->score != (judgement->verdict == Verdict::AC ? 100 : 0))
    span.text += " " + score_text(judgement->score);
  return span;
}

Exit report_judge_errors(const GradingResults& results) {
  std::map<std::pair<std::string, std::string>, std::size_t> faults;
  for (const auto& [id, it] : results) {
    if (it.after.verdict == Verdict::JE) ++faults[{it.submission.problem, it.after.message}];
  }
  for (const auto& [fault, count] : faults)
    print_diagnostic("error",
                     fmt::format("{} to {} got JE, which replaces no verdict: {}",
                                 text::counted(count, "submission"), fault.first, fault.second));
  return faults.empty() ? Exit::Success : Exit::Failure;
}

std::string submitted_text(const Submission& submission) {
  if (submission.timing == Submission::Timing::Known) return to_local_text(submission.submitted_at);
  return submission.timing == Submission::Timing::Unknown ? localized("unknown")
                                                          : localized("unknown, late");
}

void warn_of_unknown_users(const std::vector<std::string>& users) {
  if (users.empty()) return;
  print_warning(
      "these match nobody on the roster, or more than one student: {}; `judge reassign` moves a "
      "submission",
      text::joined(users, ", "));
}

}  // namespace judge::cli
