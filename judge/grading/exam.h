#pragma once

#include <optional>
#include <string>
#include <vector>

#include "judge/grading/fingerprints.h"
#include "judge/grading/site.h"
#include "judge/model/problem.h"

namespace judge {

/// A problem that is ready for any number of submissions, with its tests made and answered.
struct Exam {
  /// Throws only sandbox::Stopped. With `allow_unanswered`, any output will do for a test without
  /// an answer, and the reference is not asked.
  Exam(Site& site, Problem as_read, const Progress& progress, bool allow_unanswered = false);

  Problem problem;
  /// As in Fingerprints.
  std::string edition;
  std::string rules;
  std::vector<TestHashes> hashes;
  /// What kept it from being made ready. Every judgement is then JE.
  std::optional<std::string> fault;
};

}  // namespace judge
