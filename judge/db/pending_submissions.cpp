#include "judge/db/pending_submissions.h"

namespace judge {

std::vector<QueueItem> PendingSubmissions::list() const {
  std::vector<QueueItem> items;
  auto rows = database_.prepare(
      "SELECT id, user FROM submissions WHERE verdict IS NULL"
      " UNION SELECT submission, requester FROM queue ORDER BY 1, 2 DESC");
  while (rows.step()) items.push_back({rows.integer(), rows.text()});
  return items;
}

void PendingSubmissions::request_rejudges(const std::vector<QueueItem>& items) const {
  run_for_rejudges(items, "INSERT OR REPLACE INTO queue (submission, requester) VALUES (?, '')");
}

void PendingSubmissions::withdraw_rejudges(const std::vector<QueueItem>& items) const {
  run_for_rejudges(items, "DELETE FROM queue WHERE submission = ? AND requester = ''");
}

std::int64_t PendingSubmissions::latest_request(std::int64_t submission) const {
  return database_.integer(
      fmt::format("SELECT max(id) FROM queue WHERE submission = {}", submission));
}

void PendingSubmissions::run_for_rejudges(const std::vector<QueueItem>& items,
                                          std::string_view sql) const {
  if (!base::contains(items, "", &QueueItem::requester)) return;
  sqlite::Transaction transaction(database_);
  auto statement = database_.prepare(sql);
  for (const auto& [submission, requester] : items) {
    if (requester.empty()) statement.with(submission).step();
  }
  transaction.commit();
}

}  // namespace judge
