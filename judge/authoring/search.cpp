#include "judge/authoring/search.h"

#include <algorithm>
#include <exception>
#include <mutex>

#include "judge/grading/schedule.h"
#include "judge/model/error.h"
#include "judge/program/roles.h"
#include "judge/text/names.h"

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

Search::Search(const Contender& contender, const Plan& plan)
    : contender_(contender),
      plan_(plan),
      tests_(plan.starts_with_tests ? contender.problem.tests.size() : 0),
      end_(!has_program(Role::Generator, contender.problem, contender.site.languages) ? tests_
                                                                                      : SIZE_MAX) {}

std::optional<Counterexample> Search::next(Deadline deadline, const Quarry& quarry,
                                           const Progress& progress) {
  using std::chrono::seconds;
  const std::size_t start = position_;
  const Deadline began = Deadline::clock::now();
  std::mutex mutex;
  // The earliest input that failed or could not be tried, and what came of it.
  std::size_t earliest = SIZE_MAX;
  std::optional<Counterexample> found;
  std::exception_ptr fault;

  const auto work = [&](Schedule::Worker& worker) {
    Duel duel(contender_, worker.stop());
    for (auto task = worker.next(); task;
         task = has_passed(deadline) ? std::nullopt : worker.next()) {
      Gate::Pass pass(contender_.site.gate, worker.stop());
      const auto go_alone = [&, rank = *task](Timing) {
        pass.go_alone(rank);
        return true;
      };
      std::optional<Counterexample> failure;
      std::exception_ptr error;
      try {
        failure = try_at(start + *task, duel, quarry, go_alone);
      } catch (const JudgeError&) {
        error = std::current_exception();
      }
      if (failure || error) worker.call_off_later_tasks();
      const std::scoped_lock lock(mutex);
      if ((failure || error) && start + *task < earliest) {
        earliest = start + *task;
        found = std::move(failure);
        fault = error;
      }
      position_ = std::max(position_, start + *task + 1);
      progress("searching", static_cast<std::size_t>((Deadline::clock::now() - began) / seconds(1)),
               static_cast<std::size_t>((deadline - began) / seconds(1)) + 1);
    }
  };
  Schedule::run(std::min(quarry.most_inputs, end_ - start),
                plan_.jobs.value_or(contender_.site.jobs_for(contender_.problem.limits.memory)),
                contender_.site.stop, work);
  if (earliest != SIZE_MAX) position_ = earliest + 1;
  if (fault) std::rethrow_exception(fault);
  return found;
}

Trial Search::trial_at(std::size_t index, Panel& panel) const {
  const Problem& problem = contender_.problem;
  if (index < tests_) return trial_from(problem.tests[index], problem);
  const std::vector<std::string> arguments = {"--seed",
                                              std::to_string(seed_at(plan_.seed, index - tests_)),
                                              "--size", std::to_string(size_at(index - tests_))};
  const std::string flags = text::joined(arguments, " ");
  return {"the generator's input for " + flags,
          panel.generate(flags, arguments, "a search").reopen().read()};
}

std::optional<Counterexample> Search::try_at(
    std::size_t index, Duel& duel, const Quarry& quarry,
    const std::function<bool(Timing)>& before_retry) const {
  const Trial trial = trial_at(index, duel.panel());
  if (Bytes(trial.input.size()) > quarry.largest) return std::nullopt;
  // Nobody is blamed for an invalid input. After the first few, asking only then saves a run for
  // each that passes.
  const auto require_valid = [&] {
    if (const auto objection =
            duel.panel().objection_to(trial.origin, sandbox::Input(trial.input), trial.settings)) {
      throw JudgeError("the validator rejects {}: {}\nMend whichever of the two is wrong",
                       trial.origin, *objection);
    }
  };
  constexpr std::size_t kAlwaysValidated = 10;
  if (index >= tests_ && index - tests_ < kAlwaysValidated) require_valid();
  std::optional<Counterexample> failure;
  try {
    failure = duel.play(trial, before_retry);
  } catch (const JudgeError&) {
    require_valid();
    throw;
  }
  if (!failure || (quarry.like && !are_alike(failure->result, *quarry.like))) return std::nullopt;
  require_valid();
  return failure;
}

}  // namespace judge
