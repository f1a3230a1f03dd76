#include "judge/debugging/custom_input.h"

#include "judge/compile/jury_files.h"
#include "judge/grading/jury_programs.h"
#include "judge/grading/preparation.h"
#include "judge/problem/test_data.h"

namespace judge {

CustomInput prepare_custom_input(JudgeHost& host, const Problem& problem, std::string input,
                                 const Progress& progress) {
  Test test{.group = "try", .name = "input", .is_sample = true, .input = std::move(input)};
  if (!problem.tests.empty()) test.settings = problem.tests.back().settings;
  if (problem.needs_reference() && !has_program(JuryRole::Reference, problem, host.languages))
    return {test, "the problem has no reference"};

  JuryPrograms jury(host, problem, progress);
  if (!jury.validate("the input", input_from(test.input, problem), test.settings)) return {test};
  const sandbox::Input tidy(open_trimmed_test_data(test.input, problem));
  if (const auto rejection = jury.validate("the input", tidy, test.settings))
    return {test, "the validator rejects the input: " + *rejection};
  test.input = tidy.file().reopen().read();
  return {test};
}

}  // namespace judge
