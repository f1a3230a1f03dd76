#include "judge/debugging/stress.h"

#include <utility>

#include "base/strings.h"
#include "judge/compile/jury_files.h"
#include "judge/debugging/shrink/shape.h"
#include "judge/debugging/shrink/shrink.h"
#include "judge/support/error.h"
#include "judge/support/text/utf8.h"

namespace judge {
namespace {

/// Shrinks a failing input. Shrinking can get stuck, so it also restarts from similar failures.
/// Notes and each smaller failure are written to the report immediately.
class Minimiser {
 public:
  Minimiser(const ProgramUnderTest& under_test, const StressOptions& options, StressReport& report)
      : under_test_(under_test),
        options_(options),
        report_(report),
        runner_(under_test, under_test.host.stop),
        deadline_(Deadline::clock::now() + options.shrink_time),
        has_validator_(runner_.jury().find(JuryRole::Validator) != nullptr) {}

  Counterexample run(const Counterexample& first, FailureSearch& search) {
    // Effort is counted in candidates, not seconds, so that every machine gets the same result.
    constexpr std::size_t kMaxEffort = 2000;
    constexpr std::size_t kRestartCost = 200;
    constexpr std::size_t kFewWords = 8;
    const auto words_in = [](const Counterexample& it) { return base::split(it.input).size(); };
    auto [best, is_finished] = shrink_once(find_small_failure(first).value_or(first), halfway());
    for (effort_ = 0; effort_ < kMaxEffort && words_in(best) > kFewWords; effort_ += kRestartCost) {
      const auto other = find_similar_failure(best, search);
      if (!other) break;
      ShrinkResult next = shrink_once(*other, halfway());
      if (words_in(next.failure) >= words_in(best)) continue;
      best = std::move(next.failure);
      is_finished = next.is_finished;
      effort_ = 0;
    }
    if (is_finished) return best;
    const ShrinkResult last = shrink_once(best, deadline_);
    if (!last.is_finished)
      report_.notes.emplace_back(
          "time ran out while shrinking; a larger --shrink-seconds may give a smaller input");
    return last.failure;
  }

 private:
  struct ShrinkResult {
    Counterexample failure;
    bool is_finished = true;
  };

  Deadline halfway() const { return deadline_ - (deadline_ - Deadline::clock::now()) / 2; }

  ShrinkResult shrink_once(const Counterexample& start, Deadline deadline) {
    ShrinkResult best{start};
    const auto shape = has_validator_ ? std::nullopt : std::optional(shrink::Shape(start.input));
    const auto is_valid = [&](const std::string& input) {
      ++effort_;
      if (shape) return shape->fits(input);
      try {
        return !runner_.jury().validate("a smaller input", sandbox::Input(input), start.settings);
      } catch (const JudgeError&) {
        return false;  // A validator may crash on malformed input.
      }
    };
    const auto still_fails = [&](const std::string& input) {
      const auto failure =
          run_candidate({"a smaller valid input", input, std::nullopt, start.settings});
      if (!failure || !are_alike(failure->result, start.result)) return false;
      if (!shrink::is_smaller(input, best.failure.input)) return true;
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

  /// Records the first jury program error as a note. Throwing would lose the failure already found.
  void note_fault(const std::string& fault) {
    if (!std::exchange(has_noted_fault_, true)) report_.notes.push_back(fault);
  }

  std::optional<Counterexample> run_candidate(const TestInput& test_input) {
    try {
      return runner_.find_failure(test_input, never_retry);
    } catch (const JudgeError& error) {
      if (!has_validator_) return std::nullopt;  // The input is most likely invalid.
      note_fault(
          fmt::format("{}\nThat input:\n{}", error.what(), text::shortened(test_input.input, 200)));
      return std::nullopt;
    }
  }

  /// A small failure is far quicker to find, if there is one, than a large one is to shrink.
  std::optional<Counterexample> find_small_failure(const Counterexample& large) {
    constexpr Bytes kSmall(100);
    const Bytes size(large.input.size());
    if (size <= kSmall || lacks_answers(under_test_.problem, runner_.jury()) ||
        under_test_.problem.is_loose())
      return std::nullopt;
    SearchPlan plan = options_.plan;
    plan.starts_with_tests = plan.ascends = true;
    try {
      return FailureSearch(under_test_, runner_.jury(), plan)
          .next(Deadline::clock::now() + options_.shrink_time / 4,
                {.largest = Bytes(size.count() / 2), .like = &large.result}, options_.progress);
    } catch (const JudgeError& error) {
      note_fault(error.what());
      return std::nullopt;
    }
  }

  std::optional<Counterexample> find_similar_failure(const Counterexample& best,
                                                     FailureSearch& search) {
    constexpr std::size_t kMaxInputs = 1000;
    if (has_passed(deadline_)) return std::nullopt;
    try {
      return search.next(halfway(), {kMaxInputs, Bytes(4 * best.input.size()), &best.result},
                         ignore_progress);
    } catch (const JudgeError& error) {
      note_fault(error.what());
      return std::nullopt;
    }
  }

  const ProgramUnderTest& under_test_;
  const StressOptions& options_;
  StressReport& report_;
  DifferentialRunner runner_;
  Deadline deadline_;
  bool has_validator_;
  /// The number of candidates tried since the input last lost a word.
  std::size_t effort_ = 0;
  bool has_noted_fault_ = false;
};

void note_missing_validator(StressReport& report, const Problem& problem) {
  const std::string remedy = remedy_for_missing(JuryRole::Validator, problem);
  report.notes.push_back(
      report.shrunk_from
          ? "the input keeps the shape of the one that was found, but was not validated; " + remedy
          : "the input is not shrunk, as there is no validator to tell which smaller ones are "
            "valid; " +
                remedy);
}

void shrink_into(StressReport& report, const ProgramUnderTest& under_test, JuryPrograms& jury,
                 FailureSearch& search, const StressOptions& options) {
  const Counterexample first = report.failure.value_or(Counterexample());

  if (lacks_answers(under_test.problem, jury) && first.result.verdict == Verdict::WA) return;
  if (options.shrink_time == Duration()) return;

  report.shrunk_from = Bytes(first.input.size());
  Counterexample smallest;
  try {
    smallest = Minimiser(under_test, options, report).run(first, search);
  } catch (const base::Stopped&) {
    return;  // After Ctrl-C, the smallest input so far is still worth showing.
  }
  // Candidates were run only once. Confirm the result with the retries that a real test gets.
  const auto again =
      DifferentialRunner(under_test, under_test.host.stop).find_failure(smallest, always_retry);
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

void note_missing_reference(StressReport& report, const Problem& problem, JuryPrograms& jury) {
  if (!lacks_answers(problem, jury)) return;
  report.notes.push_back(
      "there is no reference, so on a new input only a crash or an exceeded limit shows; " +
      remedy_for_missing(JuryRole::Reference, problem));
}

}  // namespace

bool confirm_answer(const Counterexample& failure, JuryPrograms& jury,
                    std::vector<std::string>& notes) {
  if (failure.result.verdict != Verdict::WA || jury.problem().is_dialogue() ||
      !jury.find(JuryRole::Reference))
    return false;
  const std::string subject =
      fmt::format("\"{}\"", text::printable(text::shortened(failure.input, 200)));
  const sandbox::Input input(failure.input);
  const base::Fd answer = jury.answer_to(subject, input, failure.settings);
  const sandbox::Input given(failure.answer.value_or(""));
  if (const auto mismatch = jury.describe_mismatch(input, given.file(), "the test", answer,
                                                   "the reference", failure.settings)) {
    throw JudgeError("the answer to {} is not the reference's; fix whichever is wrong{}",
                     failure.origin, *mismatch);
  }
  JuryProgram* oracle = jury.problem().is_dialogue() ? nullptr : jury.find(JuryRole::Oracle);
  if (!oracle) return false;
  const JuryProgram::Result result = oracle->run(input);
  if (!result.failure.empty()) {
    notes.emplace_back(
        result.ran_out_of_time
            ? "the oracle is too slow for this input, so nothing confirms the reference's answer"
            : "the oracle fails on this input, so nothing confirms the reference's answer");
    return false;
  }
  jury.require_agreement(subject, input, answer, result.output, failure.settings);
  return true;
}

StressReport stress(const ProgramUnderTest& under_test, const StressOptions& options) {
  JuryPrograms jury(under_test.host, under_test.problem, options.progress);
  jury.prepare(kSearchRoles);
  StressReport report;
  if (under_test.problem.tests.empty()) jury.require(JuryRole::Generator, "a search without tests");
  if (!jury.find(JuryRole::Generator)) {
    report.notes.push_back("there is no generator, so only the problem's tests were tried; " +
                           remedy_for_missing(JuryRole::Generator, under_test.problem));
  }
  note_missing_reference(report, under_test.problem, jury);

  SearchPlan plan = options.plan;
  plan.starts_with_tests =
      !jury.find(JuryRole::Generator) || lacks_answers(under_test.problem, jury);
  FailureSearch search(under_test, jury, plan);
  report.failure = search.next(Deadline::clock::now() + options.search_time, {}, options.progress);
  report.runs = search.position() - std::min(search.position(), search.outside_group());
  if (!report.failure && search.outside_group() > 0)
    report.notes.push_back(
        fmt::format("the validator rejects {} of {} inputs for this group, so those were not tried",
                    search.outside_group(), search.position()));
  if (report.failure) shrink_into(report, under_test, jury, search, options);
  if (report.failure && !jury.find(JuryRole::Validator))
    note_missing_validator(report, under_test.problem);
  if (report.failure && !under_test.host.stop.stop_requested())
    confirm_answer(*report.failure, jury, report.notes);
  return report;
}

StressReport shrink_failure(const ProgramUnderTest& under_test, Counterexample failure,
                            StressOptions options) {
  // A program may be meant for one subtask, so a smaller input has to be within the same limits.
  options.plan.group = failure.settings;
  JuryPrograms jury(under_test.host, under_test.problem, options.progress);
  jury.prepare(kSearchRoles);
  StressReport report{.failure = std::move(failure)};
  note_missing_reference(report, under_test.problem, jury);
  FailureSearch search(under_test, jury, options.plan);
  // An explanation goes to a student, who cannot tell whether an input is valid.
  jury.find(JuryRole::Validator) ? shrink_into(report, under_test, jury, search, options)
                                 : note_missing_validator(report, under_test.problem);

  return report;
}

}  // namespace judge
