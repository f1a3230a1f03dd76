#include "judge/service/problems.h"

#include "base/ranges.h"
#include "judge/compile/jury_files.h"
#include "judge/debugging/visualization.h"
#include "judge/grading/preparation.h"
#include "judge/service/lookup.h"
#include "judge/service/problem_checks.h"
#include "judge/service/sources.h"
#include "judge/support/text/utf8.h"

namespace judge {

std::vector<std::string> list_problem_ids(const Caller& caller) {
  std::vector<std::string> ids = caller.service.workspace().problem_ids();
  std::erase_if(ids, [&](const std::string& id) { return !caller.access.may_see_problem(id); });
  return ids;
}

std::vector<ProblemSummary> list_problems(Caller& caller, const std::optional<std::string>& tag) {
  std::vector<ProblemSummary> summaries = caller.service.problems().list();
  std::erase_if(summaries, [&](const ProblemSummary& it) {
    return !caller.access.may_see_problem(it.id) ||
           (tag &&
            !(it.problem && base::contains(it.problem->tags, text::to_nfc(*tag), text::to_nfc)));
  });
  for (ProblemSummary& it : summaries) {
    if (!it.error.empty()) it.error = caller.access.describe_error(it.error, kProblemNotReady);
    // A server shows no problem that it cannot grade.
    if (!it.error.empty() && caller.service.is_serving()) it.problem.reset();
  }
  return summaries;
}

std::map<std::string, SubmissionRow> list_own_results(Caller& caller,
                                                      std::optional<Timestamp> since) {
  const auto is_accepted = [](const SubmissionRow& it) {
    return it.judgement && it.judgement->verdict == Verdict::AC;
  };
  std::map<std::string, SubmissionRow> results;
  const auto consider = [&](const SubmissionRow& row) {
    if (row.submission.is_void || row.submission.submitted_at < since) return;
    SubmissionRow& best = results.try_emplace(row.submission.problem, row).first->second;
    if (is_accepted(row) && !is_accepted(best)) best = row;
  };
  list_submissions(caller, {.user = caller.access.user().name}, consider,
                   /*checks_staleness=*/false);
  return results;
}

ProblemDetails show_problem(Caller& caller, const std::string& name) {
  const ProblemSnapshot problem = load_problem(caller, name);
  const Languages& languages = caller.service.languages();
  const auto check = check_problem(caller, name);
  ProblemDetails details{check ? check->summary : summarise(*problem), !check,
                         check ? check->fault : "", languages_for(caller.service, *problem)};
  for (const JuryRole role : kJuryRoles) {
    if (!caller.service.is_serving() && has_program(role, *problem, languages))
      details.programs.emplace_back(name_of(role));
  }
  return details;
}

ProblemSnapshot list_tests(Caller& caller, const std::string& name) {
  caller.access.require_staff();
  ProblemSnapshot problem = load_completed_problem(caller, name);
  if (const std::string error = summarise(*problem).error; !error.empty())
    caller.service.settings.report("warning", error);
  return problem;
}

Problem show_test(Caller& caller, const std::string& name, const std::string& test,
                  bool needs_answer) {
  caller.access.require_staff();
  const ProblemSnapshot whole = load_completed_problem(caller, name);
  Problem problem = whole->with_tests({whole->find_test(test)});
  if (needs_answer && !problem.tests[0].answer)
    run_in_turn(caller,
                [&](auto) { fill_in_answers(caller.service.host(), problem, caller.progress); });
  return problem;
}

std::optional<Visualization> draw_input(Caller& caller, const Problem& problem,
                                        const TestData& input, Visualization::Format format) {
  std::optional<Visualization> picture;
  run_in_turn(caller, [&](auto) { picture = draw(caller.service.host(), problem, input, format); });
  return picture;
}

std::string draw_test_as_svg(Caller& caller, const Problem& problem, const Test& test) {
  if (!has_program(JuryRole::Visualizer, problem, caller.service.languages()))
    throw InputError("--svg needs a visualizer; {}",
                     remedy_for_missing(JuryRole::Visualizer, problem));
  const auto picture = draw_input(caller, problem, test.input, Visualization::Format::Svg);
  if (picture && picture->format == Visualization::Format::Svg) return picture->text;
  throw InputError(
      "there is no SVG of {}; the visualizer must print one for `--format svg`, and the input may "
      "be at most {}",
      test.id(), to_text(Visualization::kLargestInput));
}

bool can_draw_failure(Caller& caller, const SubmissionDetails& details) try {
  if (!failing_input(details.judgement)) return false;
  const ProblemSnapshot problem = load_problem(caller, details.submission.problem);
  return problem->max_passes == 1 &&
         has_program(JuryRole::Visualizer, *problem, caller.service.languages());
} catch (const InputError&) {
  return false;
}

std::optional<Visualization> draw_failure(Caller& caller, const ShowRequest& request,
                                          Visualization::Format format) {
  const SubmissionDetails details = show_submission(caller, request);
  const auto input = failing_input(details.judgement);
  if (!input) return std::nullopt;
  return draw_input(caller, *load_problem(caller, details.submission.problem), *input, format);
}

std::optional<std::string> failing_input(const std::optional<Judgement>& judgement) {
  const TestResult* failure = judgement ? judgement->first_failure() : nullptr;
  if (!failure || !failure->streams || !failure->streams->input.is_whole()) return std::nullopt;
  return failure->streams->input.text;
}

}  // namespace judge
