#include "judge/authoring/harden.h"

#include <algorithm>
#include <map>
#include <mutex>
#include <numeric>

#include "base/strings.h"
#include "judge/compile/jury_files.h"
#include "judge/debugging/stress.h"
#include "judge/support/error.h"

namespace judge {

namespace {

/// An input that a program fails, which could become a test.
struct Candidate {
  Counterexample failure;
  /// Every program that is known to fail it, and how.
  std::map<std::size_t, TestResult> results;
  bool is_confirmed = false;
  /// Why its answer is in doubt.
  std::string doubt;
  /// The reference exceeds the time limit too.
  bool reference_times_out = false;
};

/// Returns the distinct failing inputs, smallest first, each tried on all the broken programs.
std::vector<Candidate> candidates_from(const ProgramSet& set, const JointReport& found) {
  std::vector<Candidate> candidates;
  for (std::size_t program = 0; const auto& failure : found.failures) {
    if (failure) {
      auto same = std::ranges::find(candidates, failure->input,
                                    [](const Candidate& it) { return it.failure.input; });
      if (same == candidates.end()) same = candidates.insert(same, {*failure});
      same->results[program] = failure->result;
    }
    ++program;
  }
  std::ranges::stable_sort(candidates, {}, [](const auto& it) { return it.failure.input.size(); });
  std::mutex mutex;
  set.for_each(set.size(), [&](std::size_t program) {
    if (!found.failures[program]) return;
    DifferentialRunner runner(set[program], set.host.stop);
    for (Candidate& it : candidates) {
      if (is_over_a_limit(it.failure.result)) continue;  // Each such run would take long.
      const auto failure = runner.find_failure(it.failure, never_retry);
      const std::scoped_lock lock(mutex);
      if (failure && is_over_a_limit(failure->result)) return;
      if (failure) it.results.emplace(program, failure->result);
    }
  });
  return candidates;
}

/// The most programs that give one and the same wrong answer. With a checker, right answers differ.
std::size_t most_with_same_wrong_answer(const Candidate& candidate, const Problem& problem) {
  std::map<std::vector<std::string>, std::size_t> votes;
  std::size_t most = 0;
  for (const auto& [program, result] : candidate.results) {
    if (result.verdict != Verdict::WA || !result.streams) continue;
    const std::string output = problem.checker.is_custom() ? "" : result.streams->output.text;
    most = std::max(most, ++votes[base::split(output)]);
  }
  return most;
}

void examine(Candidate& it, const ProgramSet& set, bool reference_is_a_submission) {
  JuryPrograms jury(set.host, set.problem, ignore_progress);
  JuryProgram* reference = set.problem.is_dialogue() ? nullptr : jury.find(JuryRole::Reference);
  if (reference && it.failure.result.verdict == Verdict::TLE)
    it.reference_times_out = reference->run(sandbox::Input(it.failure.input)).usage.cpu >
                             limits_on(set.problem, *reference->program().language).cpu;
  try {
    std::vector<std::string> notes;
    it.is_confirmed = confirm_answer(it.failure, jury, notes);
  } catch (const JudgeError& error) {
    it.doubt = error.what();
    return;
  }
  const std::size_t dissent = most_with_same_wrong_answer(it, set.problem);
  const bool is_outvoted = reference_is_a_submission ? 2 * dissent >= set.size()
                                                     : dissent > 1 && 2 * dissent > set.size();
  if (reference && !it.is_confirmed && is_outvoted)
    it.doubt = fmt::format("{} of {} accepted programs disagree with the reference on this input",
                           dissent, set.size());
}

void report_failures(Hardening& report, const std::vector<Candidate>& candidates,
                     std::size_t programs) {
  for (std::size_t program = 0; program < programs; ++program) {
    const auto smallest = std::ranges::find_if(
        candidates, [&](const Candidate& it) { return it.results.contains(program); });
    if (smallest == candidates.end()) continue;
    report.broken.push_back(
        {program, {smallest->failure, smallest->results.at(program)}, smallest->is_confirmed});
  }
  if (report.suspicion) return;
  std::vector<std::set<std::size_t>> caught(candidates.size());
  for (std::size_t index = 0; index < candidates.size(); ++index) {
    for (const auto& [program, result] : candidates[index].results) caught[index].insert(program);
  }
  for (const std::size_t index : smallest_cover(caught))
    report.tests.push_back(candidates[index].failure);
}

std::size_t size_of_union(const std::vector<std::set<std::size_t>>& sets,
                          const std::vector<std::size_t>& chosen) {
  std::set<std::size_t> all;
  for (const std::size_t index : chosen) all.insert(sets[index].begin(), sets[index].end());
  return all.size();
}

}  // namespace

std::vector<std::size_t> smallest_cover(const std::vector<std::set<std::size_t>>& sets) {
  constexpr std::size_t kMostToTryAll = 16;
  std::vector<std::size_t> best(sets.size());
  std::iota(best.begin(), best.end(), 0);
  const std::size_t all = size_of_union(sets, best);
  // Leave out each set that the others make redundant, starting with the smallest.
  std::vector<std::size_t> order(best.rbegin(), best.rend());
  std::ranges::stable_sort(order, {}, [&](std::size_t it) { return sets[it].size(); });
  for (const std::size_t index : order) {
    std::vector<std::size_t> others = best;
    std::erase(others, index);
    if (size_of_union(sets, others) == all) best = others;
  }
  for (unsigned mask = 0; sets.size() <= kMostToTryAll && mask >> sets.size() == 0; ++mask) {
    std::vector<std::size_t> chosen;
    for (std::size_t index = 0; index < sets.size(); ++index) {
      if ((mask >> index & 1U) != 0) chosen.push_back(index);
    }
    if (chosen.size() < best.size() && size_of_union(sets, chosen) == all) best = chosen;
  }
  return best;
}

Hardening harden(const ProgramSet& set, const StressOptions& options,
                 bool reference_is_a_submission) {
  JuryPrograms jury(set.host, set.problem, options.progress);
  jury.prepare(kSearchRoles);
  if (!jury.find(JuryRole::Validator)) jury.require(JuryRole::Generator, "harden");
  const JointReport found = find_failures(set, options);
  Hardening report{.inputs = found.inputs, .runs = found.runs};
  if (found.unanswered) {
    report.suspicion = {"the reference fails on a valid input", *found.unanswered, set.size() - 1};
  } else if (!found.fault.empty()) {
    report.notes.push_back(found.fault);
  }
  if (found.untried > 0)
    report.notes.push_back(fmt::format(
        "time ran out before {} of the programs were tried; give more --seconds", found.untried));
  for (const auto& [role, loss] :
       {std::pair(JuryRole::Validator, "nothing was mutated or shrunk"),
        {JuryRole::Generator, "only mutations of the tests were tried"}}) {
    if (!jury.find(role))
      report.notes.push_back(fmt::format("there is no {}, so {}; {}", name_of(role), loss,
                                         remedy_for_missing(role, set.problem)));
  }

  options.progress("confirming", 0, 0);
  std::vector<Candidate> candidates = candidates_from(set, found);
  set.for_each(candidates.size(), [&](std::size_t index) {
    examine(candidates[index], set, reference_is_a_submission);
  });
  for (const Candidate& it : candidates) {
    if (it.reference_times_out)
      report.notes.push_back(
          fmt::format("the reference itself exceeds the time limit on {}", it.failure.origin));
    if (it.doubt.empty() || report.suspicion) continue;
    const auto& [program, result] = *it.results.begin();
    report.suspicion = {it.doubt, {it.failure, result}, program};
  }
  std::erase_if(candidates,
                [](const Candidate& it) { return it.reference_times_out || !it.doubt.empty(); });
  report_failures(report, candidates, set.size());
  if (reference_is_a_submission) report.tests.clear();
  return report;
}

}  // namespace judge
