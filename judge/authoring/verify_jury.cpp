#include "judge/authoring/verify_jury.h"

#include <fmt/format.h>

#include <string>
#include <utility>
#include <vector>

#include "base/strings.h"
#include "judge/grading/preparation.h"
#include "judge/problem/examples.h"
#include "judge/problem/test_data.h"
#include "judge/support/error.h"

namespace judge {
namespace {

void run_declared_test(JuryPrograms& jury, const ValidatorTest& it, Findings& findings) {
  const Problem& problem = jury.problem();
  const auto& [test, output, is_valid] = it;
  // A bad input is given as it is, since its fault may be one that the conversion would mend.
  if (!output) {
    const sandbox::Input input =
        problem.package ? input_from(test.input, problem)
                        : sandbox::Input(base::Fd::open(std::get<fs::path>(test.input)));
    if (jury.find(JuryRole::Validator) && !jury.validate(test.id(), input, test.settings))
      findings.faults.push_back(fmt::format("no input validator rejects {}", test.id()));
  } else if (!fs::exists(*output) || (!test.answer && problem.package)) {
    findings.faults.push_back(fmt::format("{} needs both an .ans and an .out", test.id()));
  } else if (!problem.is_dialogue()) {
    const sandbox::Input input = input_from(test.input, problem);
    const base::Fd answer =
        test.answer ? open_test_data(*test.answer, problem)
                    : jury.require_answer(test.id(), input, test.id() + " has no answer, so it",
                                          test.settings);
    const bool passes =
        !jury.describe_mismatch(input, answer, "", base::Fd::open(*output), "", test.settings);
    if (passes != is_valid)
      findings.faults.push_back(
          fmt::format("the output validator {} {}", passes ? "accepts" : "rejects", test.id()));
  }
}

/// Returns malformed copies of `text`, each with words that describe it.
std::vector<std::pair<std::string, std::string>> malformed_copies(const std::string& text) {
  std::vector<std::pair<std::string, std::string>> copies = {
      {"with extra text at its end", text + "extra 7\n"}};
  const std::size_t last = text.find_last_of(" \n", text.find_last_not_of(" \n"));
  if (!base::trim(text).empty()) copies.emplace_back("with nothing left of it", "");
  if (last != std::string::npos && copies.size() > 1)
    copies.emplace_back("without its last word", text.substr(0, last) + "\n");
  return copies;
}

/// These are warnings, because a format may allow such an input.
void try_bad_inputs(JuryPrograms& jury, const Test& test, Findings& findings) {
  if (!jury.find(JuryRole::Validator)) return;
  for (const auto& [how, text] :
       malformed_copies(open_test_data(test.input, jury.problem()).reopen().read())) {
    try {
      if (!jury.validate(test.id(), sandbox::Input(text), test.settings))
        findings.warnings.push_back(fmt::format(
            "the validator accepts the input of {} {}; make it read the whole input, up to its end",
            test.id(), how));
    } catch (const JudgeError&) {
      continue;  // A validator that crashes has not let the input in.
    }
  }
}

void try_bad_outputs(JuryPrograms& jury, const Test& test, Findings& findings) {
  const Problem& problem = jury.problem();
  if (!problem.checker.is_custom() || problem.is_dialogue()) return;
  const sandbox::Input input = input_from(test.input, problem);
  const base::Fd answer = test.answer ? open_test_data(*test.answer, problem)
                                      : jury.answer_to(test.id(), input, test.settings);
  if (!answer) return;
  for (const auto& [how, text] : malformed_copies(answer.reopen().read())) {
    const std::string subject = fmt::format("the answer to {} {}", test.id(), how);
    try {
      if (!jury.describe_mismatch(input, answer, "", sandbox::Input(text).file(), "",
                                  test.settings))
        (text.empty() && !problem.package ? findings.faults : findings.warnings)
            .push_back(
                fmt::format("the checker accepts {}; make it reject such an output", subject));
    } catch (const JudgeError& error) {
      findings.warnings.push_back(
          fmt::format("a submission would get JE for printing {}: {}", subject, error.what()));
    }
  }
}

}  // namespace

void run_validator_tests(JuryPrograms& jury, Findings& findings) {
  for (const ValidatorTest& it : validator_tests_of(jury.problem()))
    run_declared_test(jury, it, findings);
}

void try_bad_files(JuryPrograms& jury, Findings& findings) {
  const Problem& problem = jury.problem();
  if (problem.tests.empty()) return;
  try_bad_inputs(jury, problem.tests[0], findings);
  try_bad_outputs(jury, problem.tests[0], findings);
}

}  // namespace judge
