#pragma once

#include <optional>
#include <string>
#include <vector>

#include "judge/model/user.h"
#include "judge/service/service.h"

namespace judge {

// Knowing who sent a request. A browser signs in with a token once, and then has a secret of its
// own, which can be revoked alone. Revoking or renewing the token ends all of its sessions.

/// What a request offers. The token decides if it has both.
struct Credential {
  std::string token;
  std::string session_secret;
};

std::optional<User> authenticate(Service& service, const Credential& credential);

/// Returns the new session's secret, or nothing if the token is nobody's.
std::optional<std::string> start_session(Service& service, const std::string& token,
                                         const std::string& browser);
std::optional<Session> find_session(Service& service, const std::string& secret);

/// The caller's sessions, or for the owner everyone's, newest first.
std::vector<Session> list_sessions(Caller& caller);
/// Ends one of those.
Session end_session(Caller& caller, std::int64_t id);

}  // namespace judge
