#include "judge/service/authoring.h"

#include <algorithm>

#include "judge/authoring/add_test.h"
#include "judge/authoring/build_tests.h"
#include "judge/authoring/draft_workspace.h"
#include "judge/authoring/export/export.h"
#include "judge/authoring/import/find_problems.h"
#include "judge/authoring/import/import.h"
#include "judge/authoring/init_workspace.h"
#include "judge/authoring/mutation_testing.h"
#include "judge/authoring/new_problem.h"
#include "judge/authoring/remove_problem.h"
#include "judge/authoring/test_transaction.h"
#include "judge/authoring/verification_cache.h"
#include "judge/authoring/verify.h"
#include "judge/compile/jury_files.h"
#include "judge/service/installation.h"
#include "judge/service/lookup.h"
#include "judge/support/text/utf8.h"

namespace judge {
namespace {

MutationReport test_mutants(Caller& caller, const VerifyResult& verified,
                            const MutationOptions& options, VerificationCache& known_results) try {
  if (verified.problem.is_output_only)
    throw InputError("{} takes outputs, so there is no program to mutate", verified.name);
  return run_mutation_tests(
      caller.service.host(), verified.problem,
      accepted_sources(verified.verification, verified.problem, caller.service.languages()),
      options, known_results);
} catch (const InputError& error) {
  caller.service.settings.report("note", error.what());
  return {};
}

void require_editable(Caller& caller, const std::string& problem) {
  caller.access.require_staff();
  if (caller.service.is_serving()) load_problem(caller, problem);  // It refuses a path.
}

}  // namespace

Workspace create_workspace(Caller& caller, const fs::path& folder, StartingProblems problems) {
  caller.access.require_owner();
  const Workspace model = built_in_problems();
  std::vector<std::string> ids = model.problem_ids();
  std::erase_if(ids, [&](const std::string& id) {
    return problems == StartingProblems::None ||
           (problems == StartingProblems::Ladders && !id.starts_with("ladder-"));
  });
  return init_workspace(folder, model, ids);
}

fs::path remove_problem(Caller& caller, const std::string& id) {
  caller.access.require_owner();
  const std::string name = text::to_nfc(id);
  const Course course = caller.service.course();
  for (const Assignment& it : course.assignments) {
    if (it.find(name))
      throw InputError("{} is a problem of the assignment {}; take it out of that first", name,
                       it.id);
  }
  for (const Contest& it : course.contests) {
    if (it.find(name))
      throw InputError("{} is a problem of the contest {}; take it out of that first", name, it.id);
  }
  return remove_problem(caller.service.workspace(), name);
}

CreatedProblem create_problem(Caller& caller, NewProblem request) {
  caller.access.require_owner();
  request.id = text::to_nfc(request.id);
  return new_problem(caller.service.host(), caller.service.workspace(), built_in_problems(),
                     request, caller.progress);
}

void require_can_import(Caller& caller, const ImportOptions& options) {
  caller.access.require_owner();
  require_can_create(caller.service.workspace(), options.id.value_or("problem"));
}

ImportedProblem import_problem(Caller& caller, const std::string& origin,
                               const std::function<ProblemDraft()>& read,
                               const ImportOptions& options) {
  require_can_import(caller, options);
  caller.progress("importing", 0, 0);
  return import_problem(caller.service.host(), caller.service.workspace(), origin, read, options);
}

void import_problems(Caller& caller, const std::vector<std::string>& paths,
                     const ImportOptions& options,
                     const std::function<void(const ImportedProblem&)>& on_result) {
  require_can_import(caller, options);
  for (const std::string& path : paths) {
    find_problems(caller.service.host(), path, caller.progress,
                  [&](const std::string& origin, const auto& read) {
                    on_result(import_problem(caller, origin, read, options));
                  });
  }
}

std::vector<AddedTest> add_tests(Caller& caller, const std::string& problem,
                                 const std::optional<std::string>& group,
                                 const std::vector<NewTest>& tests) {
  require_editable(caller, problem);
  std::vector<AddedTest> added;
  run_in_turn(caller, [&](auto) {
    added = add_tests(caller.service.host(), caller.service.problems(), problem, group, tests,
                      caller.progress);
  });
  return added;
}

std::vector<std::string> remove_tests(Caller& caller, const std::string& problem,
                                      const std::vector<std::string>& names) {
  require_editable(caller, problem);
  if (names.empty())
    throw InputError("name the tests to remove; `judge test list {}` shows them",
                     text::shell_quote(problem));
  return remove_tests(caller.service.problems(), problem, names);
}

std::string make_sample(Caller& caller, const std::string& problem, const std::string& name) {
  require_editable(caller, problem);
  return make_sample(caller.service.problems(), problem, name);
}

BuildReport build_tests(Caller& caller, const std::string& problem) {
  caller.access.require_owner();
  return build_tests(caller.service.host(), caller.service.problems(), problem, caller.progress);
}

std::optional<TestSettings> group_to_search(Caller& caller, const Problem& problem,
                                            const KeepFailures& keep) {
  if (!keep.is_wanted && !keep.group) return std::nullopt;
  if (keep.is_wanted) require_writable(problem);
  const std::string group = group_for_new_test(problem, keep.group);
  if (keep.is_wanted && problem.needs_reference() &&
      !has_program(JuryRole::Reference, problem, caller.service.languages()))
    throw InputError("--add needs a reference; {}",
                     remedy_for_missing(JuryRole::Reference, problem));
  const auto test = std::ranges::find(problem.tests, group, &Test::group);
  if (test != problem.tests.end() && keep.group) return test->settings;
  const TestSettings settings = problem.settings_of(group);
  return keep.group || !settings.validator_arguments.empty() ? std::optional(settings)
                                                             : std::nullopt;
}

NewTest as_new_test(const Counterexample& failure, const std::string& name) {
  return {.origin = "the failing input",
          .input = failure.input,
          .answer = failure.answer,
          .suggested_name = name};
}

VerifyResult verify_problem(Caller& caller, const std::string& name, const VerifyOptions& options,
                            std::optional<MutationOptions> mutation, const KeepFailures& keep,
                            const std::function<void(const VerifyResult&)>& on_verified) {
  caller.access.require_owner();
  VerifyResult result{name, {.id = name}};
  try {
    result.problem = *load_problem(caller, name);
  } catch (const InputError& error) {
    result.verification.faults.emplace_back(error.what());
  }
  VerificationCache known_results(caller.service.host().cache, result.problem, options.is_fresh);
  if (result.verification.faults.empty()) {
    const auto group = group_to_search(caller, result.problem, keep);
    if (mutation) mutation->stress.plan.group = group;
    result.verification =
        verify(caller.service.host(), result.problem, options, known_results, caller.progress);
  }
  if (options.group)
    std::erase_if(result.problem.tests, [&](const Test& it) { return it.group != options.group; });
  on_verified(result);
  if (!mutation) return result;

  mutation->progress = caller.progress;
  std::vector<NewTest> tests;
  std::set<std::string> inputs;
  for (const SurvivingMutant& it :
       result.mutation.emplace(test_mutants(caller, result, *mutation, known_results)).survivors) {
    if (inputs.insert(it.failure.input).second) tests.push_back(as_new_test(it.failure, "mutant"));
  }
  if (keep.is_wanted && !tests.empty())
    result.added = add_tests(caller, result.problem.id, keep.group, tests);
  return result;
}

ExportResult export_package(Caller& caller, const std::string& name,
                            const std::optional<std::string>& path) {
  caller.access.require_owner();
  if (path == "") throw InputError("--output is empty; name a folder or a .zip");
  const ProblemSnapshot problem = load_problem(caller, name);
  const std::string target = path.value_or(short_name(*problem));
  return {export_problem(caller.service.host(), *problem, target, caller.progress), problem->id,
          target};
}

}  // namespace judge
