#pragma once

#include <optional>
#include <string>

#include "judge/model/contest.h"
#include "judge/service/service.h"

namespace judge {

// Joining a contest by a link, so that nobody has to be handed a token.

/// Opens or closes joining, and returns the link's secret, which is "" once it is closed. A link
/// that is open stays the same; one that was closed is replaced.
std::string set_joining(Caller& caller, const std::string& contest, bool is_open);

/// The contest that the link is for. Throws a Refusal if it is unknown or closed.
Contest contest_of_link(Service& service, const std::string& secret);

struct JoinRequest {
  std::string secret;
  /// The new user's name. It is ignored if the caller is signed in.
  std::string name;
  std::string display_name;
};

/// Enters the caller in the contest. A caller who is not signed in becomes a new user, whose token
/// is returned.
std::optional<IssuedToken> join_contest(Caller& caller, const JoinRequest& request);

}  // namespace judge
