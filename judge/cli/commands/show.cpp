
#include "judge/cli/commands.h"
#include "judge/cli/localization.h"
#include "judge/cli/views/excerpt.h"
#include "judge/cli/views/judgement.h"
#include "judge/json/history_json.h"
#include "judge/json/judgement_json.h"
#include "judge/service/marks.h"
#include "judge/support/timestamp.h"

namespace judge::cli {
namespace {

void print_conditions(const Stream& out, const Submission& submission,
                      const JudgingConditions& conditions) {
  Table table(out, {"", ""});
  const auto add = [&](const std::string& name, const std::string& value) {
    if (!value.empty()) table.add({{name, Style::Faint}, value});
  };
  add(localized("submitted"), submitted_text(submission));
  add(localized("compiler"), conditions.compiler);
  add(localized("compiled with"), conditions.compile_command);
  add(localized("run with"), conditions.run_command);
  add(localized("checker"), conditions.checker);
  add(localized("worker"), conditions.worker);
  add(localized("isolation"), conditions.isolation);
  add(localized("accounting"), conditions.accounting);
  table.print();
}

void print_judgements(const Stream& out, const std::vector<JudgementSummary>& judgements) {
  if (judgements.size() < 2) return;
  out.line();
  Table table(out, {">judgement", "judged", "result", ">tests", ""});
  for (std::size_t number = 0; const JudgementSummary& it : judgements) {
    ++number;
    table.add({std::to_string(number),
               to_local_text(it.judged_at),
               result_span(it),
               std::to_string(it.conditions.test_count),
               {number == judgements.size() ? localized("counts") : "", Style::Faint}});
  }
  table.print();
}

void print_amendments(const Stream& out, const std::vector<Amendment>& amendments) {
  if (!amendments.empty()) out.line();
  for (const Amendment& it : amendments) {
    const auto [from, to] = it.change(to_local_text);
    out.line({{name_of(it.kind), Style::Warning},
              from == to ? "" : fmt::format(" from {} to {}", from, to),
              fmt::format(" by {} on {}", it.author, to_local_text(it.made_at)),
              it.reason.empty() ? "" : ": " + it.reason});
  }
}

void print_details(const Stream& out, const SubmissionDetails& details) {
  const Submission& submission = details.submission;
  const std::optional<Judgement>& judgement = details.judgement;
  if (judgement) {
    print_judgement(out, *judgement, caption_of(submission));
  } else {
    out.line({{localized("pending"), Style::Bold},
              "  ",
              localized("Grading is under way, or `judge rejudge --pending` finishes it")});
    out.line({{caption_of(submission), Style::Faint}});
  }
  if (details.is_stale) {
    out.line();
    out.line({{label("stale"), Style::Warning},
              localized("the problem has changed since this judgement")});
  }
  print_amendments(out, details.amendments);
  if (!details.marks.empty()) out.line();
  for (const Mark& it : details.marks)
    out.lines(localized("marked by {}: {}", it.author, to_text(it)));
  print_judgements(out, details.judgements);
  if (!judgement) return;
  out.line();
  print_conditions(out, submission, judgement->conditions);
  if (judgement->tests.empty()) return;
  out.line();
  print_results(out, judgement->tests);
}

void print_source(const Stream& out, const Submission& submission, const std::string& bytes) {
  if (!out.is_terminal()) return out.write(bytes);
  const bool is_folder = submission.file_name.ends_with('/');
  for (const auto& [name, text] :
       readable_files(submission.file_name, bytes, submission.encoding)) {
    if (is_folder) out.line({{name, Style::Bold}});
    out.lines(is_folder ? text + "\n" : text);
  }
}

const TestResult& find_result(const SubmissionRecord<Judgement>& entry, std::string_view name) {
  const std::int64_t id = entry.submission.id;
  if (!entry.judgement || entry.judgement->tests.empty())
    throw InputError("submission {} was not run on any test; leave --test out", id);
  const std::vector<TestResult>& tests = entry.judgement->tests;
  const auto ids = base::map_to_vector(tests, &TestResult::name);
  try {
    return tests[find_test_id(name, ids)];
  } catch (const InputError& error) {
    const std::size_t count = entry.judgement->conditions.test_count;
    if (tests.size() == count) throw;
    throw InputError("{}\nOnly {} of {} tests ran; `judge rejudge {} --all` runs the others.",
                     error.what(), tests.size(), count, id);
  }
}

struct Show : JsonOption {
  void declare(Syntax& syntax) {
    syntax.value("ID", id_text, "A submission's number");
    syntax.flag("--source", source,
                "Write its source, exactly as it was submitted; a folder as a tar archive");
    syntax.value("--test NAME", test, "Show one test's result in full");
    syntax.number("--judgement N", number, 1, 1'000'000,
                  "Show an earlier judgement; 1 is the first");
  }

  void run(Caller& caller) const {
    if (source && (test || as_json)) {
      throw InputError("--source writes the source alone; leave --test and --json out");
    }
    const SubmissionDetails details = show_submission(
        caller,
        {parse_id(id_text), static_cast<std::size_t>(number.value_or(0)), !source && !test});
    const Stream& out = standard_output();
    if (source) return print_source(out, details.submission, details.source);
    if (!test) return as_json ? print_json(to_json(details)) : print_details(out, details);
    const TestResult& result = find_result(details, *test);
    if (as_json) return print_json(to_json(result));
    print_results(out, {result});
    if (result.verdict != Verdict::AC) print_failure(out, result, kAllLines);
  }

  std::string id_text;
  bool source = false;
  std::optional<std::string> test;
  std::optional<std::int64_t> number;
};

}  // namespace

Syntax show_command() {
  return Syntax::of<Show>("show", "Show one submission and its results",
                          {"judge show 1", "judge show 1 --source > submitted.py"});
}

}  // namespace judge::cli
