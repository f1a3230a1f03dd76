#include "judge/debugging/mistakes.h"

#include <algorithm>
#include <map>
#include <mutex>
#include <string>

#include "base/ranges.h"
#include "base/strings.h"
#include "judge/debugging/input_pool.h"
#include "judge/debugging/shrink/shrink.h"
#include "judge/debugging/stress.h"
#include "judge/problem/test_data.h"
#include "judge/support/disk/hash.h"
#include "judge/support/error.h"

namespace judge {

namespace {

constexpr Bytes kLargestProbe = base::kib(4);
constexpr std::size_t kProbesOfEachKind = 40;
constexpr std::size_t kMaxOverruns = 3;
constexpr std::size_t kProbesRunTwice = 3;

/// A hash of a wrong output's words.
std::string output_of(const TestResult& result) {
  return result.verdict == Verdict::WA && result.streams
             ? disk::hash_of_list(base::split(result.streams->output.text))
             : "";
}

/// What a program does on the probes, which are the small inputs that every program is run on.
struct Behaviour {
  /// For each probe that it fails within the limits, the verdict and a hash of a wrong output.
  std::map<std::size_t, std::pair<Verdict, std::string>> failures;
  /// Its run on the smallest of those probes, or else on one where it exceeds a limit.
  std::optional<Counterexample> smallest;
  std::size_t probed = 0;
  std::size_t overruns = 0;
  /// It prints something else each time, as after reading uninitialised memory.
  bool is_erratic = false;
  /// It is not probed further, as each run may take the whole time limit.
  bool is_too_slow = false;
};

class MistakeFinder {
 public:
  MistakeFinder(const ProgramSet& set, const std::vector<TestResult>& recorded,
                const StressOptions& options)
      : set_(set), recorded_(recorded), options_(options), behaviours_(set.size()) {}

  std::vector<Mistake> run() {
    choose_probes();
    run_probes();
    // Each group's smallest input is a sharp probe, which may also split or join other groups.
    std::vector<std::optional<Counterexample>> failures(set_.size());
    const std::vector<Mistake> first = group();
    set_.for_each(first.size(), [&](std::size_t index) {
      const std::size_t example = first[index].programs[0];
      failures[example] = first[index].failure ? first[index].failure : failed_test(example);
    });
    shrink_all(set_, failures, options_, /*shares_inputs=*/false);
    for (const auto& it : failures) {
      if (it && !is_over_a_limit(it->result)) add_probe(*it);
    }
    run_probes();
    return group();
  }

 private:
  void add_probe(const TestInput& input) {
    if (!base::contains(probes_, input.input, &TestInput::input)) probes_.push_back(input);
  }

  void choose_probes() {
    const Problem& problem = set_.problem;
    for (const Test& test : problem.tests) {
      if (probes_.size() < kProbesOfEachKind && size_of(test.input) <= kLargestProbe)
        add_probe(test_input_from(test, problem));
    }
    JuryPrograms jury(set_.host, problem, options_.progress);
    jury.prepare(kSearchRoles);
    if (lacks_answers(problem, jury)) return;
    InputPool pool(jury, options_.plan);
    const std::size_t enough = probes_.size() + kProbesOfEachKind;
    for (std::size_t index = 0; index < 4 * kProbesOfEachKind && probes_.size() < enough; ++index) {
      const InputPool::Entry input = pool.at(index, jury);
      if (input && Bytes(input->input.size()) <= kLargestProbe) add_probe(*input);
    }
    std::ranges::sort(probes_, shrink::is_smaller, &TestInput::input);
  }

  void run_probes() {
    std::mutex mutex;
    std::size_t done = 0;
    set_.for_each(set_.size(), [&](std::size_t program) {
      Behaviour& it = behaviours_[program];
      DifferentialRunner runner(set_[program], set_.host.stop);
      for (; it.probed < probes_.size() && !it.is_too_slow; ++it.probed) {
        const auto failure = runner.find_failure(probes_[it.probed], never_retry);
        if (!failure) continue;
        if (failure->result.verdict == Verdict::WA && it.failures.size() < kProbesRunTwice)
          it.is_erratic |=
              output_of(runner.run(*failure, never_retry).result) != output_of(failure->result);
        record(it, *failure, recorded_[program]);
      }
      const std::scoped_lock lock(mutex);
      options_.progress("comparing", ++done, set_.size());
    });
  }

  static void record(Behaviour& it, const Counterexample& failure, const TestResult& recorded) {
    const TestResult& result = failure.result;
    if (is_over_a_limit(result)) {
      // A program that is wrong has to go on, or its speed would decide its group.
      it.is_too_slow = is_over_a_limit(recorded) || ++it.overruns == kMaxOverruns;
      if (!it.smallest) it.smallest = failure;
      return;
    }

    if (it.failures.empty() || !it.smallest ||
        shrink::is_smaller(failure.input, it.smallest->input))
      it.smallest = failure;
    it.failures[it.probed] = {result.verdict, output_of(result)};
  }

  /// Runs the program again on the test that it has failed, unless that would take long.
  std::optional<Counterexample> failed_test(std::size_t program) const {
    const auto test = std::ranges::find(set_.problem.tests, recorded_[program].name, &Test::id);
    if (test == set_.problem.tests.end() || is_over_a_limit(recorded_[program]))
      return std::nullopt;
    return DifferentialRunner(set_[program], set_.host.stop)
        .find_failure(test_input_from(*test, set_.problem), never_retry);
  }

  std::string signature_of(std::size_t program) const {
    const bool has_outputs = !behaviours_[program].is_erratic;
    std::string signature;
    for (const auto& [probe, how] : behaviours_[program].failures)
      signature += fmt::format("{} {} {};", probe, id_of(how.first), has_outputs ? how.second : "");
    if (!signature.empty()) return signature;
    // Where a slow program gives up depends on its language, but a sample is never too large.
    const TestResult& it = recorded_[program];
    return fmt::format("{} {}", id_of(it.verdict),
                       is_over_a_limit(it) && !it.is_sample ? "" : it.name);
  }

  std::vector<Mistake> group() const {
    std::vector<Mistake> mistakes;
    std::map<std::string, std::size_t> places;
    for (std::size_t program = 0; program < set_.size(); ++program) {
      const auto [place, is_new] = places.emplace(signature_of(program), mistakes.size());
      if (is_new) mistakes.push_back({.failure = behaviours_[program].smallest});
      mistakes[place->second].programs.push_back(program);
    }
    return mistakes;
  }

  const ProgramSet& set_;
  const std::vector<TestResult>& recorded_;
  const StressOptions& options_;
  std::vector<TestInput> probes_;
  std::vector<Behaviour> behaviours_;
};

}  // namespace

std::vector<Mistake> group_mistakes(const ProgramSet& set, const std::vector<TestResult>& recorded,
                                    const StressOptions& options) {
  return MistakeFinder(set, recorded, options).run();
}

}  // namespace judge
