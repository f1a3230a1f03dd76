#pragma once

#include "judge/authoring/search.h"
#include "judge/authoring/stress.h"

namespace judge {

/// Shrinks `first`. Shrinking can end in a dead end, so it also starts afresh from other failures
/// that `search` finds. `report` gets the notes, and each smaller failure as soon as there is one.
Counterexample smallest_like(const Counterexample& first, const Contender& contender,
                             Search& search, const StressOptions& options, StressReport& report);

}  // namespace judge
