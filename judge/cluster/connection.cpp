#include "judge/cluster/connection.h"

#include <algorithm>

#include "base/strings.h"
#include "judge/support/disk/hash.h"
#include "judge/support/text/names.h"

namespace judge::cluster {
namespace {

constexpr const char* kQueue = "JUDGE_WORK";
constexpr const char* kWork = "judge.work.>";
constexpr const char* kBlobs = "judge_blobs";
constexpr const char* kResults = "judge_results";
constexpr const char* kListWorkersSubject = "judge.roll-call";
/// Less than half of a blob's lifetime, so that no request outlives its files. A sender that is
/// still waiting queues the request again.
constexpr auto kRequestLifetime = BlobStore::kLifetime / 4;

/// Escapes a language id, because only letters and digits are safe in every NATS name.
std::string escape_language(const std::string& language) {
  std::string token;
  for (const char c : language) {
    const bool is_plain = (c >= 'a' && c <= 'z') || base::is_digit(c);
    token += is_plain ? std::string(1, c) : fmt::format("_{:02x}", static_cast<unsigned char>(c));
  }
  return token;
}

nats::Subscription consumer_for(const nats::Connection& connection, const std::string& language,
                                std::chrono::milliseconds lease) {
  return connection.open_consumer(kQueue, escape_language(language),
                                  fmt::format("judge.work.{}.*", escape_language(language)), lease);
}

}  // namespace

Connection::Connection(const NatsSettings& address)
    : connection_(address),
      budget_(connection_.required_budget()),
      replicas_(connection_.open_queue(kQueue, kWork, kRequestLifetime, budget_ / 8)),
      store_(connection_.open_bucket(kBlobs, BlobStore::kLifetime, replicas_, budget_ / 4 * 3),
             connection_.largest_message()),
      results_(connection_.open_bucket(kResults, kRequestLifetime, replicas_, budget_ / 8)) {}

std::uint64_t Connection::recover() const {
  const std::scoped_lock lock(mutex_);
  const std::uint64_t count = connection_.reconnections();
  const auto now = std::chrono::steady_clock::now();
  if (count == recovered_from_ && (now - checked_at_ < kLease || !connection_.is_connected()))
    return count;
  checked_at_ = now;
  try {
    connection_.open_queue(kQueue, kWork, kRequestLifetime, budget_ / 8);
    connection_.open_bucket(kBlobs, BlobStore::kLifetime, replicas_, budget_ / 4 * 3);
    connection_.open_bucket(kResults, kRequestLifetime, replicas_, budget_ / 8);
    for (const std::string& language : languages_) consumer_for(connection_, language, kLease);
  } catch (const JudgeError& error) {
    throw nats::Unavailable("{}", error.what());
  }
  return recovered_from_ = count;
}

void Connection::with_room(const std::function<void()>& write) const {
  for (const bool is_last : {false, true}) {
    try {
      return write();
    } catch (const nats::Refused&) {
      has_been_full_ = true;
      // The second time too, or a problem that can never fit would leave no room for any other.
      store_.clear();
      if (!is_last) continue;
      results_.clear();  // They may be what fills it. Any that is still awaited is made again.
      throw;
    }
  }
}

void Connection::withdraw(const std::string& language, const std::string& id) const {
  connection_.purge(kQueue, fmt::format("judge.work.{}.{}", escape_language(language), id));
}

void Connection::offer(const std::string& language, const QueuedRequest& request) const {
  connection_.offer(fmt::format("judge.work.{}.{}", escape_language(language), request.id),
                    encode(request));
}

nats::Subscription Connection::subscribe_to_queue(const std::string& language,
                                                  std::chrono::milliseconds lease) const {
  const std::scoped_lock lock(mutex_);
  languages_.insert(language);
  return consumer_for(connection_, language, lease);
}

void Connection::store_result(const std::string& id, const Judgement& judgement) const {
  with_room([&] { results_.put(id, encode(store_.wrap(encode(judgement)))); });
}

std::optional<Judgement> Connection::result(const std::string& id) const {
  const auto entry = results_.get(id);
  if (!entry) return std::nullopt;
  const auto payload = decode<InlineOrBlob>(entry->value);
  try {
    return decode<Judgement>(store_.unwrap(payload));
  } catch (const JudgeError& error) {
    if (!std::string_view(error.what()).starts_with(BlobStore::kExpired)) throw;
    results_.erase(id);
    return std::nullopt;
  }
}

int Connection::retries(const std::string& id) const {
  const auto entry = results_.get(id + ".retries");
  return entry ? base::parse_number<int>(entry->value).value_or(0) : 0;
}

int Connection::increment_retries(const std::string& id) const {
  const int count = retries(id) + 1;
  results_.put(id + ".retries", std::to_string(count));
  return count;
}

void Connection::erase_result(const std::string& id) const {
  results_.erase(id);
}

void Connection::reset_retries(const std::string& id) const {
  results_.erase(id + ".retries");
}

void Connection::report(const std::string& id, const Event& event) const {
  connection_.publish("judge.event." + id, encode(event));
}

nats::Subscription Connection::events(const std::string& id) const {
  return connection_.subscribe("judge.event." + id);
}

std::vector<WorkerInfo> Connection::list_workers(const std::stop_token& stop) const {
  const std::string inbox = "judge.present." + disk::random_token();
  const nats::Subscription answers = connection_.subscribe(inbox);
  connection_.publish(kListWorkersSubject, "", inbox);
  std::vector<WorkerInfo> workers;
  for (const auto end = std::chrono::steady_clock::now() + 700ms;
       std::chrono::steady_clock::now() < end && !stop.stop_requested();) {
    try {
      if (const auto answer = answers.next(20ms))
        workers.push_back(decode<WorkerInfo>(answer->data()));
    } catch (const JudgeError&) {
      continue;  // A worker with another protocol version cannot take our requests.
    }
  }
  std::ranges::sort(workers, text::natural_less, &WorkerInfo::name);
  return workers;
}

nats::Subscription Connection::subscribe_to_pings() const {
  return connection_.subscribe(kListWorkersSubject);
}

void Connection::answer(const nats::Message& ping, const WorkerInfo& info) const {
  connection_.publish(ping.reply_subject(), encode(info));
}

}  // namespace judge::cluster
