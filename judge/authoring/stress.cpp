#include "judge/authoring/stress.h"

#include <utility>

#include "base/strings.h"
#include "judge/model/error.h"
#include "judge/shrink/shrink.h"
#include "judge/text/utf8.h"

namespace judge {
namespace {

/// Shrinks a failure. Shrinking can end in a dead end, so it also starts afresh from other
/// failures.
class Minimiser {
 public:
  Minimiser(const Contender& contender, const StressOptions& options, StressReport& report)
      : options_(options),
        report_(report),
        duel_(contender, contender.site.stop),
        deadline_(Deadline::clock::now() + options.shrink_time) {}

  Counterexample run(const Counterexample& first, Search& search) {
    // Counted in candidates and not in seconds, so that the result is the same on every host.
    constexpr std::size_t kPatience = 2000;
    constexpr std::size_t kCostOfAStart = 200;
    constexpr std::size_t kFewWords = 8;
    const auto words_in = [](const Counterexample& it) { return base::split(it.input).size(); };
    auto [best, is_finished] = shrunk(first, halfway());
    for (effort_ = 0; effort_ < kPatience && words_in(best) > kFewWords; effort_ += kCostOfAStart) {
      const auto other = another_like(best, search);
      if (!other) break;
      Shrunk next = shrunk(*other, halfway());
      if (words_in(next.failure) >= words_in(best)) continue;
      best = std::move(next.failure);
      is_finished = next.is_finished;
      effort_ = 0;
    }
    if (is_finished) return best;
    const Shrunk last = shrunk(best, deadline_);
    if (!last.is_finished)
      report_.notes.emplace_back(
          "time ran out while shrinking; a larger --shrink-seconds may give a smaller input");
    return last.failure;
  }

 private:
  struct Shrunk {
    Counterexample failure;
    bool is_finished = true;
  };

  Deadline halfway() const { return deadline_ - (deadline_ - Deadline::clock::now()) / 2; }

  Shrunk shrunk(const Counterexample& start, Deadline deadline) {
    Shrunk best{start};
    const auto is_valid = [&](const std::string& input) {
      ++effort_;
      try {
        return !duel_.panel().objection_to("a smaller input", sandbox::Input(input),
                                           start.settings);
      } catch (const JudgeError&) {
        return false;  // A validator need not survive whatever it is given.
      }
    };
    const auto still_fails = [&](const std::string& input) {
      const auto failure =
          play_candidate({"a smaller valid input", input, std::nullopt, start.settings});
      if (!failure || !are_alike(failure->result, start.result)) return false;
      best.failure = *failure;
      best.failure.origin = start.origin;
      if (shrink::is_smaller(input, report_.failure.value_or(start).input))
        report_.failure = best.failure;
      options_.progress(fmt::format("shrinking, now {}", to_text(Bytes(input.size()))), 0, 0);
      return true;
    };
    const auto is_out_of_time = [&] {
      best.is_finished = !has_passed(deadline);
      return !best.is_finished;
    };
    shrink::shrink(start.input, {is_valid, still_fails, is_out_of_time});
    return best;
  }

  /// A fault of the problem's is worth a note, but must not cost the failure that is in hand.
  void note_fault(const std::string& fault) {
    if (!std::exchange(has_noted_fault_, true)) report_.notes.push_back(fault);
  }

  std::optional<Counterexample> play_candidate(const Trial& trial) {
    try {
      return duel_.play(trial, never_retry);
    } catch (const JudgeError& error) {
      note_fault(
          fmt::format("{}\nThat input:\n{}", error.what(), text::shortened(trial.input, 200)));
      return std::nullopt;
    }
  }

  std::optional<Counterexample> another_like(const Counterexample& best, Search& search) {
    constexpr std::size_t kMostInputs = 1000;
    if (has_passed(deadline_)) return std::nullopt;
    try {
      return search.next(halfway(), {kMostInputs, Bytes(4 * best.input.size()), &best.result},
                         ignore_progress);
    } catch (const JudgeError& error) {
      note_fault(error.what());
      return std::nullopt;
    }
  }

  const StressOptions& options_;
  StressReport& report_;
  Duel duel_;
  Deadline deadline_;
  /// Since the input last lost a word.
  std::size_t effort_ = 0;
  bool has_noted_fault_ = false;
};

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
        panel.remedy_for_missing(Role::Validator));
    return;
  }
  if (lacks_answers(contender.problem, panel) && first.result.verdict == Verdict::WA) return;
  if (options.shrink_time == Duration()) return;

  report.shrunk_from = Bytes(first.input.size());
  Counterexample smallest;
  try {
    smallest = Minimiser(contender, options, report).run(first, search);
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
      panel.remedy_for_missing(Role::Reference));
}

}  // namespace

StressReport stress(const Contender& contender, const StressOptions& options) {
  Panel panel(contender.site, contender.problem, options.progress);
  prepare_programs(panel);
  StressReport report;
  if (contender.problem.tests.empty()) panel.require(Role::Generator, "a search without tests");
  if (!panel.tool(Role::Generator)) {
    report.notes.push_back("there is no generator, so only the problem's tests were tried; " +
                           panel.remedy_for_missing(Role::Generator));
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
