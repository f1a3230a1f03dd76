#include "judge/authoring/verify_tests.h"

#include <algorithm>
#include <map>
#include <mutex>

#include "base/strings.h"
#include "judge/authoring/bounds.h"
#include "judge/authoring/verify_jury.h"
#include "judge/compile/jury_files.h"
#include "judge/debugging/recipe_sequence.h"
#include "judge/grading/jury_programs.h"
#include "judge/grading/parallel_loop.h"
#include "judge/grading/preparation.h"
#include "judge/grading/problem_hashes.h"
#include "judge/grading/task_types/task_type.h"
#include "judge/problem/generated_tests.h"
#include "judge/problem/test_data.h"
#include "judge/support/disk/files.h"
#include "judge/support/disk/hash.h"
#include "judge/support/error.h"
#include "judge/support/text/names.h"
#include "judge/support/text/regex.h"

namespace judge {
namespace {

struct TestFindings : Findings {
  std::string input_hash;
  std::string bounds_log;
  bool is_oracle_too_slow = false;
};

/// Checks one test. A step that has passed before, with the same programs and files, is not run.
class TestVerifier {
 public:
  /// `rules` is the hash of the limits and the checker.
  TestVerifier(JuryPrograms& jury, VerificationCache& known_results, const std::string& rules,
               const Test& test)
      : problem_(jury.problem()),
        jury_(jury),
        known_results_(known_results),
        rules_(rules),
        test_(test),
        input_(input_from(test.input, problem_)),
        hashes_(hash_test(test, problem_)) {}

  /// A test that is not chosen is only validated, since it may reach a bound of the chosen ones.
  TestFindings run(bool is_chosen) {
    result_.input_hash = hashes_.input;
    try {
      if (is_chosen) check_generated_input();
      check_validity();
      if (is_chosen &&
          !problem_.is_dialogue())  // Otherwise the reference is judged with the examples.
        problem_.package ? check_sample() : check_answer();
    } catch (const std::runtime_error& error) {
      if (is_chosen) result_.faults.emplace_back(error.what());
    }
    return result_;
  }

 private:
  std::string key_of(JuryRole role) {
    const JuryProgram* program = jury_.find(role);
    return program ? program->program().key : "";
  }

  void check_generated_input() {
    if (test_.origin != Test::Origin::Generated || problem_.package) return;
    const TestRecipe& recipe = *std::ranges::find(problem_.recipes, test_.id(), &TestRecipe::id);
    const VerificationCache::Key key = {jury_.generator_for(recipe).program().key,
                                        fingerprint(recipe), hashes_.input};
    if (known_results_.find(key) ||
        disk::hash_of(jury_.generate(test_.id(), recipe)) == hashes_.input)
      return known_results_.store(key, "");
    result_.faults.push_back(
        fmt::format("{} is not what the generator makes today; run `judge test build {}`, and "
                    "check that the generator's only randomness comes from --seed",
                    test_.id(), text::shell_quote(problem_.id)));
  }

  void check_validity() {
    VerificationCache::Key key = validation_key(jury_, test_.settings);
    key.insert(key.end(), {hashes_.input, hashes_.settings});
    result_.bounds_log = known_results_.find_or_compute(key, [&] {
      if (const auto log = log_bounds(jury_, input_, test_.settings)) return *log;
      if (const auto rejection = jury_.validate(test_.id(), input_, test_.settings))
        throw JudgeError("the validator rejects {}: {}", test_.id(), *rejection);
      return std::string();
    });
  }

  void check_sample() {
    if (!test_.answer || !test_.is_sample || !problem_.checker.is_custom()) return;
    const base::Fd answer = open_test_data(*test_.answer, problem_);
    if (jury_.describe_mismatch(input_, answer, "", answer, "", test_.settings))
      result_.notes.push_back(fmt::format(
          "the checker rejects the answer to {}, which is shown as a sample", test_.id()));
  }

  void check_answer() {
    const VerificationCache::Key key = {rules_,
                                        key_of(JuryRole::Reference),
                                        key_of(JuryRole::Oracle),
                                        hashes_.input,
                                        hashes_.answer,
                                        hashes_.settings};
    std::optional<std::string> outcome = known_results_.find(key);
    if (!outcome) {
      const OracleCheck check =
          jury_.confirm(test_.id(), input_, reference_answer(), test_.settings);
      outcome = check == OracleCheck::OracleTooSlow ? "too slow" : "";
    }
    if (result_.faults.empty()) known_results_.store(key, *outcome);
    result_.is_oracle_too_slow = outcome == "too slow";
  }

  /// Also reports if the test's own answer differs.
  base::Fd reference_answer() {
    base::Fd answer = test_.answer ? open_test_data(*test_.answer, problem_) : base::Fd();
    const JuryProgram* reference = jury_.find(JuryRole::Reference);
    if (!reference && answer) return answer;
    base::Fd output = jury_.require_answer(test_.id(), input_, test_.id() + " has no answer, so it",
                                           test_.settings);
    if (const auto mismatch = answer ? jury_.describe_mismatch(input_, answer, "the test", output,
                                                               "the reference", test_.settings)
                                     : std::nullopt) {
      result_.faults.push_back(
          fmt::format("the answer to {} is not the reference's; {}{}", test_.id(),
                      test_.origin == Test::Origin::Generated
                          ? fmt::format("run `judge test build {}`", text::shell_quote(problem_.id))
                          : "fix whichever is wrong",
                      *mismatch));
    }
    return output;
  }

  const Problem& problem_;
  JuryPrograms& jury_;
  VerificationCache& known_results_;
  const std::string& rules_;
  const Test& test_;
  sandbox::Input input_;
  TestHashes hashes_;
  TestFindings result_;
};

void note_missing_programs(const JudgeHost& host, const Problem& problem, JuryPrograms& jury,
                           Findings& findings) {
  if (problem.package) {
    const std::vector<ProgramFile> usable =
        programs_for(JuryRole::Validator, problem, host.languages);
    for (const auto& [role, code] : problem.package->programs) {
      if (role != JuryRole::Validator || base::contains(usable, code.path, &ProgramFile::path))
        continue;
      findings.notes.push_back(
          fmt::format("the input validator {} is skipped, as its language is not available",
                      code.path.filename().string()));
      findings.skipped.push_back(code.path.lexically_relative(problem.folder()));
    }
    if (!problem.package->programs.contains(JuryRole::Validator))
      findings.notes.emplace_back("there is no input validator, so inputs are not checked");
    return;
  }
  for (const auto& [role, consequence] :
       {std::pair(JuryRole::Validator, "inputs are not checked"),
        std::pair(JuryRole::Reference, "answers are not checked"),
        std::pair(JuryRole::Oracle, "nothing checks the reference"),
        std::pair(JuryRole::Generator, "stress has no new inputs")}) {
    if (jury.find(role) || (role == JuryRole::Oracle && problem.is_dialogue())) continue;
    findings.notes.push_back(fmt::format("there is no {}, so {}; {}", name_of(role), consequence,
                                         remedy_for_missing(role, problem)));
  }
}

void note_unused_programs(const Problem& problem, Findings& findings) {
  for (const std::string& name : disk::list_folder(problem.folder())) {
    const std::string stem = base::lower_ascii(fs::path(name).stem().string());
    if ((stem == "checker" && !problem.checker.is_custom()) ||
        (stem == "interactor" && !problem.interactor)) {
      findings.notes.push_back(fmt::format(
          R"({} is not used; to use it, say "{}: icpc" or "{}: testlib" in problem.yaml)", name,
          stem, stem));
    }
  }
}

void try_generators(JuryPrograms& jury, Findings& findings) try {
  const RecipeSequence recipes(jury, 0);
  for (std::size_t index = 0; index < 2 * jury.all(JuryRole::Generator).size(); ++index) {
    const TestRecipe recipe = recipes.at(index);
    const std::string flags = text::joined(recipe.arguments, " ");
    if (const auto rejection = jury.validate(flags, sandbox::Input(jury.generate(flags, recipe))))
      throw JudgeError("the validator rejects what {} makes for {}: {}",
                       jury.generator_for(recipe).name(), flags, *rejection);
  }
} catch (const JudgeError& error) {
  findings.notes.push_back(fmt::format("stress cannot use the generator: {}", error.what()));
}

/// Reports identical faults once, because a broken program gives the same error on every test.
void gather_faults(const std::vector<Test>& tests, const std::vector<TestFindings>& results,
                   Findings& findings) {
  std::map<std::string, std::size_t> index_by_wording;
  std::map<std::size_t, std::size_t> repeats_by_index;
  for (std::size_t test = 0; test < tests.size(); ++test) {
    for (const std::string& fault : results[test].faults) {
      const auto [known, is_new] = index_by_wording.emplace(
          base::replace_all(fault, tests[test].id(), ""), findings.faults.size());
      if (is_new) {
        findings.faults.push_back(fault);
      } else {
        ++repeats_by_index[known->second];
      }
    }
    std::ranges::copy(results[test].notes, std::back_inserter(findings.notes));
  }
  for (const auto& [index, repeats] : repeats_by_index)
    findings.faults[index] +=
        fmt::format("\n(the same on {})", text::counted(repeats, "more test"));
}

/// With points, an input may appear once per group. Packages often repeat one on purpose.
/// `judge test sample` copies a test that problem.yaml defines, as it cannot move it.
bool may_be_copy(const Test& sample, const Test& original) {
  return sample.is_sample && sample.origin == Test::Origin::File &&
         original.origin != Test::Origin::File;
}

void find_duplicates(const Problem& problem, const std::vector<TestFindings>& results,
                     Findings& findings) {
  std::map<std::string, std::string> by_input;
  for (std::size_t index = 0; index < problem.tests.size(); ++index) {
    const Test& test = problem.tests[index];
    if (!test.settings.arguments.empty() || !test.settings.files.empty()) continue;
    const std::string scope = problem.scoring.empty() && !problem.package ? "" : test.group;
    const auto [first, is_new] = by_input.emplace(scope + results[index].input_hash, test.id());
    if (is_new) continue;
    if (const Test& twin = problem.find_test(first->second);
        may_be_copy(test, twin) || may_be_copy(twin, test))
      continue;
    (problem.package ? findings.notes : findings.faults)
        .push_back(fmt::format("{} is a duplicate of {}; remove one", test.id(), first->second));
  }
}

void note_spacing(const Problem& problem, Findings& findings) {
  if (const Test* test = find_spaced_answer(problem)) {
    findings.notes.push_back(fmt::format(
        R"(the answer to {} is laid out with blanks, which the token checker ignores; if they matter, set "checker: lines")",
        test->id()));
  }
}

/// Reports generated tests whose entries have since been removed from problem.yaml.
void find_stale_generated_tests(const Problem& problem, Findings& findings) {
  for (const auto& [id, hashes] : read_generated_tests(problem)) {
    if (base::contains(problem.recipes, id, &TestRecipe::id) ||
        !fs::exists(problem.test_folder / (id + ".in")))
      continue;
    findings.faults.push_back(
        fmt::format("{} is no longer in problem.yaml; run `judge test build {}`", id,
                    text::shell_quote(problem.id)));
  }
}

}  // namespace

const Test* find_spaced_answer(const Problem& problem) {
  if (problem.checker.kind != Checker::Kind::Tokens || problem.is_dialogue() || problem.package)
    return nullptr;
  const text::Regex spaced(R"(^ +\S|\S  +\S)");
  const auto found = std::ranges::find_if(problem.tests, [&](const Test& it) {
    return it.answer &&
           spaced.find(open_test_data(*it.answer, problem).reopen().read(base::kib(4)));
  });
  return found == problem.tests.end() ? nullptr : &*found;
}

Findings verify_tests(JudgeHost& host, const Problem& problem,
                      const std::optional<std::string>& group, VerificationCache& known_results,
                      const Progress& progress) {
  Findings findings;
  JuryPrograms jury(host, problem, progress);
  std::vector<JuryRole> roles(kJuryRoles.begin(), kJuryRoles.end());
  if (problem.package) std::erase(roles, JuryRole::Reference);
  jury.prepare(roles);
  const JurySources checkers = read_jury_sources(problem, host.languages);
  const std::string rules = hash_rules(problem, checkers);
  make_task_type(host, problem, checkers);  // They must compile.
  note_missing_programs(host, problem, jury, findings);
  if (!problem.package) note_unused_programs(problem, findings);
  note_spacing(problem, findings);
  try_generators(jury, findings);
  if (!problem.package) find_stale_generated_tests(problem, findings);

  const std::vector<Test>& tests = problem.tests;
  std::vector<TestFindings> results(tests.size());
  std::mutex mutex;
  std::size_t done = 0;
  const auto work = [&](ParallelLoop::Worker& worker) {
    JuryPrograms own_jury(host, problem, ignore_progress);
    while (const auto index = worker.next()) {
      const Test& test = tests[*index];
      results[*index] =
          TestVerifier(own_jury, known_results, rules, test).run(!group || test.group == group);
      const std::scoped_lock lock(mutex);
      progress("checking tests", ++done, tests.size());
    }
  };
  ParallelLoop::run(tests.size(), host.jobs_for(problem.limits.memory), host.stop, work);

  gather_faults(tests, results, findings);
  const bool are_tests_sound = findings.faults.empty();
  run_validator_tests(jury, findings);
  find_duplicates(problem, results, findings);
  if (are_tests_sound) {
    progress("checking the validator and the checker", 0, 0);
    try_bad_files(jury, findings);
    const auto logs = base::map_to_vector(results, &TestFindings::bounds_log);
    findings.bounds = find_unreached_bounds(jury, logs, known_results);
    if (jury.find(JuryRole::Validator) && !problem.is_icpc_package())
      std::ranges::copy(note_unknown_bounds(logs), std::back_inserter(findings.notes));
  }

  std::erase_if(findings.bounds, [&](const UnreachedBound& it) {
    return group && !it.group.empty() && it.group != group;
  });
  for (const UnreachedBound& it : findings.bounds)
    (it.reason.empty() ? findings.warnings : findings.notes).push_back(describe(it));
  if (const auto count = std::ranges::count_if(results, &TestFindings::is_oracle_too_slow)) {
    findings.notes.push_back(fmt::format("the oracle was too slow to confirm {}",
                                         text::counted(static_cast<std::size_t>(count), "answer")));
  }
  return findings;
}

}  // namespace judge
