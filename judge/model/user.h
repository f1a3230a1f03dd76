#pragma once

#include <string>

#include "judge/support/quantity.h"

namespace judge {

/// Someone who calls the judge. On the command line that is always the owner.
struct User {
  std::string name;
  bool is_owner = false;
};

/// A contestant who may sign in.
struct Account {
  std::string name;
  Timestamp issued_at;
  bool is_revoked = false;
  /// What standings call the user, such as the name of a team. It may be empty.
  std::string display_name;
};

/// A contestant's new token. It is shown once, and only its hash is stored.
struct IssuedToken {
  std::string name;
  std::string token;
};

/// A sign-in from one browser.
struct Session {
  static constexpr std::chrono::seconds kLifetime = std::chrono::days(30);

  std::int64_t id = 0;
  std::string user;
  /// The browser's User-Agent.
  std::string browser;
  Timestamp started_at;
  /// It lasts only as long as the token with this hash does.
  std::string token_hash;
};

}  // namespace judge
