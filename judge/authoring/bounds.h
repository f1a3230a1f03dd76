#pragma once

#include <map>
#include <string>
#include <vector>

#include "judge/authoring/verification_cache.h"
#include "judge/grading/jury_programs.h"
#include "judge/model/authoring.h"

namespace judge {

/// Lists all that the validators' verdict on an input depends on, other than the input.
VerificationCache::Key validation_key(JuryPrograms& jury, const TestSettings& settings);

/// Like `JuryPrograms::log_bounds`, but adds the lengths of texts, which testlib does not log.
std::optional<std::string> log_bounds(JuryPrograms& jury, const sandbox::Input& input,
                                      const TestSettings& settings);

/// Finds the validator's bounds that no test reaches, and tries the generators for inputs that do.
/// `logs` has the result of `log_bounds` for each test. In a problem with points, a
/// group's bound must be reached within that group, or within one that it needs.
std::vector<UnreachedBound> find_unreached_bounds(JuryPrograms& jury,
                                                  const std::vector<std::string>& logs,
                                                  VerificationCache& known_results);

/// Returns notes on the values whose bounds the logs do not tell.
std::vector<std::string> note_unknown_bounds(const std::vector<std::string>& logs);

/// Says which bound it is, and what to do about it.
std::string describe(const UnreachedBound& bound);

}  // namespace judge
