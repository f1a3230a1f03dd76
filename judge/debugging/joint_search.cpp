#include "judge/debugging/joint_search.h"

#include <algorithm>
#include <chrono>
#include <memory>
#include <mutex>
#include <tuple>
#include <utility>

#include "base/ranges.h"
#include "judge/debugging/failure_search.h"
#include "judge/debugging/input_pool.h"
#include "judge/debugging/stress.h"
#include "judge/grading/parallel_loop.h"
#include "judge/support/error.h"

namespace judge {

namespace {

using namespace std::chrono_literals;

std::size_t jobs_for(const ProgramSet& set) {
  return set.jobs.value_or(set.host.jobs_for(set.problem.limits.memory));
}

class JointSearch {
 public:
  JointSearch(const ProgramSet& set, JuryPrograms& jury, const StressOptions& options)
      : set_(set), options_(options), jury_(jury), pool_(jury, options.plan), states_(set.size()) {}

  JointReport run() {
    if (pool_.is_empty())
      jury_.require(JuryRole::Generator,
                    "a search without a validator and a test of at most 32 KiB to mutate");
    ParallelLoop::run(SIZE_MAX, jobs_for(set_), set_.host.stop, [&](ParallelLoop::Worker& worker) {
      JuryPrograms jury(set_.host, set_.problem, ignore_progress);
      while (worker.next()) {
        State* state = take_turn();
        if (!state) return worker.cancel_later_tasks();
        run_turn(*state, jury);
      }
    });
    JointReport report{
        .inputs = pool_.size(), .fault = pool_.fault(), .unanswered = pool_.unanswered()};
    for (State& it : states_) {
      report.failures.push_back(std::move(it.failure));
      report.runs += it.runs;
      report.untried += it.runs == 0 ? 1 : 0;
    }

    return report;
  }

 private:
  static constexpr Duration kTurn = 150ms;

  struct State {
    std::optional<Counterexample> failure;
    Duration spent{};
    Duration time_on_slowest{};
    std::size_t runs = 0;
    std::size_t steps = 0;
    /// Its positions in the pool, and in the inputs that others have failed.
    std::size_t in_pool = 0;
    std::size_t in_failed = 0;
    InputPool::Entry slowest;
    /// A run that is quicker than this shows nothing but noise.
    Duration slowest_time = 20ms;
  };

  /// Returns the program that has had the least time, or null if the search is over.
  State* take_turn() {
    const std::scoped_lock lock(mutex_);
    const auto next = std::ranges::min_element(
        states_, {}, [](const State& it) { return std::pair(it.failure.has_value(), it.spent); });
    if (next == states_.end() || next->failure || has_passed(deadline_)) return nullptr;
    const auto seconds = [](auto time) { return static_cast<std::size_t>(time / 1s); };
    options_.progress("searching",
                      seconds(options_.search_time - (deadline_ - Deadline::clock::now())),
                      seconds(options_.search_time) + 1);
    next->spent += kTurn;
    return &*next;
  }

  InputPool::Entry next_input(State& state, JuryPrograms& jury) {
    std::unique_lock lock(mutex_);
    if (state.in_failed < failed_.size()) return failed_[state.in_failed++];
    const std::size_t step = ++state.steps;
    // Slow inputs are costly, so they get a share of the time and not of the runs.
    const bool mutates_slowest = state.slowest && 8 * state.time_on_slowest < state.spent;
    if (mutates_slowest) state.time_on_slowest += 2 * state.slowest_time;
    const InputPool::Entry slowest = mutates_slowest ? state.slowest : nullptr;
    const std::size_t index = slowest ? 0 : state.in_pool++;
    lock.unlock();
    try {
      return slowest ? pool_.mutation_of(*slowest, step, jury) : pool_.at(index, jury);
    } catch (const JudgeError&) {
      return nullptr;
    }
  }

  void run_turn(State& state, JuryPrograms& jury) {
    const auto index = static_cast<std::size_t>(&state - states_.data());
    DifferentialRunner runner(set_[index], set_.host.stop);
    const Deadline end = Deadline::clock::now() + kTurn;
    while (!has_passed(end)) {
      const InputPool::Entry input = next_input(state, jury);
      if (!input) continue;
      ExclusiveRunLock::Guard guard(set_.host.run_lock, set_.host.stop);
      Counterexample run = runner.run(*input, locking_for_reruns(guard, index));
      const std::scoped_lock lock(mutex_);
      ++state.runs;
      if (state.failure) return;
      // A TLE close to the limit might pass on another machine, so it does not count.
      if (run.result.verdict != Verdict::AC &&
          !(run.result.verdict == Verdict::TLE && run.result.is_close)) {
        if (!base::contains(failed_, input)) failed_.push_back(input);
        state.failure = std::move(run);
        return;
      }
      if (run.result.time > state.slowest_time)
        std::tie(state.slowest, state.slowest_time) = std::pair(input, run.result.time);
    }
    const std::scoped_lock lock(mutex_);
    state.spent += std::chrono::ceil<Duration>(Deadline::clock::now() - end);
  }

  const ProgramSet& set_;
  const StressOptions& options_;
  JuryPrograms& jury_;
  InputPool pool_;
  Deadline deadline_ = Deadline::clock::now() + options_.search_time;

  /// It guards the members below.
  std::mutex mutex_;
  std::vector<State> states_;
  std::vector<InputPool::Entry> failed_;
};

}  // namespace

void ProgramSet::for_each(std::size_t count, const std::function<void(std::size_t)>& work) const {
  ParallelLoop::run(count, jobs_for(*this), host.stop, [&](ParallelLoop::Worker& worker) {
    while (const auto index = worker.next()) work(*index);
  });
}

JointReport find_failures(const ProgramSet& set, const StressOptions& options) {
  JuryPrograms jury(set.host, set.problem, options.progress);
  jury.prepare(kSearchRoles);
  JointReport report = JointSearch(set, jury, options).run();
  shrink_all(set, report.failures, options, /*shares_inputs=*/true);
  return report;
}

void shrink_all(const ProgramSet& set, std::vector<std::optional<Counterexample>>& failures,
                const StressOptions& options, bool shares_inputs) {
  constexpr Duration kLongestEach = 4s;
  if (options.shrink_time == Duration()) return;
  const auto is_to_shrink = [](const auto& it) { return it && !is_over_a_limit(it->result); };
  const auto total = static_cast<std::size_t>(std::ranges::count_if(failures, is_to_shrink));
  const Deadline deadline = Deadline::clock::now() + options.shrink_time;
  std::mutex mutex;
  std::size_t started = 0;
  std::vector<TestInput> shrunk;
  set.for_each(set.size(), [&](std::size_t index) {
    std::optional<Counterexample>& failure = failures[index];
    if (!failure || !is_to_shrink(failure)) return;
    std::unique_lock lock(mutex);
    options.progress("shrinking", started, total);
    // Many programs share a fault, so each gets more than an equal part of the time that is left.
    const auto rounds =
        static_cast<int>(std::min<std::size_t>(8, 1 + (total - ++started) / jobs_for(set)));
    const std::vector<TestInput> known = shrunk;
    lock.unlock();

    DifferentialRunner runner(set[index], set.host.stop);
    for (const TestInput& input : known) {
      auto other = runner.find_failure(input, never_retry);
      if (!other || !are_alike(other->result, failure->result)) continue;
      failure = std::move(other);
      return;
    }
    StressOptions own{.plan = options.plan};
    own.plan.jobs = 1;
    own.shrink_time =
        std::clamp(std::chrono::ceil<Duration>(deadline - Deadline::clock::now()) / rounds,
                   Duration(), kLongestEach);
    const StressReport report = shrink_failure(set[index], *failure, own);
    failure = report.failure;
    lock.lock();
    if (shares_inputs && failure && report.shrunk_from) shrunk.push_back(*failure);
  });
}

}  // namespace judge
