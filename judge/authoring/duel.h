#pragma once

#include <functional>
#include <optional>
#include <string>

#include "judge/authoring/panel.h"
#include "judge/grading/examiner.h"

namespace judge {

/// An input, and perhaps its answer.
struct Trial {
  /// Where it came from, for messages.
  std::string origin;
  std::string input;
  std::optional<std::string> answer;
  TestSettings settings;
};

/// With the test's input and answer as a program and its checker get them.
Trial trial_from(const Test& test, const Problem& problem);

/// A trial that a program fails.
struct Counterexample : Trial {
  TestResult result;
};

/// A compiled program, and the problem that it is to solve.
struct Contender {
  Site& site;
  const Problem& problem;
  const Program& program;
};

/// Throws InputError, with the compiler's message, if `source` does not compile.
Program require_compiled(Site& site, const Problem& problem, const Source& source);

/// Answers to whether a run that is close to the time limit may be repeated.
inline bool always_retry(Timing /*last*/) {
  return true;
}
inline bool never_retry(Timing /*last*/) {
  return false;
}

/// Sets a program against the reference, one input at a time.
class Duel {
 public:
  Duel(const Contender& contender, std::stop_token stop);

  Panel& panel() { return panel_; }

  /// A trial without an answer gets the reference's; with no reference, any output passes. A close
  /// run is repeated if `before_retry` agrees. Throws JudgeError if the reference or the judge
  /// fails.
  std::optional<Counterexample> play(Trial trial, const std::function<bool(Timing)>& before_retry);

 private:
  Panel panel_;
  Examiner::Brief brief_;
  Examiner examiner_;
};

/// Whether two failures may have one cause: the same verdict, and for RTE the same kind of crash.
bool are_alike(const TestResult& a, const TestResult& b);

}  // namespace judge
