#pragma once

#include <set>
#include <vector>

#include "judge/debugging/joint_search.h"
#include "judge/model/review.h"

namespace judge {

/// Looks for valid inputs on which programs that pass the tests fail. Throws InputError if the
/// problem has neither a generator nor a validator. With `reference_is_a_submission`, the reference
/// is only one of the programs, so it takes a majority to confirm it, and no test is proposed.
Hardening harden(const ProgramSet& set, const StressOptions& options,
                 bool reference_is_a_submission = false);

/// Returns few of the sets, by index, whose union is the union of all. It is the smallest such
/// choice if there are at most 16 sets.
std::vector<std::size_t> smallest_cover(const std::vector<std::set<std::size_t>>& sets);

}  // namespace judge
