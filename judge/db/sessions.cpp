#include "judge/db/sessions.h"

#include "judge/db/sqlite.h"
#include "judge/support/disk/hash.h"
#include "judge/support/timestamp.h"

namespace judge {

namespace {

const std::string kSelect =
    "SELECT id, user, browser, strftime('%s', started_at), token_hash FROM sessions"
    " WHERE started_at > ?";

std::string earliest_start() {
  return to_utc_text(now() - Session::kLifetime);
}

Session read_session(sqlite::Statement& row) {
  return {row.integer(), row.text(), row.text(), row.timestamp(), row.text()};
}

}  // namespace

std::string Sessions::start(const Session& session) const {
  constexpr int kMostPerUser = 50;
  std::string secret = disk::random_token();
  sqlite::Transaction transaction(database_);
  database_.run("INSERT INTO sessions VALUES (NULL, ?, ?, ?, ?, ?)", disk::hash_of(secret),
                session.token_hash, session.user, session.browser, to_utc_text(session.started_at));
  database_.run(
      "DELETE FROM sessions WHERE started_at <= ? OR id IN"
      " (SELECT id FROM sessions WHERE user = ? ORDER BY id DESC LIMIT -1 OFFSET ?)",
      earliest_start(), session.user, kMostPerUser);
  transaction.commit();
  return secret;
}

void Sessions::end(std::int64_t id) const {
  database_.run("DELETE FROM sessions WHERE id = ?", id);
}

std::optional<Session> Sessions::find(std::string_view secret) const {
  const auto found = database_.select(read_session, kSelect + " AND secret_hash = ?",
                                      earliest_start(), disk::hash_of(secret));
  return found.empty() ? std::nullopt : std::optional(found[0]);
}

std::vector<Session> Sessions::list() const {
  return database_.select(read_session, kSelect + " ORDER BY id DESC", earliest_start());
}

}  // namespace judge
