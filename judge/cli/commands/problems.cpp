#include "judge/service/problems.h"

#include "judge/cli/commands.h"
#include "judge/cli/localization.h"
#include "judge/cli/views/excerpt.h"
#include "judge/json/problem_json.h"
#include "judge/problem/handouts.h"
#include "judge/problem/statement.h"
#include "judge/problem/test_data.h"
#include "judge/support/text/names.h"

namespace judge::cli {
namespace {

void print_samples(const Stream& out, const Problem& problem) {
  const auto print = [&](std::string_view heading, const std::string& text) {
    print_excerpt(out, heading, excerpt_of(source_of(text), base::kib(4)), kAllLines);
  };
  for (const Sample& it : samples_to_show(problem)) {
    out.line();
    out.line({{it.name, Style::Bold}});
    if (!it.dialogue.empty()) {
      print(localized("dialogue (> the program, < the interactor)"), it.dialogue);
      continue;
    }
    print(problem.interactor ? localized("the interactor's input") : localized("input"), it.input);
    if (it.answer && !problem.interactor) print(localized("answer"), *it.answer);
  }
}

struct Problems : JsonOption {
  void declare(Syntax& syntax) {
    syntax.value("PROBLEM", id, "Describe this problem, with its statement and samples");
    syntax.value("--statement CODE", statement_language,
                 "The statement's language, such as en or ko; by default your locale's");
    syntax.value("--tag TAG", tag, "List only the problems that have this tag");
  }

  void run(Caller& caller) const {
    id ? describe(show_problem(caller, *id)) : list(list_problems(caller, tag));
  }

  void list(const std::vector<ProblemSummary>& summaries) const {
    Table table(standard_output(), {"id", "title", ">time", ">memory", ">tests", "tags"});
    for (const auto& [name, problem, test_count, error] : summaries) {
      if (problem) {
        table.add({name, title_of(*problem, users_language()),
                   problem->time_rule.step ? localized("inferred") : to_text(problem->limits.time),
                   to_text(problem->limits.memory), std::to_string(test_count),
                   text::joined(problem->tags, ", ")});
      } else {
        print_diagnostic("warning", error);
        table.add({name, {localized("(broken)"), Style::Warning}});
      }
    }
    as_json ? print_json(to_json(summaries)) : table.print();
  }

  void describe(const ProblemDetails& details) const {
    const Problem& problem = *details.problem;
    const std::string statement = read_statement(problem, statement_language, users_language());
    const std::vector<std::string>& programs = details.programs;
    if (as_json)
      return print_json(Json::object(
          members_of(details),
          {{"programs", programs}, {"statement", statement}, {"samples", samples_of(problem)}}));
    const Stream& out = standard_output();
    out.line({{problem.id, Style::Bold},
              "  ",
              title_of(problem, statement_language.value_or(users_language()))});
    out.line(
        {label("limits", 10), to_text(problem.limits.time), ", ", to_text(problem.limits.memory)});
    if (!problem.tags.empty()) out.line({label("tags", 10), text::joined(problem.tags, ", ")});
    if (problem.package) out.line({label("format", 10), format_of(problem)});
    out.line({label("checker", 10), problem.checking()});
    out.line({label("tests", 10),
              localized("{} in {}", details.test_count, text::joined(problem.groups, ", "))});
    out.line({label("programs", 10),
              programs.empty() ? localized("none") : text::joined(programs, ", ")});
    if (!statement.empty()) out.lines("\n" + statement);
    print_samples(out, problem);
  }

  std::optional<std::string> id;
  std::optional<std::string> tag;
  std::optional<std::string> statement_language;
};

}  // namespace

Syntax problems_command() {
  return Syntax::of<Problems>("problems", "List the problems, or describe one",
                              {"judge problems", "judge problems ladder-rigging --statement ko"});
}

}  // namespace judge::cli
