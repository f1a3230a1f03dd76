#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "judge/db/history.h"
#include "judge/model/user.h"

namespace judge {

/// The browsers that are signed in. Only the hash of each secret is stored. A session that has
/// expired is never returned.
class Sessions {
 public:
  explicit Sessions(const History& history) : database_(history.database_) {}

  /// Returns the new session's secret. A user who has many loses their oldest.
  std::string start(const Session& session) const;
  void end(std::int64_t id) const;

  std::optional<Session> find(std::string_view secret) const;
  /// Newest first.
  std::vector<Session> list() const;

 private:
  const sqlite::Database& database_;
};

}  // namespace judge
