#include "judge/db/contest_log.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "judge/support/timestamp.h"

namespace judge {

namespace {

constexpr std::array<std::string_view, 5> kKinds = {"joined", "started_virtually", "revealed",
                                                    "thawed", "changed_link"};

}  // namespace

void ContestLog::add(const ContestEvent& event) const {
  sqlite::Transaction transaction(database_);
  database_.run(
      "INSERT INTO contest_events (contest, kind, user, detail, made_at) VALUES (?, ?, ?, ?, ?)",
      contest_, kKinds.at(static_cast<std::size_t>(event.kind)), event.user, event.detail,
      to_utc_text(event.made_at));
  transaction.commit();
}

std::int64_t ContestLog::add(const Clarification& clarification) const {
  const Clarification& it = clarification;
  sqlite::Transaction transaction(database_);
  database_.run(
      "INSERT INTO clarifications (contest, asker, reply_to, problem, text, made_at)"
      " VALUES (?, ?, nullif(?, 0), ?, ?, ?)",
      contest_, it.asker, it.reply_to, it.problem, it.text, to_utc_text(it.made_at));
  const std::int64_t id = database_.last_inserted_id();
  transaction.commit();
  return id;
}

std::vector<ContestEvent> ContestLog::events(const std::optional<std::string>& user) const {
  const auto read = [](sqlite::Statement& row) {
    const auto kind =
        static_cast<ContestEvent::Kind>(std::ranges::find(kKinds, row.text()) - kKinds.begin());
    return ContestEvent{kind, row.text(), row.text(), row.timestamp()};
  };
  return database_.select(
      read,
      fmt::format("SELECT kind, user, detail, strftime('%s', made_at) FROM contest_events"
                  " WHERE contest = ? AND {} ORDER BY id",
                  user ? "user IN ('', ?)" : "? IS NULL"),
      contest_, user);
}

std::vector<Clarification> ContestLog::clarifications(
    const std::optional<std::string>& user) const {
  const auto read = [](sqlite::Statement& row) {
    return Clarification{row.integer(), row.text(), row.integer(),  row.text(),
                         row.text(),    row.text(), row.timestamp()};
  };
  return database_.select(
      read,
      fmt::format(
          "SELECT c.id, c.asker, c.reply_to, q.text, c.problem, c.text, strftime('%s', c.made_at)"
          " FROM clarifications c LEFT JOIN clarifications q ON q.id = c.reply_to"
          " WHERE c.contest = ? AND {} ORDER BY c.id",
          user ? "c.asker IN ('', ?)" : "? IS NULL"),
      contest_, user);
}

}  // namespace judge
