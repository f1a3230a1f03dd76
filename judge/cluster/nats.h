#pragma once

#include <chrono>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "judge/model/cluster.h"
#include "judge/support/error.h"

// RAII wrappers for libnats, which no other file uses directly. Functions throw Unavailable on
// failure unless their comment says otherwise.
namespace judge::cluster::nats {

using std::chrono::milliseconds;

/// A NATS operation failed, but may succeed if it is tried again later.
class Unavailable : public JudgeError {
 public:
  using JudgeError::JudgeError;
};

/// The server rejected the operation, usually because its storage is full.
class Refused : public Unavailable {
 public:
  using Unavailable::Unavailable;
};

class Message {
 public:
  explicit Message(std::shared_ptr<void> handle) : handle_(std::move(handle)) {}

  std::string_view data() const;
  std::string reply_subject() const;

  // These apply to queue messages. They never throw: after a failure, NATS redelivers the message.
  std::uint64_t deliveries() const;
  void renew_lease() const;
  void finish() const;
  void requeue(milliseconds delay = {}) const;

 private:
  std::shared_ptr<void> handle_;
};

class Subscription {
 public:
  Subscription(std::shared_ptr<void> handle, bool pulls)
      : handle_(std::move(handle)), pulls_(pulls) {}

  /// Returns the next message, or nothing if none arrives within `timeout`.
  std::optional<Message> next(milliseconds timeout) const;

 private:
  std::shared_ptr<void> handle_;
  bool pulls_;
};

class Connection;

/// A key-value store whose entries expire.
class Bucket {
 public:
  struct Entry {
    std::string value;
    std::chrono::system_clock::time_point stored_at;
  };

  Bucket(std::shared_ptr<void> handle, const Connection& connection, std::string name)
      : handle_(std::move(handle)), connection_(connection), name_(std::move(name)) {}

  std::optional<Entry> get(const std::string& key) const;
  void put(const std::string& key, std::string_view value) const;
  /// These purge the bucket's stream. A deletion would leave a marker, for which there may be no
  /// room.
  void erase(const std::string& key) const;
  void clear() const;

 private:
  std::shared_ptr<void> handle_;
  const Connection& connection_;
  std::string name_;
};

/// A thread-safe connection that reconnects automatically. It must outlive the objects it returns.
class Connection {
 public:
  /// Throws JudgeError if the server cannot be reached or rejects the connection.
  explicit Connection(const NatsSettings& address);

  bool is_connected() const;
  std::uint64_t reconnections() const;
  /// The server's `max_payload`.
  std::size_t largest_message() const;
  /// How many bytes the judge's streams may have together, if the account demands that each has a
  /// limit. Otherwise it is 0.
  std::int64_t required_budget() const;
  /// Removes a stream's messages: all of them, or those for `subject`.
  void purge(const std::string& stream, const std::string& subject = "") const;

  /// Sends a message with at-most-once delivery. It never throws.
  void publish(const std::string& subject, std::string_view data,
               const std::string& reply_subject = "") const;
  Subscription subscribe(const std::string& subject) const;

  // The `open_` functions create the object if it is missing, and use an existing one as it is. A
  // `max_bytes` of 0 sets no limit.
  /// Returns the replica count, which is 3 in a NATS cluster. Throws JudgeError without JetStream.
  int open_queue(const std::string& name, const std::string& subjects, milliseconds lifetime,
                 std::int64_t max_bytes) const;
  Bucket open_bucket(const std::string& name, milliseconds lifetime, int replicas,
                     std::int64_t max_bytes) const;
  /// A message whose lease is not renewed within `lease` is redelivered to another subscriber.
  Subscription open_consumer(const std::string& queue, const std::string& name,
                             const std::string& subjects, milliseconds lease) const;

  /// Adds a message to the queue for `subject`, unless one with that subject is already queued.
  void offer(const std::string& subject, std::string_view data) const;

 private:
  std::string safe_url_;
  std::shared_ptr<void> connection_;
  std::shared_ptr<void> context_;
};

}  // namespace judge::cluster::nats
