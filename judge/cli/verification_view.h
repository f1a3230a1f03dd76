#pragma once

#include "judge/authoring/strength.h"
#include "judge/authoring/verify.h"
#include "judge/cli/terminal.h"
#include "judge/report/json.h"

namespace judge::cli {

/// Submissions by tests, then the time limit, the notes and the faults.
void print_verification(const Stream& stream, const Problem& problem,
                        const Verification& verification);
void print_strength(const Stream& stream, const Strength& strength);

Json::Members members_of(const Problem& problem, const Verification& verification);
Json::Members members_of(const Strength& strength);

}  // namespace judge::cli
