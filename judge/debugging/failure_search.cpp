#include "judge/debugging/failure_search.h"

#include <algorithm>
#include <exception>
#include <mutex>

#include "judge/compile/jury_files.h"
#include "judge/grading/parallel_loop.h"
#include "judge/support/error.h"
#include "judge/support/text/names.h"

namespace judge {
namespace {

/// Seeds that differ by one give sequences that are far apart, and every generator's seed fits an
/// int.
std::size_t seed_at(std::uint32_t seed, std::size_t index) {
  constexpr std::size_t kStride = 10'000'019;
  return (seed * kStride + index) % INT32_MAX;
}

}  // namespace

int size_at(std::size_t index) {
  constexpr int kStep = 37;  // It shares no factor with the 98 sizes between the extremes.
  const auto turn = static_cast<int>(index % 100);
  if (turn < 2) return turn == 0 ? 1 : 100;
  return 2 + (turn - 2) * kStep % 98;
}

FailureSearch::FailureSearch(const ProgramUnderTest& under_test, const SearchPlan& plan)
    : under_test_(under_test),
      plan_(plan),
      tests_(plan.starts_with_tests ? under_test.problem.tests.size() : 0),
      end_(has_program(JuryRole::Generator, under_test.problem, under_test.host.languages)
               ? SIZE_MAX
               : tests_) {}

std::optional<Counterexample> FailureSearch::next(Deadline deadline, const Criteria& criteria,
                                                  const Progress& progress) {
  const std::size_t start = position_;
  const Deadline began = Deadline::clock::now();
  std::mutex mutex;
  // The earliest input that failed or could not be tried, and its failure or error.
  std::size_t earliest = SIZE_MAX;
  std::optional<Counterexample> found;
  std::exception_ptr fault;

  const auto work = [&](ParallelLoop::Worker& worker) {
    DifferentialRunner runner(under_test_, worker.stop());
    for (auto task = worker.next(); task;
         task = has_passed(deadline) ? std::nullopt : worker.next()) {
      ExclusiveRunLock::Guard guard(under_test_.host.run_lock, worker.stop());
      std::optional<Counterexample> failure;
      std::exception_ptr error;
      try {
        failure = try_at(start + *task, runner, criteria, locking_for_reruns(guard, *task));
      } catch (const JudgeError&) {
        error = std::current_exception();
      }
      if (failure || error) worker.cancel_later_tasks();
      const std::scoped_lock lock(mutex);
      if ((failure || error) && start + *task < earliest) {
        earliest = start + *task;
        found = std::move(failure);
        fault = error;
      }
      position_ = std::max(position_, start + *task + 1);
      progress("searching", static_cast<std::size_t>((Deadline::clock::now() - began) / 1s),
               static_cast<std::size_t>((deadline - began) / 1s) + 1);
    }
  };
  ParallelLoop::run(
      std::min(criteria.most_inputs, end_ - start),
      plan_.jobs.value_or(under_test_.host.jobs_for(under_test_.problem.limits.memory)),
      under_test_.host.stop, work);
  if (earliest != SIZE_MAX) position_ = earliest + 1;
  if (fault) std::rethrow_exception(fault);
  return found;
}

TestInput FailureSearch::input_at(std::size_t index, JuryPrograms& jury) const {
  const Problem& problem = under_test_.problem;
  if (index < tests_) return test_input_from(problem.tests[index], problem);
  if (problem.is_loose()) {
    const std::string seed = std::to_string(plan_.seed + index - tests_);
    return {"the generator's input for " + seed,
            jury.generate("the seed " + seed, {seed}, "a search").reopen().read()};
  }
  const std::vector<std::string> arguments = {"--seed",
                                              std::to_string(seed_at(plan_.seed, index - tests_)),
                                              "--size", std::to_string(size_at(index - tests_))};
  const std::string flags = text::joined(arguments, " ");
  return {"the generator's input for " + flags,
          jury.generate(flags, arguments, "a search").reopen().read()};
}

std::optional<Counterexample> FailureSearch::try_at(std::size_t index, DifferentialRunner& runner,
                                                    const Criteria& criteria,
                                                    const BeforeRerun& before_rerun) const {
  const TestInput test_input = input_at(index, runner.jury());
  if (Bytes(test_input.input.size()) > criteria.largest) return std::nullopt;
  // The program must not be blamed for an invalid input. To save time, only the first few generated
  // inputs and those that fail are validated.
  const auto require_valid = [&] {
    if (const auto rejection = runner.jury().validate(
            test_input.origin, sandbox::Input(test_input.input), test_input.settings)) {
      throw JudgeError("the validator rejects {}: {}\nFix whichever of the two is wrong",
                       test_input.origin, *rejection);
    }
  };
  constexpr std::size_t kAlwaysValidated = 10;
  if (index >= tests_ && index - tests_ < kAlwaysValidated) require_valid();
  std::optional<Counterexample> failure;
  try {
    failure = runner.run_input(test_input, before_rerun);
  } catch (const JudgeError&) {
    require_valid();
    throw;
  }
  if (!failure || (criteria.like && !are_alike(failure->result, *criteria.like)))
    return std::nullopt;
  require_valid();
  return failure;
}

}  // namespace judge
