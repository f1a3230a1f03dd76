#pragma once

#include "judge/db/history.h"

namespace judge {

/// A submission that is waiting to be graded.
struct QueueItem {
  std::int64_t submission = 0;
  /// The user it is scheduled under. It is empty for a rejudge: all rejudges count as one user.
  std::string requester;
};

/// The stored part of the queue: every submission that has no verdict, and every one whose rejudge
/// has been requested. An item stays until its judgement is stored, so a crash loses none.
class PendingSubmissions {
 public:
  explicit PendingSubmissions(const History& history) : database_(history.database_) {}

  /// Returns the waiting submissions, oldest first.
  std::vector<QueueItem> list() const;
  /// Requests a rejudge of each item that has no requester, even if it is being graded right now.
  void request_rejudges(const std::vector<QueueItem>& items) const;
  void withdraw_rejudges(const std::vector<QueueItem>& items) const;
  /// Returns the id of the latest request to rejudge the submission, or 0 if there is none.
  std::int64_t latest_request(std::int64_t submission) const;

 private:
  void run_for_rejudges(const std::vector<QueueItem>& items, std::string_view sql) const;

  const sqlite::Database& database_;
};

}  // namespace judge
