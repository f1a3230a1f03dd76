#pragma once

#include <optional>
#include <string>

#include "judge/scoring/standings.h"
#include "judge/service/service.h"

namespace judge {

// A contest's standings, and the reveal of its frozen results.

struct StandingsRequest {
  std::string contest;
  std::optional<Timestamp> at;
  /// Asks for what contestants see. They get nothing else in any case.
  bool is_frozen = false;
  /// Whose virtual participation to show. By default it is the caller's, while that runs.
  std::optional<std::string> virtual_user;
};

/// A request after the access policy has been applied to it. Many callers may share its result.
struct StandingsQuery {
  Contest contest;
  StandingsView view;
};

/// Throws a Refusal if the caller may not see those standings.
StandingsQuery authorize_standings(Caller& caller, const StandingsRequest& request);
Standings compute_standings(Service& service, const StandingsQuery& query);

/// Reveals the next frozen result, or all of them, and thaws the contest when none is left. Returns
/// the standings that contestants now see.
Standings reveal_results(Caller& caller, const std::string& id, bool reveals_all);

/// False for a contestant before the start, and while a later contest hides one of the problems.
bool may_see_problems(const Caller& caller, const Contest& contest);

/// This applies no access policy.
ContestRecord load_record(Service& service, Contest contest);

}  // namespace judge
