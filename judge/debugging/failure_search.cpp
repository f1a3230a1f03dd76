#include "judge/debugging/failure_search.h"

#include <algorithm>
#include <exception>
#include <map>
#include <mutex>

#include "judge/grading/parallel_loop.h"
#include "judge/problem/test_data.h"
#include "judge/support/error.h"
#include "judge/support/text/names.h"

namespace judge {

FailureSearch::FailureSearch(const ProgramUnderTest& under_test, JuryPrograms& jury,
                             SearchPlan plan)
    : under_test_(under_test), plan_(std::move(plan)), recipes_(jury, plan_.seed, plan_.ascends) {
  if (!plan_.starts_with_tests) return;
  std::multimap<Bytes, const Test*> in_order;
  for (const Test& test : under_test.problem.tests)
    in_order.emplace(
        plan_.ascends ? open_test_data(test.input, under_test.problem).size() : Bytes(), &test);
  tests_ = base::map_to_vector(in_order, [](const auto& it) { return it.second; });
}

std::optional<Counterexample> FailureSearch::next(Deadline deadline, const Criteria& criteria,
                                                  const Progress& progress) {
  const std::size_t start = position_;
  const std::size_t end =
      std::max(recipes_.size(), tests_.size() + recipes_.size());  // The sum may wrap around.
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
      std::min(criteria.most_inputs, end - start),
      plan_.jobs.value_or(under_test_.host.jobs_for(under_test_.problem.limits.memory)),
      under_test_.host.stop, work);
  if (earliest != SIZE_MAX) position_ = earliest + 1;
  if (fault) std::rethrow_exception(fault);
  return found;
}

std::optional<Counterexample> FailureSearch::try_at(std::size_t index, DifferentialRunner& runner,
                                                    const Criteria& criteria,
                                                    const BeforeRerun& before_rerun) {
  TestInput test_input = index < tests_.size()
                             ? test_input_from(*tests_[index], under_test_.problem)
                             : recipes_.input_at(index - tests_.size(), runner.jury(), plan_);
  if (Bytes(test_input.input.size()) > criteria.largest) return std::nullopt;
  if (const auto& group = plan_.group) {
    test_input.settings.group = group->group;
    test_input.settings.validator_arguments = group->validator_arguments;
    if (runner.jury().validate(test_input.origin, sandbox::Input(test_input.input),
                               test_input.settings)) {
      ++outside_group_;
      return std::nullopt;
    }
  }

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
  if (index >= tests_.size() && index - tests_.size() < kAlwaysValidated) require_valid();
  std::optional<Counterexample> failure;
  try {
    failure = runner.find_failure(test_input, before_rerun);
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
