#include "judge/authoring/verify_tests.h"

#include <algorithm>
#include <map>
#include <mutex>

#include "base/strings.h"
#include "judge/compile/jury_files.h"
#include "judge/grading/jury_programs.h"
#include "judge/grading/parallel_loop.h"
#include "judge/grading/preparation.h"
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
  bool is_oracle_too_slow = false;
};

void check_generated_input(const Problem& problem, JuryPrograms& jury, const Test& test,
                           TestFindings& result) {
  if (test.origin != Test::Origin::Generated || problem.package) return;
  const TestRecipe& recipe = *std::ranges::find(problem.recipes, test.id(), &TestRecipe::id);
  const base::Fd fresh = jury.generate(test.id(), recipe.arguments, test.id());
  if (disk::hash_of(fresh) == result.input_hash) return;
  result.faults.push_back(
      fmt::format("{} is not what the generator makes today; run `judge test build {}`, and "
                  "check that the generator's only randomness comes from --seed",
                  test.id(), text::shell_quote(problem.id)));
}

void check_answer(const Problem& problem, JuryPrograms& jury, const Test& test,
                  const sandbox::Input& input, TestFindings& result) {
  if (problem.is_dialogue()) return;  // The reference is judged with the example submissions.
  base::Fd answer = test.answer ? open_test_data(*test.answer, problem) : base::Fd();
  if (problem.package) {
    const bool must_pass = answer && test.is_sample && problem.checker.is_custom();
    if (must_pass && jury.describe_mismatch(input, answer, "", answer, "", test.settings)) {
      result.notes.push_back(fmt::format(
          "the checker rejects the answer to {}, which is shown as a sample", test.id()));
    }
    return;
  }
  if (JuryProgram* reference = jury.find(JuryRole::Reference)) {
    base::Fd reference_output = reference->output_for(test.id(), input);
    if (const auto mismatch = answer ? jury.describe_mismatch(input, answer, "the test",
                                                              reference_output, "the reference")
                                     : std::nullopt) {
      result.faults.push_back(
          fmt::format("the answer to {} is not the reference's; {}{}", test.id(),
                      test.origin == Test::Origin::Generated
                          ? fmt::format("run `judge test build {}`", text::shell_quote(problem.id))
                          : "fix whichever is wrong",
                      *mismatch));
    }
    answer = std::move(reference_output);
  }
  if (!answer) answer = jury.require_answer(test.id(), input, test.id() + " has no answer, so it");
  result.is_oracle_too_slow = jury.confirm(test.id(), input, answer) == OracleCheck::OracleTooSlow;
}

TestFindings verify_test(const Problem& problem, JuryPrograms& jury, const Test& test) {
  const sandbox::Input input = input_from(test.input, problem);
  TestFindings result{{}, disk::hash_of(input.file())};
  try {
    check_generated_input(problem, jury, test, result);
    if (const auto rejection = jury.validate(test.id(), input, test.settings)) {
      result.faults.push_back(fmt::format("the validator rejects {}: {}", test.id(), *rejection));
    } else {
      check_answer(problem, jury, test, input, result);
    }
  } catch (const std::runtime_error& error) {
    result.faults.emplace_back(error.what());
  }
  return result;
}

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

void try_generator(JuryPrograms& jury, Findings& findings) {
  JuryProgram* generator = jury.find(JuryRole::Generator);
  if (!generator) return;
  for (const char* size : {"1", "100"}) {
    const JuryProgram::Result result =
        generator->run(sandbox::Input(), {"--seed", "1", "--size", size});
    try {
      const auto rejection = result.failure.empty()
                                 ? jury.validate("its input", sandbox::Input(result.output))
                                 : result.failure;
      if (rejection) throw JudgeError("{}", *rejection);
    } catch (const JudgeError& error) {
      findings.notes.push_back(fmt::format(
          "stress cannot use the generator, which makes no valid input for --size {}: {}", size,
          error.what()));
      return;
    }
  }
}

/// Checks that the validators accept and reject the package's validator tests as they should.
void run_validator_tests(const Problem& problem, JuryPrograms& jury, Findings& findings) {
  if (!problem.package) return;
  for (const auto& [test, output, is_valid] : problem.package->validator_tests) {
    const sandbox::Input input = input_from(test.input, problem);
    if (!output) {
      if (jury.find(JuryRole::Validator) && !jury.validate(test.id(), input, test.settings))
        findings.faults.push_back(fmt::format("no input validator rejects {}", test.id()));
    } else if (!test.answer || !fs::exists(*output)) {
      findings.faults.push_back(fmt::format("{} needs both an .ans and an .out", test.id()));
    } else if (!problem.is_dialogue()) {
      const bool passes = !jury.describe_mismatch(input, open_test_data(*test.answer, problem), "",
                                                  base::Fd::open(*output), "", test.settings);
      if (passes != is_valid)
        findings.faults.push_back(
            fmt::format("the output validator {} {}", passes ? "accepts" : "rejects", test.id()));
    }
  }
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
void find_duplicates(const Problem& problem, const std::vector<TestFindings>& results,
                     Findings& findings) {
  std::map<std::string, std::string> by_input;
  for (std::size_t index = 0; index < problem.tests.size(); ++index) {
    const Test& test = problem.tests[index];
    if (!test.settings.arguments.empty() || !test.settings.files.empty()) continue;
    const std::string scope = problem.scoring.empty() && !problem.package ? "" : test.group;
    const auto [first, is_new] = by_input.emplace(scope + results[index].input_hash, test.id());
    // A sample may be a copy of a test that problem.yaml defines.
    if (is_new || (test.origin != Test::Origin::File &&
                   problem.find_test(first->second).origin == Test::Origin::File &&
                   problem.find_test(first->second).is_sample))
      continue;
    (problem.package ? findings.notes : findings.faults)
        .push_back(fmt::format("{} is a duplicate of {}; remove one", test.id(), first->second));
  }
}

/// The token checker cannot tell a picture that is drawn with blanks from one that is not.
void note_spacing(const Problem& problem, Findings& findings) {
  if (problem.checker.kind != Checker::Kind::Tokens || problem.is_dialogue() || problem.package)
    return;
  const text::Regex spaced(R"(^ +\S|\S  +\S)");
  for (const Test& test : problem.tests) {
    if (!test.answer ||
        !spaced.find(open_test_data(*test.answer, problem).reopen().read(base::kib(4))))
      continue;
    findings.notes.push_back(fmt::format(
        R"(the answer to {} is laid out with blanks, which the token checker ignores; if they matter, set "checker: lines")",
        test.id()));
    return;
  }
}

/// Reports generated tests whose entries have since been removed from problem.yaml.
void find_stale_generated_tests(const Problem& problem, Findings& findings) {
  const GeneratedTests generated = read_generated_tests(problem);
  for (const Test& test : problem.tests) {
    if (test.origin != Test::Origin::File || !generated.contains(test.id())) continue;
    findings.faults.push_back(
        fmt::format("{} is no longer in problem.yaml; run `judge test build {}`", test.id(),
                    text::shell_quote(problem.id)));
  }
}

}  // namespace

Findings verify_tests(JudgeHost& host, const Problem& problem, const Progress& progress) {
  Findings findings;
  JuryPrograms jury(host, problem, progress);
  std::vector<JuryRole> roles(kJuryRoles.begin(), kJuryRoles.end());
  if (problem.package) std::erase(roles, JuryRole::Reference);
  jury.prepare(roles);
  make_task_type(host, problem, read_jury_sources(problem, host.languages));  // They must compile.
  note_missing_programs(host, problem, jury, findings);
  if (!problem.package) note_unused_programs(problem, findings);
  note_spacing(problem, findings);
  try_generator(jury, findings);
  run_validator_tests(problem, jury, findings);
  if (!problem.package) find_stale_generated_tests(problem, findings);

  const std::vector<Test>& tests = problem.tests;
  std::vector<TestFindings> results(tests.size());
  std::mutex mutex;
  std::size_t done = 0;
  const auto work = [&](ParallelLoop::Worker& worker) {
    JuryPrograms own_jury(host, problem, ignore_progress);
    while (const auto index = worker.next()) {
      results[*index] = verify_test(problem, own_jury, tests[*index]);
      const std::scoped_lock lock(mutex);
      progress("checking tests", ++done, tests.size());
    }
  };
  ParallelLoop::run(tests.size(), host.jobs_for(problem.limits.memory), host.stop, work);

  gather_faults(tests, results, findings);
  find_duplicates(problem, results, findings);
  if (const auto count = std::ranges::count_if(results, &TestFindings::is_oracle_too_slow)) {
    findings.notes.push_back(fmt::format("the oracle was too slow to confirm {}",
                                         text::counted(static_cast<std::size_t>(count), "answer")));
  }
  return findings;
}

}  // namespace judge
