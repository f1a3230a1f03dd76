#include "judge/authoring/add_test.h"
#include "judge/cli/commands/grading_command.h"
#include "judge/cli/judgement_view.h"
#include "judge/cli/progress_bar.h"
#include "judge/disk/content.h"
#include "judge/disk/files.h"
#include "judge/grading/answers.h"
#include "judge/model/error.h"
#include "judge/report/judgement_json.h"

namespace judge::cli {
namespace {

/// Why the reference cannot say what the answer to an input is. Empty if it can, perhaps once the
/// input has lost its trailing blanks.
std::string obstacle_to_checking(Site& site, const Problem& problem, const TestSettings& settings,
                                 std::string& input) {
  if (problem.needs_reference() && Tool::find(problem, Role::Reference, site.languages).empty())
    return "the problem has no reference";
  ProgressBar bar;
  Panel panel(site, problem, bar.listener());
  if (!panel.objection_to("the input", input_from(input, problem), settings)) return "";
  const sandbox::Input tidy(disk::without_trailing_blanks(input, problem));
  if (const auto remaining = panel.objection_to("the input", tidy, settings))
    return "the validator rejects the input: " + *remaining;
  input = tidy.file().reopen().read();
  return "";
}

struct Try : GradingCommand {
  void declare(Syntax& syntax) {
    declare_common(syntax);
    syntax.value("--input F", input,
                 "Run on this file instead, and print the output; - is standard input");
  }

  Exit run(Session& session) const {
    if (file == "-" && input == "-") {
      throw InputError("the source and --input cannot both be standard input; put one in a file");
    }
    Problem problem = session.load_prepared(problem_id);
    const Source source = read(session, problem);
    return input ? run_on(*input, session.site(), problem, source)
                 : run_on_samples(session, problem, source);
  }

  Exit run_on_samples(Session& session, Problem& problem, const Source& source) const {
    problem = problem.with_samples_only();
    if (problem.tests.empty()) {
      throw InputError(R"({} has no samples; use --input, or give a group "sample: true")",
                       problem.id);
    }
    const Judgement judgement = judge(session.site(), problem, source, {.all = true});
    if (as_json) {
      emit(Json::object(members_of(describe(problem, source), std::optional(judgement))));
    } else {
      print(standard_output(), session, problem, judgement, caption(source, "the samples"));
    }
    return exit_for(judgement.verdict);
  }

  Exit run_on(const std::string& path, Site& site, Problem& problem, const Source& source) const {
    std::string text = disk::read_users_file(path, "input", kLargestAddedFile);
    const TestSettings settings =
        problem.tests.empty() ? TestSettings() : problem.tests.back().settings;
    const std::string obstacle = obstacle_to_checking(site, problem, settings, text);
    problem = problem.with_tests(
        {{.group = "try", .name = "input", .input = text, .settings = settings}});
    const Judgement judgement =
        judge(site, problem, source,
              {.transcript = base::mib(64), .allow_unanswered = !obstacle.empty()});

    if (as_json) {
      Json::Members members = members_of(describe(problem, source), std::optional(judgement));
      members.emplace_back("checked", obstacle.empty());
      emit(Json::object(members));
      return exit_for(judgement.verdict);
    }
    // The program's output is the result. What the judge has to say goes to standard error.
    const Evidence evidence =
        judgement.tests.empty() ? Evidence() : judgement.tests[0].evidence.value_or(Evidence());
    if (judgement.verdict == Verdict::AC || !standard_output().is_terminal()) {
      standard_output().data(problem.interactor ? evidence.dialogue.text : evidence.output.text);
      standard_output().flush();
    }
    const Stream& remarks = standard_error();
    if (judgement.verdict == Verdict::AC) remarks.lines(evidence.errors.text);
    if (judgement.verdict == Verdict::AC && !obstacle.empty()) {
      remarks.lines("Ran, but the output is not checked, because " + obstacle);
      print_figures(remarks, judgement, judgement.conditions);
    } else {
      print_judgement(remarks, judgement, caption(source, "your input"));
    }
    return exit_for(judgement.verdict);
  }

  static std::string caption(const Source& source, std::string_view tests) {
    return fmt::format("{} ({}) on {}; not recorded", source.file_name, source.language->id, tests);
  }

  std::optional<std::string> input;
};

}  // namespace

void declare_try(Syntax& judge) {
  judge.command<Try>("try", "Run a source on the samples or on one input, and record nothing");
}

}  // namespace judge::cli
