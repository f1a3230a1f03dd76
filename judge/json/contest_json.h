#pragma once

#include <string>

#include "judge/json/json.h"
#include "judge/scoring/standings.h"
#include "judge/service/contests/contests.h"
#include "judge/service/contests/setup.h"

namespace judge {

// The JSON of contests. docs/json.md describes it.

Json to_json(const Standings& standings);
Json late_solvers_to_json(const Standings& standings);
Json to_json(const ContestSummary& summary);
Json to_json(const Clarification& clarification);
Json to_json(const ContestCheck& check);

/// The path of a link for joining, or null if joining is closed.
Json link_to_json(const std::string& secret);

}  // namespace judge
