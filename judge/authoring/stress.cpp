#include "judge/authoring/stress.h"

#include <utility>

#include "judge/authoring/minimiser.h"
#include "judge/model/error.h"
#include "judge/program/roles.h"
#include "judge/text/utf8.h"

namespace judge {
namespace {

/// The oracle is left until there is an answer to confirm.
void prepare_programs(Panel& panel) {
  panel.prepare(
      {Role::Generator, Role::Reference, Role::Validator, Role::Checker, Role::Interactor});
}

bool lacks_answers(const Problem& problem, Panel& panel) {
  return problem.needs_reference() && !panel.tool(Role::Reference);
}

void shrink_into(StressReport& report, const Contender& contender, Panel& panel, Search& search,
                 const StressOptions& options) {
  const Counterexample first = report.failure.value_or(Counterexample());
  if (!panel.tool(Role::Validator)) {
    report.notes.push_back(
        "the input is not shrunk, as there is no validator to tell which smaller ones are valid; " +
        remedy_for_missing(Role::Validator, contender.problem));
    return;
  }
  if (lacks_answers(contender.problem, panel) && first.result.verdict == Verdict::WA) return;
  if (options.shrink_time == Duration()) return;

  report.shrunk_from = Bytes(first.input.size());
  Counterexample smallest;
  try {
    smallest = smallest_like(first, contender, search, options, report);
  } catch (const sandbox::Stopped&) {
    return;  // After Ctrl-C, the smallest input so far is still worth showing.
  }
  // Candidates got one run each. What is reported has failed as a test would.
  const auto again = Duel(contender, contender.site.stop).play(smallest, always_retry);
  if (again && are_alike(again->result, first.result)) {
    report.failure = again;
  } else if (first.result.verdict == Verdict::TLE) {
    report.failure = first;
    report.shrunk_from.reset();
    report.notes.emplace_back(
        "the input is not shrunk, as smaller ones are too close to the time limit");
  } else {
    report.failure = smallest;
    report.notes.emplace_back(
        "the program does not fail on this input every time; look for uninitialised variables, "
        "random numbers or threads");
  }
}

/// Before a program is called wrong, the reference has its say on a test's answer, and the oracle
/// on the reference's.
void confirm_answer(StressReport& report, const Contender& contender, Panel& panel) {
  const Counterexample failure = report.failure.value_or(Counterexample());
  const bool is_checkable = failure.result.verdict == Verdict::WA &&
                            !contender.problem.is_dialogue() &&
                            !contender.site.stop.stop_requested();
  if (!is_checkable || !panel.tool(Role::Reference)) return;
  const std::string subject =
      fmt::format("\"{}\"", text::printable(text::shortened(failure.input, 200)));
  const sandbox::Input input(failure.input);
  const base::Fd answer = panel.answer_to(subject, input, failure.settings);
  const sandbox::Input given(failure.answer.value_or(""));
  if (const auto both = panel.contradiction(input, given.file(), "the test", answer,
                                            "the reference", failure.settings)) {
    throw JudgeError("the answer to {} is not the reference's; mend the wrong one{}",
                     failure.origin, *both);
  }
  if (Tool* oracle = panel.tool(Role::Oracle); oracle && !oracle->run(input).failure.empty()) {
    report.notes.emplace_back(
        "the oracle fails on this input, so nothing confirms the reference's answer");
    return;
  }
  panel.confirm(subject, input, answer);
}

void note_missing_reference(StressReport& report, const Problem& problem, Panel& panel) {
  if (!lacks_answers(problem, panel)) return;
  report.notes.push_back(
      "there is no reference, so on a new input only a crash or an exceeded limit shows; " +
      remedy_for_missing(Role::Reference, problem));
}

}  // namespace

StressReport stress(const Contender& contender, const StressOptions& options) {
  Panel panel(contender.site, contender.problem, options.progress);
  prepare_programs(panel);
  StressReport report;
  if (contender.problem.tests.empty()) panel.require(Role::Generator, "a search without tests");
  if (!panel.tool(Role::Generator)) {
    report.notes.push_back("there is no generator, so only the problem's tests were tried; " +
                           remedy_for_missing(Role::Generator, contender.problem));
  }
  note_missing_reference(report, contender.problem, panel);

  Search::Plan plan = options.plan;
  plan.starts_with_tests = !panel.tool(Role::Generator) || lacks_answers(contender.problem, panel);
  Search search(contender, plan);
  report.failure = search.next(Deadline::clock::now() + options.search_time, {}, options.progress);
  report.runs = search.position();
  if (report.failure) shrink_into(report, contender, panel, search, options);
  confirm_answer(report, contender, panel);
  return report;
}

StressReport minimise(const Contender& contender, Counterexample failure,
                      const StressOptions& options) {
  Panel panel(contender.site, contender.problem, options.progress);
  prepare_programs(panel);
  StressReport report{.failure = std::move(failure)};
  note_missing_reference(report, contender.problem, panel);
  Search search(contender, options.plan);
  shrink_into(report, contender, panel, search, options);
  confirm_answer(report, contender, panel);
  return report;
}

}  // namespace judge
