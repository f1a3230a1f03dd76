#include "judge/cluster/nats.h"

#include <nats/nats.h>

#include <algorithm>
#include <functional>
#include <thread>
#include <vector>

#include "base/fd.h"
#include "base/strings.h"
#include "judge/cluster/libnats.h"
#include "judge/support/disk/files.h"

namespace judge::cluster::nats {
namespace {

constexpr milliseconds kTimeout = 3s;

std::int64_t in_nanoseconds(milliseconds time) {
  return std::chrono::nanoseconds(time).count();
}

int size_of(std::string_view data) {
  return static_cast<int>(data.size());
}

/// Returns libnats's error text, which contains no URL. For TLS, it includes OpenSSL's reason.
std::string last_error(natsStatus status) {
  const std::string_view text = nats_GetLastError(nullptr) ? nats_GetLastError(nullptr) : "";
  const std::size_t start = text.find("): ");
  return start == std::string_view::npos ? natsStatus_GetText(status)
                                         : std::string(text.substr(start + 3));
}

void check(natsStatus status, std::string_view step) {
  if (status == NATS_OK) return;
  if (status == NATS_MAX_PAYLOAD)
    throw JudgeError("NATS will not {}, as it is too large; raise its max_payload", step);
  if (status == NATS_ERR) throw Refused("NATS will not {}: {}", step, last_error(status));
  throw Unavailable(
      "NATS does not answer ({}); check that it runs, and in a cluster that most of its nodes do",
      base::lower_ascii(natsStatus_GetText(status)));
}

template <typename Type>
Type* as(const std::shared_ptr<void>& handle) {
  return static_cast<Type*>(handle.get());
}

/// Retries `call`, because a cluster that has just started or lost a node must elect leaders first.
std::pair<natsStatus, jsErrCode> with_retries(const std::function<natsStatus(jsErrCode&)>& call) {
  const auto deadline = std::chrono::steady_clock::now() + 12s;
  for (;; std::this_thread::sleep_for(200ms)) {
    jsErrCode code{};
    const natsStatus status = call(code);
    const bool is_transient = status != NATS_OK && status != NATS_NOT_FOUND &&
                              status != NATS_NO_RESPONDERS &&
                              code != JSStreamReplicasNotSupportedErr && code != JSNotEnabledErr &&
                              code != JSNotEnabledForAccountErr;
    if (!is_transient || std::chrono::steady_clock::now() > deadline) return {status, code};
  }
}

void load_files(natsOptions* options, const NatsSettings& address) {
  for (const std::string& path :
       {address.credentials, address.authority, address.certificate, address.key}) {
    if (!path.empty() && !base::Fd::try_open(path))
      throw JudgeError("cannot read {} for NATS; check its path and permissions",
                       disk::display_path(path));
  }
  natsStatus status = NATS_OK;
  if (!address.credentials.empty())
    status = natsOptions_SetUserCredentialsFromFiles(options, address.credentials.c_str(), nullptr);
  if (status == NATS_OK && !address.authority.empty())
    status = natsOptions_LoadCATrustedCertificates(options, address.authority.c_str());
  if (status == NATS_OK && !address.certificate.empty())
    status = natsOptions_LoadCertificatesChain(
        options, address.certificate.c_str(),
        (address.key.empty() ? address.certificate : address.key).c_str());
  if (status != NATS_OK)
    throw JudgeError("a file for NATS cannot be used: {}; check that certificates and keys are PEM",
                     last_error(status));
}

[[noreturn]] void throw_connection_error(natsStatus status, const std::string& safe_url) {
  if (status == NATS_CONNECTION_AUTH_FAILED || status == NATS_NOT_PERMITTED)
    throw JudgeError(
        "NATS at {} rejects the credentials; check the user and password or token in the URL, or "
        "--nats-creds",
        safe_url);
  if (status == NATS_SSL_ERROR)
    throw JudgeError(
        "TLS to NATS at {} failed: {}; check --nats-ca, --nats-cert and the host's name", safe_url,
        last_error(status));
  if (status == NATS_SECURE_CONNECTION_WANTED)
    throw JudgeError("NATS at {} offers no TLS; set it up there, or connect without TLS", safe_url);
  throw JudgeError("cannot reach NATS at {}: {}; check the URL, and that nats-server runs there",
                   safe_url, base::lower_ascii(natsStatus_GetText(status)));
}

}  // namespace

std::string_view Message::data() const {
  return {natsMsg_GetData(as<natsMsg>(handle_)),
          static_cast<std::size_t>(natsMsg_GetDataLength(as<natsMsg>(handle_)))};
}

std::string Message::reply_subject() const {
  const char* subject = natsMsg_GetReply(as<natsMsg>(handle_));
  return subject ? subject : "";
}

std::uint64_t Message::deliveries() const {
  jsMsgMetaData* metadata = nullptr;
  const std::uint64_t count =
      natsMsg_GetMetaData(&metadata, as<natsMsg>(handle_)) == NATS_OK ? metadata->NumDelivered : 1;
  jsMsgMetaData_Destroy(metadata);
  return count;
}

void Message::renew_lease() const {
  natsMsg_InProgress(as<natsMsg>(handle_), nullptr);
}

void Message::finish() const {
  natsMsg_AckSync(as<natsMsg>(handle_), nullptr, nullptr);
}

void Message::requeue(milliseconds delay) const {
  delay == 0ms ? natsMsg_Nak(as<natsMsg>(handle_), nullptr)
               : natsMsg_NakWithDelay(as<natsMsg>(handle_), delay.count(), nullptr);
}

std::optional<Message> Subscription::next(milliseconds timeout) const {
  natsMsg* message = nullptr;
  natsStatus status = NATS_OK;
  if (pulls_) {
    natsMsgList list{};
    status =
        natsSubscription_Fetch(&list, as<natsSubscription>(handle_), 1, timeout.count(), nullptr);
    if (list.Count > 0) std::swap(message, list.Msgs[0]);
    natsMsgList_Destroy(&list);
  } else {
    status = natsSubscription_NextMsg(&message, as<natsSubscription>(handle_), timeout.count());
  }
  if (message) return Message({message, natsMsg_Destroy});
  // Failures other than a timeout return immediately, so sleep to keep the caller from spinning.
  if (status != NATS_TIMEOUT) std::this_thread::sleep_for(std::min<milliseconds>(timeout, 200ms));
  return std::nullopt;
}

std::optional<Bucket::Entry> Bucket::get(const std::string& key) const {
  kvEntry* found = nullptr;
  const natsStatus status = kvStore_Get(&found, as<kvStore>(handle_), key.c_str());
  if (status == NATS_NOT_FOUND) return std::nullopt;
  check(status, "read from a bucket");
  const std::unique_ptr<kvEntry, void (*)(kvEntry*)> entry(found, kvEntry_Destroy);
  const std::string_view value(static_cast<const char*>(kvEntry_Value(found)),
                               static_cast<std::size_t>(kvEntry_ValueLen(found)));
  return Entry{std::string(value), std::chrono::system_clock::time_point(
                                       std::chrono::nanoseconds(kvEntry_Created(found)))};
}

void Bucket::put(const std::string& key, std::string_view value) const {
  check(kvStore_Put(nullptr, as<kvStore>(handle_), key.c_str(), value.data(), size_of(value)),
        "store a file or a result");
}

void Bucket::erase(const std::string& key) const {
  connection_.purge("KV_" + name_, fmt::format("$KV.{}.{}", name_, key));
}

void Bucket::clear() const {
  connection_.purge("KV_" + name_);
}

Connection::Connection(const NatsSettings& address) : safe_url_(address.shown()) {
  natsOptions* options = nullptr;
  check(natsOptions_Create(&options), "start");
  const std::unique_ptr<natsOptions, void (*)(natsOptions*)> owner(options, natsOptions_Destroy);
  const std::vector<std::string> urls = base::split(address.urls, ", ");
  const auto is_fragment = [](const std::string& url) {
    return url.find('@') != std::string::npos && url.find("://") == std::string::npos;
  };
  if (urls.size() > 1 && std::ranges::any_of(urls, is_fragment))
    throw JudgeError(
        "a password in a NATS URL cannot hold a comma or a blank, and each URL needs its nats://");
  auto servers = base::map_to_vector(urls, &std::string::c_str);
  natsOptions_SetServers(options, servers.data(), static_cast<int>(servers.size()));
  // A user who has configured a certificate does not want a fallback to plain text.
  if (!address.authority.empty() || !address.certificate.empty() ||
      address.urls.starts_with("tls://"))
    natsOptions_SetSecure(options, true);
  load_files(options, address);
  natsOptions_SetName(options, "ladder-judge");
  natsOptions_SetTimeout(options, kTimeout.count());
  natsOptions_SetMaxReconnect(options, -1);
  natsOptions_SetReconnectWait(options, 500);
  natsOptions_SetPingInterval(options, 5000);
  natsOptions_SetSendAsap(options, true);
  natsOptions_SetErrorHandler(
      options, [](natsConnection*, natsSubscription*, natsStatus, void*) {}, nullptr);

  natsConnection* connection = nullptr;
  if (const natsStatus status = natsConnection_Connect(&connection, options); status != NATS_OK)
    throw_connection_error(status, safe_url_);
  connection_.reset(connection, natsConnection_Destroy);
  jsOptions settings;
  jsOptions_Init(&settings);
  settings.Wait = kTimeout.count();
  jsCtx* context = nullptr;
  check(natsConnection_JetStream(&context, connection, &settings), "start JetStream");
  context_.reset(context, jsCtx_Destroy);
}

bool Connection::is_connected() const {
  return natsConnection_Status(as<natsConnection>(connection_)) == NATS_CONN_STATUS_CONNECTED;
}

std::uint64_t Connection::reconnections() const {
  natsStatistics* statistics = nullptr;
  std::uint64_t count = 0;
  if (natsStatistics_Create(&statistics) == NATS_OK &&
      natsConnection_GetStats(as<natsConnection>(connection_), statistics) == NATS_OK)
    natsStatistics_GetCounts(statistics, nullptr, nullptr, nullptr, nullptr, &count);
  natsStatistics_Destroy(statistics);
  return count;
}

std::size_t Connection::largest_message() const {
  return static_cast<std::size_t>(natsConnection_GetMaxPayload(as<natsConnection>(connection_)));
}

std::int64_t Connection::required_budget() const {
  jsAccountInfo* info = nullptr;
  if (js_GetAccountInfo(&info, as<jsCtx>(context_), nullptr, nullptr) != NATS_OK) return 0;
  const jsAccountLimits limits = info->TiersLen > 0 ? info->Tiers[0]->Limits : info->Limits;
  jsAccountInfo_Destroy(info);
  // A third, as each stream may have three replicas.
  std::int64_t budget = limits.MaxStore > 0 ? limits.MaxStore / 3 : std::int64_t{1} << 30;
  if (limits.StoreMaxStreamBytes > 0) budget = std::min(budget, limits.StoreMaxStreamBytes);
  return limits.MaxBytesRequired ? budget : 0;
}

void Connection::purge(const std::string& stream, const std::string& subject) const {
  jsOptions options;
  jsOptions_Init(&options);
  options.Wait = kTimeout.count();
  if (!subject.empty()) options.Stream.Purge.Subject = subject.c_str();
  check(js_PurgeStream(as<jsCtx>(context_), stream.c_str(), &options, nullptr), "purge " + stream);
}

void Connection::publish(const std::string& subject, std::string_view data,
                         const std::string& reply_subject) const {
  auto* const connection = as<natsConnection>(connection_);
  reply_subject.empty()
      ? natsConnection_Publish(connection, subject.c_str(), data.data(), size_of(data))
      : natsConnection_PublishRequest(connection, subject.c_str(), reply_subject.c_str(),
                                      data.data(), size_of(data));
}

Subscription Connection::subscribe(const std::string& subject) const {
  natsSubscription* subscription = nullptr;
  check(
      natsConnection_SubscribeSync(&subscription, as<natsConnection>(connection_), subject.c_str()),
      "subscribe");
  return {{subscription, natsSubscription_Destroy}, false};
}

int Connection::open_queue(const std::string& name, const std::string& subjects,
                           milliseconds lifetime, std::int64_t max_bytes) const {
  const char* pattern = subjects.c_str();
  jsStreamConfig config;
  jsStreamConfig_Init(&config);
  config.Name = name.c_str();
  config.Subjects = &pattern;
  config.SubjectsLen = 1;
  config.Retention = js_WorkQueuePolicy;
  config.MaxAge = in_nanoseconds(lifetime);
  config.Replicas = 3;
  if (max_bytes > 0) config.MaxBytes = max_bytes;
  jsStreamInfo* info = nullptr;
  const auto open = [&](jsErrCode& code) {
    const natsStatus status =
        js_GetStreamInfo(&info, as<jsCtx>(context_), name.c_str(), nullptr, &code);
    return status == NATS_NOT_FOUND
               ? js_AddStream(&info, as<jsCtx>(context_), &config, nullptr, &code)
               : status;
  };
  auto [status, code] = with_retries(open);
  if (code == JSStreamReplicasNotSupportedErr) {
    config.Replicas = 1;
    std::tie(status, code) = with_retries(open);
  }
  if (status == NATS_NO_RESPONDERS || code == JSNotEnabledErr || code == JSNotEnabledForAccountErr)
    throw JudgeError(
        "NATS at {} has no JetStream; start nats-server with -js, or enable it for the account",
        safe_url_);
  if (status != NATS_OK)
    throw JudgeError(
        "NATS at {} cannot open the stream {}: {}; a cluster needs three nodes up for that the "
        "first time",
        safe_url_, name, last_error(status));
  const std::unique_ptr<jsStreamInfo, void (*)(jsStreamInfo*)> owner(info, jsStreamInfo_Destroy);
  return static_cast<int>(info->Config->Replicas);
}

Bucket Connection::open_bucket(const std::string& name, milliseconds lifetime, int replicas,
                               std::int64_t max_bytes) const {
  kvConfig config;
  kvConfig_Init(&config);
  config.Bucket = name.c_str();
  config.TTL = in_nanoseconds(lifetime);
  config.Replicas = replicas;
  if (max_bytes > 0) config.MaxBytes = max_bytes;
  kvStore* store = nullptr;
  const auto open = [&](jsErrCode&) {
    const natsStatus status = js_KeyValue(&store, as<jsCtx>(context_), name.c_str());
    return status == NATS_NOT_FOUND ? js_CreateKeyValue(&store, as<jsCtx>(context_), &config)
                                    : status;
  };
  check(with_retries(open).first, "open the bucket " + name);
  return {{store, kvStore_Destroy}, *this, name};
}

Subscription Connection::open_consumer(const std::string& queue, const std::string& name,
                                       const std::string& subjects, milliseconds lease) const {
  jsConsumerConfig config;
  jsConsumerConfig_Init(&config);
  config.Durable = name.c_str();
  config.FilterSubject = subjects.c_str();
  config.AckPolicy = js_AckExplicit;
  config.AckWait = in_nanoseconds(lease);
  config.MaxAckPending = config.MaxWaiting = 100'000;
  jsSubOptions binding;
  jsSubOptions_Init(&binding);
  binding.Stream = queue.c_str();
  binding.Consumer = name.c_str();
  natsSubscription* subscription = nullptr;
  const auto open = [&](jsErrCode& code) {
    jsConsumerInfo* info = nullptr;
    natsStatus status =
        js_GetConsumerInfo(&info, as<jsCtx>(context_), queue.c_str(), name.c_str(), nullptr, &code);
    jsConsumerInfo_Destroy(info);
    // Create the consumer explicitly. One that a subscription creates is deleted along with it.
    if (status == NATS_NOT_FOUND)
      status = js_AddConsumer(nullptr, as<jsCtx>(context_), queue.c_str(), &config, nullptr, &code);
    if (code == JSConsumerMaxPendingAckExcessErr)
      config.MaxAckPending = 0;  // The server's own limit.
    if (status == NATS_OK)
      status = js_PullSubscribe(&subscription, as<jsCtx>(context_), subjects.c_str(), name.c_str(),
                                nullptr, &binding, &code);
    return status == NATS_NOT_FOUND ? NATS_TIMEOUT : status;
  };
  check(with_retries(open).first, "open the consumer " + name);
  return {{subscription, natsSubscription_Destroy}, true};
}

void Connection::offer(const std::string& subject, std::string_view data) const {
  jsPubOptions options;
  jsPubOptions_Init(&options);
  options.ExpectNoMessage = true;
  jsErrCode code{};
  const natsStatus status = js_Publish(nullptr, as<jsCtx>(context_), subject.c_str(), data.data(),
                                       size_of(data), &options, &code);
  // A replicated stream gives this while another write to the subject is in flight. If that one is
  // lost, the sender's next offer repairs it. libnats has no name for the code.
  constexpr int kWrongLastSequenceInFlight = 10164;
  if (code != JSStreamWrongLastSequenceErr && static_cast<int>(code) != kWrongLastSequenceInFlight)
    check(status, "queue work");
}

}  // namespace judge::cluster::nats
