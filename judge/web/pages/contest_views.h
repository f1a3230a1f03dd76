#pragma once

#include <string>

#include "judge/scoring/standings.h"
#include "judge/service/contests/contests.h"
#include "judge/web/request_context.h"

namespace judge::web {

// The template values of a contest. static/contest.js draws the same things from the API's JSON.

std::string contest_url(const std::string& id);

/// Returns the values for banner.html: the contest's name and the user's clock.
Json banner_of(const RequestContext& context, const ContestSummary& summary);

/// Returns the values for clarification.html.
Json view_of(const RequestContext& context, const Clarification& it);

/// Returns the values for standings_table.html.
Json::Members view_of(const Standings& standings);

}  // namespace judge::web
