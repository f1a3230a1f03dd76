// This takes the place of nats.cpp where libnats is missing or too old.

#include <tuple>

#include "judge/cluster/nats.h"

namespace judge::cluster::nats {
namespace {

using Text = const std::string&;

[[noreturn]] void refuse() {
  throw JudgeError(
      "this judge was built without a cluster; install libnats 3.4 or later, and build it again");
}

}  // namespace

// NOLINTBEGIN(readability-convert-member-functions-to-static): they are not in nats.cpp.
// clang-format off
std::string_view Message::data() const { refuse(); }
std::string Message::reply_subject() const { refuse(); }
std::uint64_t Message::deliveries() const { refuse(); }
void Message::renew_lease() const { refuse(); }
void Message::finish() const { refuse(); }
void Message::requeue(milliseconds) const { refuse(); }
std::optional<Message> Subscription::next(milliseconds) const { std::ignore = pulls_; refuse(); }
std::optional<Bucket::Entry> Bucket::get(Text) const { refuse(); }
void Bucket::put(Text, std::string_view) const { refuse(); }
void Bucket::erase(Text) const { refuse(); }
void Bucket::clear() const { std::ignore = connection_; refuse(); }
Connection::Connection(const NatsSettings&) { refuse(); }
bool Connection::is_connected() const { refuse(); }
std::uint64_t Connection::reconnections() const { refuse(); }
std::size_t Connection::largest_message() const { refuse(); }
std::int64_t Connection::required_budget() const { refuse(); }
void Connection::purge(Text, Text) const { refuse(); }
void Connection::publish(Text, std::string_view, Text) const { refuse(); }
Subscription Connection::subscribe(Text) const { refuse(); }
int Connection::open_queue(Text, Text, milliseconds, std::int64_t) const { refuse(); }
Bucket Connection::open_bucket(Text, milliseconds, int, std::int64_t) const { refuse(); }
Subscription Connection::open_consumer(Text, Text, Text, milliseconds) const { refuse(); }
void Connection::offer(Text, std::string_view) const { refuse(); }
// clang-format on
// NOLINTEND(readability-convert-member-functions-to-static)

}  // namespace judge::cluster::nats
