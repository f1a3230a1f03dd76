#include "judge/authoring/own_input.h"

#include "judge/authoring/panel.h"
#include "judge/disk/content.h"
#include "judge/grading/answers.h"
#include "judge/program/roles.h"

namespace judge {

OwnInput own_input(Site& site, const Problem& problem, std::string input,
                   const Progress& progress) {
  Test test{.group = "try", .name = "input", .input = std::move(input)};
  if (!problem.tests.empty()) test.settings = problem.tests.back().settings;
  if (problem.needs_reference() && !has_program(Role::Reference, problem, site.languages))
    return {test, "the problem has no reference"};

  Panel panel(site, problem, progress);
  if (!panel.objection_to("the input", input_from(test.input, problem), test.settings))
    return {test};
  const sandbox::Input tidy(disk::without_trailing_blanks(test.input, problem));
  if (const auto objection = panel.objection_to("the input", tidy, test.settings))
    return {test, "the validator rejects the input: " + *objection};
  test.input = tidy.file().reopen().read();
  return {test};
}

}  // namespace judge
