#include "judge/authoring/mutation_testing.h"

#include <algorithm>
#include <map>
#include <mutex>

#include "base/strings.h"
#include "judge/authoring/bounds.h"
#include "judge/authoring/mutants.h"
#include "judge/debugging/joint_search.h"
#include "judge/debugging/stress.h"
#include "judge/grading/grade.h"
#include "judge/grading/parallel_loop.h"
#include "judge/grading/problem_hashes.h"
#include "judge/problem/generated_tests.h"
#include "judge/support/disk/hash.h"
#include "judge/support/error.h"

namespace judge {
namespace {

struct Mutant {
  Source source;
  PassingMutant change;
  Verdict verdict = Verdict::JE;
};

std::string line_at(const std::string& text, std::size_t offset) {
  const std::size_t start =
      text.substr(0, offset).rfind('\n') + 1;  // It wraps around to 0 in line 1.
  return std::string(
      base::trim(std::string_view(text).substr(start, text.find('\n', offset) - start)));
}

std::vector<Mutant> mutants_of(const std::vector<Source>& solutions, std::size_t most) {
  std::vector<Mutant> mutants;
  for (const Source& solution : solutions) {
    const std::string text = files_of(solution).at(0).text;
    const std::vector<Mutation> all = mutations_of(text, solution.language->comments);
    const std::size_t count = std::min(most, all.size());
    for (std::size_t index = 0; index < count; ++index) {
      const Mutation& mutation = all[index * all.size() / count];
      const std::string changed = mutation.applied_to(text);
      mutants.push_back({solution,
                         {solution.file_name, mutation, line_at(text, mutation.offset),
                          line_at(changed, mutation.offset)}});
      mutants.back().source.bytes = changed;
    }
  }
  return mutants;
}

void grade_mutants(JudgeHost& host, Problem problem, std::vector<Mutant>& mutants,
                   VerificationCache& known_results, const Progress& progress) {
  std::mutex mutex;
  std::size_t done = 0;
  const auto work = [&](ParallelLoop::Worker& worker) {
    while (const auto index = worker.next()) {
      std::unique_lock lock(mutex);
      const Problem ordered = problem;
      lock.unlock();
      auto& [source, change, verdict] = mutants[*index];
      const VerificationCache::Key key = {"mutant", hash_source(source)};
      const Judgement earlier = known_results.find_judgement(key);
      const Judgement judgement = grade(
          host, ordered, source, {.repeats_close_runs = false, .jobs = 1, .earlier = &earlier});
      known_results.store_judgement(key, judgement);
      const TestResult* failure = judgement.first_failure();
      verdict = judgement.verdict;
      if (verdict == Verdict::JE) {
        throw JudgeError(R"({} cannot be judged{} with "{}" for "{}" in line {}: {})",
                         source.file_name, failure ? " on " + failure->name : "",
                         change.mutation.after, change.mutation.before, change.mutation.line,
                         judgement.message);
      }
      lock.lock();
      // A test that has caught one mutant is likely to catch the next.
      if (failure) {
        const auto test = std::ranges::find(problem.tests, failure->name, &Test::id);
        std::rotate(problem.tests.begin(), test, test + 1);
      }
      progress("testing mutants", ++done, mutants.size());
    }
  };
  ParallelLoop::run(mutants.size(), host.jobs_for(kCompilerMemory), host.stop, work);
}

/// The joint search's inputs depend on timing, so this looks for one that depends only on the seed.
/// Inputs that broke earlier mutants are tried first, so that few new tests are needed.
Counterexample counterexample_for(const ProgramUnderTest& mutant, const Counterexample& known,
                                  const std::vector<SurvivingMutant>& earlier,
                                  const StressOptions& options) {
  DifferentialRunner runner(mutant, mutant.host.stop);
  for (const SurvivingMutant& survivor : earlier) {
    if (auto failure = runner.find_failure(survivor.failure, always_retry)) return *failure;
  }
  if (auto failure = stress(mutant, options).failure) return *failure;
  StressReport report = shrink_failure(mutant, known, options);
  confirm_answer(report.failure.value_or(known), runner.jury(), report.notes);
  return report.failure.value_or(known);
}

/// Hashes all that a search depends on, other than the program that it tries to break.
std::string hash_search(JuryPrograms& jury, const Languages& languages,
                        const StressOptions& options) {
  const Problem& problem = jury.problem();
  VerificationCache::Key parts = validation_key(jury, options.plan.group.value_or(TestSettings()));
  parts.insert(parts.end(), {hash_rules(problem, read_jury_sources(problem, languages)),
                             std::to_string(options.plan.seed), to_text(options.search_time)});
  for (const JuryRole role : {JuryRole::Generator, JuryRole::Reference}) {
    for (const auto& it : jury.all(role)) parts.push_back(it->program().key);
  }
  for (const TestRecipe& it : problem.recipes) parts.push_back(fingerprint(it));
  return disk::hash_of_list(parts);
}

}  // namespace

MutationReport run_mutation_tests(JudgeHost& host, const Problem& problem,
                                  const std::vector<Source>& solutions,
                                  const MutationOptions& options,
                                  VerificationCache& known_results) {
  JuryPrograms jury(host, problem, options.progress);
  jury.require(JuryRole::Generator, "--mutate");
  if (!problem.is_dialogue()) jury.require(JuryRole::Reference, "--mutate");
  std::vector<Mutant> mutants = mutants_of(solutions, options.max_mutants);
  grade_mutants(host, problem.with_tests(problem.tests), mutants, known_results, options.progress);
  std::erase_if(mutants, [](const Mutant& it) { return it.verdict == Verdict::CE; });

  MutationReport report{.mutants = mutants.size()};
  report.caught =
      std::erase_if(mutants, [](const Mutant& it) { return it.verdict != Verdict::AC; });
  const std::string search = hash_search(jury, host.languages, options.stress);
  ProgramSet set{host, problem, options.stress.plan.jobs};
  const auto key_of = [&](const Mutant& it) {
    return VerificationCache::Key{search, hash_source(it.source)};
  };
  std::map<const Mutant*, std::size_t> places;
  for (const Mutant& it : mutants) {
    if (known_results.find(key_of(it))) continue;
    places[&it] = set.size();
    set.programs.push_back(require_compiled(host, problem, it.source));
  }
  StressOptions shared = options.stress;
  shared.search_time *= std::ssize(set.programs);
  shared.shrink_time = {};
  shared.progress = options.progress;
  const JointReport found = find_failures(set, shared);
  if (!found.fault.empty()) throw JudgeError("{}", found.fault);
  for (const Mutant& it : mutants) {
    const auto failure = places.contains(&it) ? found.failures[places[&it]] : std::nullopt;
    if (failure) {
      report.survivors.push_back({it.change, counterexample_for(set[places[&it]], *failure,
                                                                report.survivors, options.stress)});
    } else {
      if (found.untried == 0) known_results.store(key_of(it), "unbroken");
      report.unbroken.push_back(it.change);
    }
  }
  return report;
}

}  // namespace judge
