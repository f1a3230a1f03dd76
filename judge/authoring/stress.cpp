#include "judge/authoring/stress.h"

#include <utility>

#include "base/strings.h"
#include "judge/model/error.h"
#include "judge/shrink/shrink.h"
#include "judge/text/utf8.h"

namespace judge {
namespace {

bool never(Timing /*last*/) {
  return false;
}

bool always(Timing /*last*/) {
  return true;
}

/// Shrinks a failure. Shrinking can end in a dead end, so it also starts afresh from other
/// failures.
class Minimiser {
 public:
  Minimiser(const Contender& contender, const StressOptions& options, StressReport& report)
      : options_(options),
        report_(report),
        duel_(contender, contender.site.stop),
        deadline_(in(options.shrink_time)) {}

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
    Shrunk last = shrunk(best, deadline_);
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

  Deadline halfway() const { return deadline_ - (deadline_ - in(Duration())) / 2; }

  Shrunk shrunk(const Counterexample& start, Deadline deadline) {
    Shrunk best{start};
    const auto is_valid = [&](const std::string& input) {
      ++effort_;
      return duel_.panel()
          .require(Role::Validator, "shrinking")
          .run(sandbox::Input(input))
          .failure.empty();
    };
    const auto still_fails = [&](const std::string& input) {
      const auto failure = play_candidate(input);
      if (!failure || !are_alike(failure->result, start.result)) return false;
      best.failure = *failure;
      best.failure.origin = start.origin;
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

  std::optional<Counterexample> play_candidate(const std::string& input) {
    try {
      return duel_.play({"a smaller valid input", input}, never);
    } catch (const JudgeError& error) {
      note_fault(fmt::format("{}\nThat input:\n{}", error.what(), text::shortened(input, 200)));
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

void shrink_into(StressReport& report, const Contender& contender, Panel& panel, Search& search,
                 const StressOptions& options) {
  const Counterexample first = report.failure.value_or(Counterexample());
  if (!panel.tool(Role::Validator)) {
    report.notes.push_back(
        "the input is not shrunk, as there is no validator to tell which smaller ones are valid; " +
        panel.remedy_for_missing(Role::Validator));
    return;
  }
  if (!panel.tool(Role::Reference) && first.result.verdict == Verdict::WA) return;
  if (options.shrink_time == Duration()) return;

  const Counterexample smallest = Minimiser(contender, options, report).run(first, search);
  report.shrunk_from = Bytes(first.input.size());
  // Candidates got one run each. What is reported has failed as a test would.
  const auto again = Duel(contender, contender.site.stop).play(smallest, always);
  if (again && are_alike(again->result, first.result)) {
    report.failure = again;
  } else if (first.result.verdict == Verdict::TLE) {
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

/// Before a program is called wrong, the oracle has its say on the reference's answer.
void confirm_answer(const StressReport& report, Panel& panel) {
  if (!report.failure || report.failure->result.verdict != Verdict::WA ||
      !panel.tool(Role::Reference))
    return;
  const Counterexample& failure = *report.failure;
  const base::Fd answer = base::Fd::in_memory("answer");
  answer.write(failure.answer.value_or(""));
  panel.confirm(fmt::format("\"{}\"", text::printable(text::shortened(failure.input, 200))),
                sandbox::Input(failure.input), answer);
}

void note_missing_reference(StressReport& report, Panel& panel) {
  if (panel.tool(Role::Reference)) return;
  report.notes.push_back(
      "there is no reference, so on a new input only a crash or a passed limit shows; " +
      panel.remedy_for_missing(Role::Reference));
}

}  // namespace

StressReport stress(const Contender& contender, const StressOptions& options) {
  Panel panel(contender.site, contender.problem, options.progress);
  panel.prepare({Role::Generator, Role::Reference, Role::Validator});
  StressReport report;
  if (contender.problem.tests.empty()) panel.require(Role::Generator, "a search without tests");
  if (!panel.tool(Role::Generator)) {
    report.notes.push_back("there is no generator, so only the problem's tests were tried; " +
                           panel.remedy_for_missing(Role::Generator));
  }
  note_missing_reference(report, panel);

  Search::Plan plan = options.plan;
  plan.starts_with_tests = !panel.tool(Role::Generator) || !panel.tool(Role::Reference);
  Search search(contender, plan);
  report.failure = search.next(in(options.search_time), {}, options.progress);
  report.runs = search.position();
  if (report.failure) shrink_into(report, contender, panel, search, options);
  confirm_answer(report, panel);
  return report;
}

StressReport minimise(const Contender& contender, Counterexample failure,
                      const StressOptions& options) {
  Panel panel(contender.site, contender.problem, options.progress);
  panel.prepare({Role::Generator, Role::Reference, Role::Validator});
  StressReport report{.failure = std::move(failure)};
  note_missing_reference(report, panel);
  Search search(contender, options.plan);
  shrink_into(report, contender, panel, search, options);
  confirm_answer(report, panel);
  return report;
}

}  // namespace judge
