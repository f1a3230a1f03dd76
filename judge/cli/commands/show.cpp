#include <algorithm>

#include "judge/cli/commands.h"
#include "judge/cli/commands/named_submission.h"
#include "judge/cli/excerpt_view.h"
#include "judge/cli/judgement_json.h"
#include "judge/cli/judgement_view.h"
#include "judge/cli/session.h"
#include "judge/cli/table.h"
#include "judge/disk/archive.h"
#include "judge/history/history.h"
#include "judge/model/timestamp.h"
#include "judge/text/decode.h"

namespace judge::cli {
namespace {

void print_conditions(const Stream& out, const Submission& submission,
                      const Conditions& conditions) {
  Table table(out, {"", ""});
  const auto add = [&](const char* label, const std::string& value) {
    if (!value.empty()) table.add({{label, Style::Faint}, value});
  };
  add("submitted", to_local_text(submission.submitted_at));
  add("compiler", conditions.compiler);
  add("compiled with", conditions.compile_command);
  add("run with", conditions.run_command);
  add("checker", conditions.checker);
  add("isolation", conditions.isolation);
  add("accounting", conditions.accounting);
  table.print();
}

void print_entry(const Stream& out, const History::Entry<Judgement>& entry) {
  if (!entry.judgement) {
    out.line({{"pending", Style::Bold}, "  Grading is under way, or was interrupted"});
    out.line({{caption_of(entry.submission), Style::Faint}});
    return;
  }
  print_judgement(out, *entry.judgement, caption_of(entry.submission));
  out.line();
  print_conditions(out, entry.submission, entry.judgement->conditions);
  if (entry.judgement->tests.empty()) return;
  out.line();
  print_results(out, entry.judgement->tests);
}

void print_source(const Stream& out, const Submission& submission, const std::string& bytes) {
  const auto readable = [&](std::string_view saved) {
    return submission.encoding.empty() ? text::decoded(saved)
                                       : text::decoded_source(saved, {}, submission.encoding);
  };
  if (!out.is_terminal()) {
    out.write(bytes);
  } else if (!submission.file_name.ends_with('/')) {
    out.lines(readable(bytes));
  } else {
    for (const auto& [name, saved] : disk::unpack(bytes)) {
      out.line({{name, Style::Bold}});
      out.lines(readable(saved) + "\n");
    }
  }
}

const TestResult& find_result(const History::Entry<Judgement>& entry, std::string_view name) {
  if (!entry.judgement || entry.judgement->tests.empty()) {
    throw InputError("submission {} was not run on any test; leave --test out",
                     entry.submission.id);
  }
  const std::vector<TestResult>& tests = entry.judgement->tests;
  std::vector<std::string> ids(tests.size());
  std::ranges::transform(tests, ids.begin(), &TestResult::name);
  return tests[find_test_id(name, ids)];
}

struct Show : Reporting {
  void declare(Syntax& syntax) {
    syntax.value("ID", id_text, "A submission's number");
    syntax.flag("--source", source,
                "Write its source, exactly as it was submitted; a folder as a tar archive");
    syntax.value("--test NAME", test, "Show one test's result in full");
    declare_json(syntax);
  }

  Exit run(Session& session) const {
    if (source && (test || as_json)) {
      throw InputError("--source writes the source alone; leave --test and --json out");
    }
    const auto [id, history] = NamedSubmission::find(session, id_text);

    const Stream& out = standard_output();
    if (source) {
      print_source(out, history.load(id).submission, history.source_of(id));
    } else if (const auto entry = history.load(id); test) {
      show_test(out, find_result(entry, *test));
    } else if (as_json) {
      Json::object(members_of(entry.submission, entry.judgement)).print();
    } else {
      print_entry(out, entry);
    }
    return Exit::Success;
  }

  void show_test(const Stream& out, const TestResult& result) const {
    if (as_json) {
      to_json(result).print();
      return;
    }
    print_results(out, {result});
    if (result.verdict != Verdict::AC) print_failure(out, result, kEverything);
  }

  std::string id_text;
  bool source = false;
  std::optional<std::string> test;
};

}  // namespace

void declare_show(Syntax& judge) {
  judge.command<Show>("show", "Show one submission and its results");
}

}  // namespace judge::cli
