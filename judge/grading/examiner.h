#pragma once

#include <functional>
#include <optional>

#include "judge/grading/rules.h"
#include "judge/program/program.h"
#include "sandbox/sandbox.h"

namespace judge {

/// Puts one program through tests, one at a time.
class Examiner {
 public:
  struct Brief {
    const sandbox::Setup& setup;
    const Problem& problem;
    const Program& program;
    sandbox::Spec spec;
    /// If set, every test keeps this much evidence, also when it passes.
    std::optional<Bytes> transcript;
  };

  Examiner(const Brief& brief, std::stop_token stop) : brief_(brief), stop_(std::move(stop)) {}

  /// A test without an answer passes on any output. `before_retry` is called before each further
  /// attempt, and can refuse it. A failure of the judge is a result too: JE.
  TestResult examine(const Test& test, const std::function<bool(Timing)>& before_retry);

 private:
  sandbox::Outcome run(const sandbox::Input& input);
  void assess(const sandbox::Outcome& outcome, const base::Fd& input, const base::Fd& answer,
              TestResult& result) const;

  const Brief& brief_;
  std::stop_token stop_;
  std::optional<sandbox::Sandbox> sandbox_;
};

}  // namespace judge
