#include "judge/cli/commands.h"
#include "judge/cli/localization.h"
#include "judge/cli/views/counterexample.h"
#include "judge/cli/views/excerpt.h"
#include "judge/cli/views/judgement.h"
#include "judge/json/authoring_json.h"
#include "judge/support/text/names.h"

namespace judge::cli {
namespace {

void print_diagnosis(const Stream& out, const Explanation& explanation) {
  const std::optional<Diagnosis>& found = explanation.diagnosis;
  if (!found && !explanation.is_sanitized) return;
  out.line();
  if (!found) {
    out.line({{localized("Sanitizers find no memory error or undefined behaviour on this input."),
               Style::Faint}});
  } else if (found->line == 0) {
    out.line({{translated(found->what), Style::Bold}});
  } else {
    print_excerpt(out, fmt::format("{}:{}: {}", found->file, found->line, translated(found->what)),
                  {.text = found->code, .first_line = found->line}, 1);
  }
}

struct Explain : JsonOption {
  void declare(Syntax& syntax) {
    syntax.value("ID", id_text, "A submission's number");
    search.declare(syntax);
    syntax.parallel_work = "runs";
  }

  void run(Caller& caller) const {
    const ExplainResult result = explain_submission(caller, parse_id(id_text), search.options());
    as_json ? print_json(to_json(result)) : print(caller, result);
    print_diagnostics("note", result.explanation.smallest.notes);
  }

  static void print(Caller& caller, const ExplainResult& result) {
    const auto& [submission, judgement, problem, explanation] = result;
    const Stream& out = standard_output();
    if (!problem) return print_judgement(out, judgement, caption_of(submission));
    print_headline(out, judgement, caption_of(submission));
    if (explanation.overrun && explanation.smallest.failure) {
      out.line();
      out.lines(translated(explanation.overrun->description));
      print_picture(out, caller, *problem, explanation.smallest.failure->input);
    } else {
      print_counterexample(out, caller, *problem, explanation.smallest);
      print_diagnosis(out, explanation);
    }
    print_hints(out, judgement.hints);
  }

  std::string id_text;
  SearchOptions search;
};

struct Stress : JsonOption {
  void declare(Syntax& syntax) {
    declare_source(syntax, source);
    syntax.parameters.at(1).is_required = false;  // With --against, the source comes first.
    syntax.value("--against FILE", programs.reference,
                 "In place of a problem, compare with this program");
    syntax.value("--generator FILE", programs.generator,
                 "With --against: it gets a seed as its argument, and prints an input");
    syntax.value("--validator FILE", programs.validator,
                 "With --against: it exits with 0 for a valid input");
    syntax.seconds("--seconds SECONDS", search.given.search_time,
                   "The time limit for the search; by default 20 s");
    search.declare(syntax);
    search.declare_add_options(syntax, "Keep the failing input as a test");
  }

  Exit run(Caller& caller) {
    const bool has_programs = programs.reference || programs.generator || programs.validator;
    if (has_programs ? !source.file.empty() || !programs.reference || !programs.generator
                     : source.file.empty())
      throw InputError("give either PROBLEM and FILE, or FILE with --against and --generator");
    if (has_programs) source.file = std::exchange(source.problem, "");
    const auto on_searched = [&](const StressResult& result) {
      if (!as_json) print_report(caller, result);
      print_diagnostics("note", result.report.notes);
    };
    const StressResult result =
        stress_source(caller, source, programs, search.options(), search.keep, on_searched);
    if (as_json) {
      print_json(to_json(result, search.options().plan.seed));
    } else if (!result.added.empty()) {
      standard_output().line();
      print_addition(standard_output(), result.added[0]);
    }
    return result.report.failure ? Exit::Rejected : Exit::Success;
  }

  static void print_report(Caller& caller, const StressResult& result) {
    const StressReport& report = result.report;
    const Stream& out = standard_output();
    const std::string inputs = counted(report.runs, "input");
    if (!report.failure)
      return out.line({{localized("No failure found"), Style::Good},
                       localized(": {} passed {}", result.file_name, inputs)});
    const Verdict verdict = report.failure->result.verdict;
    out.line({verdict,
              "  ",
              {localized(title_of(verdict)), Style::Bold},
              localized(" from {}, after {}", result.file_name, inputs)});
    print_counterexample(out, caller, *result.problem, report);
  }

  SourceInput source;
  StressPrograms programs;
  SearchOptions search;
};

}  // namespace

Syntax explain_command() {
  return Syntax::of<Explain>(
      "explain", "Show why a submission failed: a small input, the line, or how far over the limit",
      {"judge explain 1"});
}

Syntax stress_command() {
  return Syntax::of<Stress>("stress",
                            "Find a small input on which a source and the reference differ",
                            {"judge stress ladder-rigging mine.py",
                             "judge stress ladder-rigging mine.cpp --seconds 5 --add",
                             "judge stress mine.cpp --against brute.py --generator gen.py"});
}

}  // namespace judge::cli
