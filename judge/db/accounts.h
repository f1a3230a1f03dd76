#pragma once

#include <optional>
#include <string>
#include <vector>

#include "judge/db/history.h"
#include "judge/model/user.h"

namespace judge {

/// The contestants who may sign in. Only the hash of each token is stored. Tokens are long and
/// random, so the hash needs no salt or key stretching.
class Accounts {
 public:
  explicit Accounts(const History& history) : database_(history.database_) {}

  /// Creates a token for each name. A contestant who has one is skipped, unless `replaces` is set.
  std::vector<IssuedToken> issue(const std::vector<std::string>& names, bool replaces) const;
  /// Revokes all of the tokens or none. Throws InputError for an unknown name.
  void revoke(const std::vector<std::string>& names) const;

  /// Throws InputError for an unknown name.
  void set_display_name(const std::string& name, const std::string& display_name) const;

  std::optional<std::string> holder_of(std::string_view token_hash) const;
  std::vector<Account> list() const;

 private:
  const sqlite::Database& database_;
};

}  // namespace judge
