#pragma once

#include <optional>
#include <string>
#include <vector>

#include "judge/authoring/diagnosis.h"
#include "judge/authoring/stress.h"

namespace judge {

/// A test on which a limit was exceeded, run again with a higher one.
struct Overrun {
  /// With the language's allowances.
  Conditions given;
  Conditions raised;
  TestResult result;
};

struct Explanation {
  /// For WA, RTE and OLE the smallest failing input that was found; otherwise the test's.
  StressReport smallest;
  std::optional<Diagnosis> diagnosis;
  /// It ran under sanitizers, whether or not they found anything.
  bool is_sanitized = false;
  std::optional<Overrun> overrun;
};

/// Runs `source` again to learn why it failed the test that `recorded` names. Throws InputError if
/// that test's input is gone or the source no longer compiles, and JudgeError if the problem is at
/// fault.
Explanation explain(Site& site, const Problem& problem, const Source& source,
                    const TestResult& recorded, const StressOptions& options);

/// "given 20 s, it uses 3.1 s, 1.6 times the limit of 2 s; its output is right"
std::string describe(const Overrun& overrun, Verdict recorded);

}  // namespace judge
