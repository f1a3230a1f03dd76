#include "judge/debugging/differential_runner.h"

#include <algorithm>

#include "judge/compile/solution.h"
#include "judge/grading/preparation.h"
#include "judge/problem/test_data.h"
#include "judge/support/disk/hash.h"
#include "judge/support/error.h"

namespace judge {
namespace {

/// How much of a failing output is kept. It is far more than a shrunk input gives.
constexpr Bytes kTranscript = base::mib(1);

/// Returns a crash message without the exception's details, which vary with the input.
std::string_view kind_of_crash(std::string_view message) {
  const std::size_t name = std::min(message.find("Error"), message.rfind("Exception"));
  return message.substr(0, message.find(':', name));
}

}  // namespace

TestInput test_input_from(const Test& test, const Problem& problem) {
  const auto text_of = [&](const TestData& content) {
    return open_test_data(content, problem).reopen().read();
  };
  return {"the test " + test.id(), text_of(test.input),
          test.answer ? std::optional(text_of(*test.answer)) : std::nullopt, test.settings};
}

Program require_compiled(JudgeHost& host, const Problem& problem, const Source& source) {
  auto built = host.builder.build(as_solution(source, problem, host.languages));
  if (const auto* error = std::get_if<CompileError>(&built)) {
    throw InputError("{} does not compile; fix that first:\n{}", source.file_name, error->message);
  }
  return std::get<Program>(std::move(built));
}

DifferentialRunner::DifferentialRunner(const ProgramUnderTest& under_test, std::stop_token stop)
    : secret_inputs_(under_test.secret_inputs),
      jury_(under_test.host, under_test.problem, ignore_progress),
      checkers_(read_jury_sources(under_test.problem, under_test.host.languages)),
      settings_{under_test.host, under_test.problem, under_test.program, checkers_, kTranscript},
      runner_(settings_, std::move(stop)) {}

Counterexample DifferentialRunner::run(TestInput test_input, const BeforeRerun& before_rerun) {
  base::Fd answer;
  if (!test_input.answer)
    answer = jury_.answer_to(test_input.origin, input_from(test_input.input, settings_.problem),
                             test_input.settings);
  if (answer) {
    if (answer.size() > settings_.spec.limits.output) {
      throw JudgeError("the answer to {} is larger than the output limit of {}; raise that limit",
                       test_input.origin, to_text(settings_.spec.limits.output));
    }
    test_input.answer = answer.reopen().read();
  }
  TestResult result = run_with_reruns(
      std::bind_front(&TestRunner::attempt, &runner_),
      {.input = test_input.input, .answer = test_input.answer, .settings = test_input.settings},
      before_rerun);
  if (result.verdict == Verdict::JE) throw JudgeError("{}", result.message);
  result.name = test_input.origin;
  return {std::move(test_input), std::move(result)};
}

std::optional<Counterexample> DifferentialRunner::find_failure(TestInput test_input,
                                                               const BeforeRerun& before_rerun) {
  Counterexample it = run(std::move(test_input), before_rerun);
  if (it.result.verdict == Verdict::AC ||
      (!secret_inputs_.empty() &&
       secret_inputs_.contains(disk::hash_of(open_trimmed_test_data(it.input, settings_.problem)))))
    return std::nullopt;
  return it;
}

bool are_alike(const TestResult& a, const TestResult& b) {
  return a.verdict == b.verdict &&
         (a.verdict != Verdict::RTE || kind_of_crash(a.message) == kind_of_crash(b.message));
}

}  // namespace judge
