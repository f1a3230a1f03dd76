#pragma once

#include <optional>
#include <set>

#include "judge/grading/jury_programs.h"
#include "judge/grading/test_runner.h"
#include "judge/model/debugging.h"

namespace judge {

/// Reads a test's input and answer as a program and its checker get them.
TestInput test_input_from(const Test& test, const Problem& problem);

/// A compiled program, and the problem that it is to solve.
struct ProgramUnderTest {
  JudgeHost& host;
  const Problem& problem;
  const Program& program;
  /// The hashes of trimmed inputs that must not be shown. The program is taken to pass them.
  std::set<std::string> secret_inputs;
};

/// Throws InputError, with the compiler's message, if `source` does not compile.
Program require_compiled(JudgeHost& host, const Problem& problem, const Source& source);

/// BeforeRerun callbacks that allow every rerun, or none.
inline bool always_retry(Rerun /*rerun*/) {
  return true;
}
inline bool never_retry(Rerun /*rerun*/) {
  return false;
}

/// Runs a program and the reference on the same input, and compares them.
class DifferentialRunner {
 public:
  DifferentialRunner(const ProgramUnderTest& under_test, std::stop_token stop);

  JuryPrograms& jury() { return jury_; }

  /// Returns the run, which may also be accepted. The reference supplies a missing answer; without
  /// a reference, any output passes. A run near the time limit is repeated if `before_rerun` allows
  /// it. Throws JudgeError if the reference or the judge fails.
  Counterexample run(TestInput test_input, const BeforeRerun& before_rerun);
  /// The same, but returns only a failure that may be shown.
  std::optional<Counterexample> find_failure(TestInput test_input, const BeforeRerun& before_rerun);

 private:
  std::set<std::string> secret_inputs_;
  JuryPrograms jury_;
  JurySources checkers_;
  TestRunner::Settings settings_;
  TestRunner runner_;
};

/// Whether two failures may have one cause: the same verdict, and for RTE the same kind of crash.
bool are_alike(const TestResult& a, const TestResult& b);

}  // namespace judge
