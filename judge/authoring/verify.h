#pragma once

#include <vector>

#include "judge/authoring/verification_cache.h"
#include "judge/grading/judge_host.h"
#include "judge/model/authoring.h"
#include "judge/model/problem.h"

namespace judge {

/// Checks a whole problem without changing it. Defects are returned as faults, not thrown.
Verification verify(JudgeHost& host, const Problem& problem, const VerifyOptions& options,
                    VerificationCache& known_results, const Progress& progress);

/// Returns the single-file example submissions that were accepted as expected, or the reference
/// solution if there are none.
std::vector<Source> accepted_sources(const Verification& verification, const Problem& problem,
                                     const Languages& languages);

}  // namespace judge
