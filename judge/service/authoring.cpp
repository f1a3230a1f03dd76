#include "judge/service/authoring.h"

#include "judge/authoring/add_test.h"
#include "judge/authoring/build_tests.h"
#include "judge/authoring/export/export.h"
#include "judge/authoring/mutation_testing.h"
#include "judge/authoring/scaffold.h"
#include "judge/authoring/test_transaction.h"
#include "judge/authoring/verify.h"
#include "judge/compile/jury_files.h"
#include "judge/service/installation.h"
#include "judge/service/lookup.h"
#include "judge/support/text/utf8.h"

namespace judge {
namespace {

MutationReport test_mutants(Caller& caller, const VerifyResult& verified,
                            const MutationOptions& options) try {
  return run_mutation_tests(
      caller.service.host(), verified.problem,
      accepted_sources(verified.verification, verified.problem, caller.service.languages()),
      options);
} catch (const InputError& error) {
  caller.service.settings.report("note", error.what());
  return {};
}

void require_editable(Caller& caller, const std::string& problem) {
  caller.access.require_staff();
  if (caller.service.is_serving()) load_problem(caller, problem);  // It refuses a path.
}

}  // namespace

Workspace create_workspace(Caller& caller, const fs::path& folder, bool is_empty) {
  caller.access.require_owner();
  return init_workspace(folder, built_in_problems(), is_empty);
}

fs::path remove_problem(Caller& caller, const std::string& id) {
  caller.access.require_owner();
  const std::string name = text::to_nfc(id);
  for (const Course course = caller.service.course(); const Assignment& it : course.assignments) {
    if (it.find(name))
      throw InputError("{} is a problem of the assignment {}; take it out of that first", name,
                       it.id);
  }
  for (const Course course = caller.service.course(); const Contest& it : course.contests) {
    if (it.find(name))
      throw InputError("{} is a problem of the contest {}; take it out of that first", name, it.id);
  }
  return remove_problem(caller.service.workspace(), name);
}

std::vector<fs::path> create_problem(Caller& caller, const std::string& id) {
  caller.access.require_owner();
  const Workspace scaffold(built_in_problems().root() / "scaffold");
  return new_problem(caller.service.host(), caller.service.problems(), scaffold, id,
                     caller.progress);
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

void require_can_keep(Caller& caller, const Problem& problem, const KeepFailures& keep) {
  if (keep.group && !keep.is_wanted)
    throw InputError("--group says where --add puts a test; give both, or neither");
  if (!keep.is_wanted) return;
  require_writable(problem);
  group_for_new_test(problem, keep.group);
  if (problem.needs_reference() &&
      !has_program(JuryRole::Reference, problem, caller.service.languages()))
    throw InputError("--add needs a reference; {}",
                     remedy_for_missing(JuryRole::Reference, problem));
}

NewTest as_new_test(const Counterexample& failure, const std::string& name) {
  return {.origin = "the failing input",
          .input = failure.input,
          .answer = failure.answer,
          .suggested_name = name};
}

VerifyResult verify_problem(Caller& caller, const std::string& name,
                            std::optional<MutationOptions> mutation, const KeepFailures& keep,
                            const std::function<void(const VerifyResult&)>& on_verified) {
  caller.access.require_owner();
  VerifyResult result{name, {.id = name}};
  try {
    result.problem = *load_problem(caller, name);
  } catch (const InputError& error) {
    result.verification.faults.emplace_back(error.what());
  }
  if (result.verification.faults.empty()) {
    require_can_keep(caller, result.problem, keep);
    result.verification = verify(caller.service.host(), result.problem, caller.progress);
  }
  on_verified(result);
  if (!mutation) return result;

  mutation->progress = caller.progress;
  std::vector<NewTest> tests;
  std::set<std::string> inputs;
  for (const SurvivingMutant& it :
       result.mutation.emplace(test_mutants(caller, result, *mutation)).survivors) {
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
