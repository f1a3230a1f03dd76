#pragma once

#include <optional>
#include <string>
#include <vector>

#include "judge/authoring/findings.h"
#include "judge/grading/site.h"
#include "judge/model/example.h"
#include "judge/model/judgement.h"
#include "judge/model/problem.h"

namespace judge {

struct Verification : Findings {
  struct Row {
    Example example;
    /// Empty if it could not be run.
    std::optional<Judgement> judgement;
    bool is_as_expected = false;

    /// Null if it was not run on that test.
    const TestResult* result_on(const Test& test) const;
  };

  /// The reference, then the example submissions.
  std::vector<Row> rows;
  /// For a package, it may have been inferred.
  Duration time_limit{};
  std::optional<Duration> suggested_time_limit;
};

/// Checks a whole problem, and changes nothing. Whatever is wrong with it is a fault, not an
/// exception.
Verification verify(Site& site, const Problem& problem, const Progress& progress);

/// The example submissions that are one file and rightly accepted; the reference, if there are
/// none.
std::vector<Source> accepted_sources(const Verification& verification, const Problem& problem,
                                     const Languages& languages);

}  // namespace judge
