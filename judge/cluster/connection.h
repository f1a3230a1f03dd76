#pragma once

#include <atomic>
#include <functional>
#include <mutex>
#include <set>
#include <stop_token>
#include <string>
#include <vector>

#include "judge/cluster/blob_store.h"
#include "judge/cluster/nats.h"

namespace judge::cluster {

/// Thread-safe access to the judge's NATS streams, buckets and subjects. See docs/cluster.md.
class Connection {
 public:
  /// A request goes to another worker if its worker does not renew the lease within this time.
  static constexpr std::chrono::seconds kLease{10};

  /// Throws JudgeError if NATS cannot be used.
  explicit Connection(const NatsSettings& address);

  const BlobStore& store() const { return store_; }

  /// Recreates missing streams and buckets after a reconnection, because the server may have lost
  /// its storage, and every few seconds, because its administrator may delete one. Returns the
  /// number of reconnections so far.
  std::uint64_t recover() const;

  /// Calls `write`. If NATS is full, it drops all files and calls it again. Their senders send them
  /// anew if a worker misses them.
  void with_room(const std::function<void()>& write) const;
  bool has_been_full() const { return has_been_full_; }

  /// Adds the request to the language's queue, unless it is already there.
  void offer(const std::string& language, const QueuedRequest& request) const;
  /// Takes a request out of the queue. A worker that has begun it goes on.
  void withdraw(const std::string& language, const std::string& id) const;
  nats::Subscription subscribe_to_queue(const std::string& language,
                                        std::chrono::milliseconds lease = kLease) const;

  void store_result(const std::string& id, const Judgement& judgement) const;
  /// A large result may have been dropped with the files, and is then as good as missing.
  std::optional<Judgement> result(const std::string& id) const;
  void erase_result(const std::string& id) const;
  /// Counts the retries of a request that never finished, presumably because the worker died.
  int retries(const std::string& id) const;
  /// Increments that count and returns the new value.
  int increment_retries(const std::string& id) const;
  void reset_retries(const std::string& id) const;

  void report(const std::string& id, const Event& event) const;
  nats::Subscription events(const std::string& id) const;

  /// Returns the workers with our protocol version that reply promptly, sorted by name.
  std::vector<WorkerInfo> list_workers(const std::stop_token& stop) const;
  nats::Subscription subscribe_to_pings() const;
  void answer(const nats::Message& ping, const WorkerInfo& info) const;

 private:
  nats::Connection connection_;
  /// See nats::Connection::required_budget.
  std::int64_t budget_;
  int replicas_;
  BlobStore store_;
  nats::Bucket results_;

  mutable std::atomic<bool> has_been_full_ = false;
  mutable std::mutex mutex_;
  mutable std::chrono::steady_clock::time_point checked_at_ = std::chrono::steady_clock::now();
  mutable std::uint64_t recovered_from_ = 0;
  /// The languages whose queues have been subscribed to. `recover` recreates their consumers.
  mutable std::set<std::string> languages_;
};

}  // namespace judge::cluster
