#pragma once

#include <functional>
#include <optional>

#include "judge/grading/arbiter.h"

namespace judge {

/// Puts one program through tests, one at a time.
class Examiner {
 public:
  struct Brief {
    /// Throws JudgeError if an answer is over the output limit.
    Brief(Site& at, const Problem& on, const Program& of);

    Site& site;
    const Problem& problem;
    const Program& program;
    sandbox::Spec spec;
    /// If set, every test keeps this much evidence, also when it passes.
    std::optional<Bytes> transcript;
    /// A run may go on to this multiple of the time limit, to show how far over it is.
    double patience = 1;
  };

  Examiner(const Brief& brief, std::stop_token stop) : brief_(brief), stop_(std::move(stop)) {}

  /// A test without an answer passes on any output. `before_retry` is called before each further
  /// attempt, and can refuse it. A failure of the judge is a result too: JE.
  TestResult examine(const Test& test, const std::function<bool(Timing)>& before_retry);

 private:
  /// One run of the program.
  struct Pass {
    sandbox::Outcome outcome;
    Assessment assessment;
    /// In place of the output, for an interaction.
    std::optional<Excerpt> transcript;
  };

  Timing attempt(const Test& test, Arbiter::Case& it, TestResult& result);
  Pass run_pass(Arbiter::Case& it);
  Pass converse(Arbiter::Case& it, const sandbox::Provisions& provisions);
  Ruling rule_on_run(sandbox::Outcome& outcome) const;
  Evidence evidence_of(const Pass& pass, const Arbiter::Case& it) const;

  sandbox::Sandbox& sandbox();
  Arbiter& arbiter();

  const Brief& brief_;
  std::stop_token stop_;
  std::optional<sandbox::Sandbox> sandbox_;
  std::optional<Arbiter> arbiter_;
};

/// What a language gets on a problem, before its runtime's own memory is added. Throws as Brief
/// does.
sandbox::Limits limits_on(const Problem& problem, const Language& language);

}  // namespace judge
