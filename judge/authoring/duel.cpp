#include "judge/authoring/duel.h"

#include <algorithm>

#include "judge/disk/content.h"
#include "judge/grading/answers.h"
#include "judge/model/error.h"
#include "judge/program/solution.h"

namespace judge {
namespace {

/// Of a failing output; far more than a shrunk input gives.
constexpr Bytes kTranscript = base::mib(1);

Examiner::Brief brief_for(const Contender& it) {
  Examiner::Brief brief(it.site, it.problem, it.program);
  brief.transcript = kTranscript;
  return brief;
}

/// Without what an exception says about the values at hand.
std::string_view kind_of_crash(std::string_view message) {
  const std::size_t name = std::min(message.find("Error"), message.rfind("Exception"));
  return message.substr(0, message.find(':', name));
}

}  // namespace

Trial trial_from(const Test& test, const Problem& problem) {
  const auto text_of = [&](const Content& content) {
    return disk::open_content(content, problem).reopen().read();
  };
  return {"the test " + test.id(), text_of(test.input),
          test.answer ? std::optional(text_of(*test.answer)) : std::nullopt, test.settings};
}

Program require_compiled(Site& site, const Problem& problem, const Source& source) {
  auto built = site.builder.build(as_solution(source, problem, site.languages));
  if (const auto* error = std::get_if<CompileError>(&built)) {
    throw InputError("{} does not compile; mend that first:\n{}", source.file_name, error->message);
  }
  return std::get<Program>(std::move(built));
}

Duel::Duel(const Contender& contender, std::stop_token stop)
    : panel_(contender.site, contender.problem, ignore_progress),
      brief_(brief_for(contender)),
      examiner_(brief_, std::move(stop)) {}

std::optional<Counterexample> Duel::play(Trial trial,
                                         const std::function<bool(Timing)>& before_retry) {
  if (const base::Fd answer =
          trial.answer ? base::Fd()
                       : panel_.answer_to(trial.origin, input_from(trial.input, brief_.problem),
                                          trial.settings)) {
    if (answer.size() > brief_.spec.limits.output) {
      throw JudgeError("the answer to {} is larger than the output limit of {}; raise that limit",
                       trial.origin, to_text(brief_.spec.limits.output));
    }
    trial.answer = answer.reopen().read();
  }
  TestResult result = examiner_.examine(
      {.input = trial.input, .answer = trial.answer, .settings = trial.settings}, before_retry);
  if (result.verdict == Verdict::JE) throw JudgeError("{}", result.message);
  if (result.verdict == Verdict::AC) return std::nullopt;
  result.name = trial.origin;
  return Counterexample{std::move(trial), std::move(result)};
}

bool are_alike(const TestResult& a, const TestResult& b) {
  return a.verdict == b.verdict &&
         (a.verdict != Verdict::RTE || kind_of_crash(a.message) == kind_of_crash(b.message));
}

}  // namespace judge
