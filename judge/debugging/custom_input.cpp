#include "judge/debugging/custom_input.h"

#include <set>

#include "judge/compile/jury_files.h"
#include "judge/grading/jury_programs.h"
#include "judge/grading/preparation.h"
#include "judge/problem/test_data.h"

namespace judge {
namespace {

/// Returns the validator's reason for rejecting the test. Its blanks are trimmed if that helps.
std::optional<std::string> validate_or_trim(JuryPrograms& jury, Test& test) {
  if (!jury.validate("the input", input_from(test.input, jury.problem()), test.settings))
    return std::nullopt;
  const sandbox::Input trimmed(open_trimmed_test_data(test.input, jury.problem()));
  auto rejection = jury.validate("the input", trimmed, test.settings);
  if (!rejection) test.input = trimmed.file().reopen().read();
  return rejection;
}

}  // namespace

CustomInput prepare_custom_input(JudgeHost& host, const Problem& problem, std::string input,
                                 const Progress& progress) {
  Test test{.group = "try", .name = "input", .is_sample = true, .input = std::move(input)};
  if (!problem.tests.empty()) test.settings = problem.tests.back().settings;
  if (problem.needs_reference() && !has_program(JuryRole::Reference, problem, host.languages))
    return {test, "the problem has no reference"};

  JuryPrograms jury(host, problem, progress);
  const auto rejection = validate_or_trim(jury, test);
  if (!rejection) return {test};
  // The last group usually has the widest limits, but those of any group will do.
  for (std::set<std::string> tried; const Test& other : problem.tests) {
    Test alike = test;
    alike.settings = other.settings;
    if (other.settings.validator_arguments != test.settings.validator_arguments &&
        tried.insert(other.group).second && !validate_or_trim(jury, alike))
      return {alike};
  }
  return {test, "the validator rejects the input: " + *rejection};
}

}  // namespace judge
