#include "judge/cluster/cluster_backend.h"

#include <algorithm>
#include <utility>

#include "base/stopped.h"
#include "judge/grading/problem_hashes.h"
#include "judge/support/disk/hash.h"
#include "judge/support/timestamp.h"

namespace judge::cluster {
namespace {

using Clock = std::chrono::steady_clock;

constexpr int kMaxUploads = 4;

/// Passes a worker's event to the callbacks in `options`. Returns whether grading has finished.
bool forward_event(const std::optional<nats::Message>& message, const GradeOptions& options) {
  if (!message) return false;
  const auto event = decode<Event>(message->data());
  if (!event.activity.empty()) options.progress(event.activity, event.done, event.total);
  for (const auto& [test, verdict] : event.results) {
    if (options.on_result) options.on_result(test, verdict);
  }
  return event.is_last;
}

}  // namespace

ClusterBackend::ClusterBackend(Settings settings, const Languages& languages,
                               const disk::Cache& cache)
    : settings_(std::move(settings)),
      languages_(languages),
      cache_(cache),
      cluster_(settings_.address),
      watcher_([this](const std::stop_token& stop) { watch_workers(stop); }) {}

JudgeBackend::Grader ClusterBackend::open(const ProblemSnapshot& problem,
                                          const Progress& progress) {
  try {
    const std::string edition = hash_edition(*problem, languages_, cache_);
    Problem prepared = *problem;
    if (prepared.time_rule.step) settings_.prepare(prepared, progress);
    const auto upload = std::make_shared<const ProblemUpload>(prepared, languages_, cache_);
    return [this, upload, edition](const Submission& submission, const Source& source,
                                   const GradeOptions& options) {
      Judgement judgement = grade(*upload, submission, source, options);
      judgement.conditions.edition = edition;  // Staleness is judged by this machine's hashes.
      return judgement;
    };
  } catch (const std::exception& error) {
    return [fault = judge_error(error.what())](const auto&...) { return fault; };
  }
}

std::size_t ClusterBackend::capacity() const {
  const std::scoped_lock lock(mutex_);
  return 2 * std::max<std::size_t>(cores_, 1);
}

std::set<std::string> ClusterBackend::offered_languages() const {
  const std::scoped_lock lock(mutex_);
  return offered_languages_;
}

Judgement ClusterBackend::grade(const ProblemUpload& upload, const Submission& submission,
                                const Source& source, const GradeOptions& options) {
  Request request{upload.manifest(), source.language->id, source.file_name,
                  source.encoding,   source.bytes,        options.all};
  if (options.earlier) request.earlier = *options.earlier;
  const std::string id =
      disk::hash_of_list({settings_.sender, std::to_string(submission.id),
                          to_utc_text(submission.submitted_at), encode(request)});
  request.reports_progress = static_cast<bool>(options.on_result);

  std::unique_lock lock(mutex_);
  const auto place = waiting_languages_.insert(request.language);
  lock.unlock();
  Judgement judgement;
  for (int tried = 0; tried < kMaxUploads; ++tried) {
    try {
      judgement = await_result(upload, id, request, options);
    } catch (const std::exception& error) {
      judgement = judge_error(error.what());
    }
    if (judgement.verdict != Verdict::JE) break;
    const std::scoped_lock forgetting(mutex_);
    uploaded_at_.erase(upload.manifest().hash);  // Upload again, as a file may be lost.
    if (!judgement.message.starts_with(BlobStore::kExpired)) break;
  }
  lock.lock();
  waiting_languages_.erase(place);
  return judgement;
}

Judgement ClusterBackend::await_result(const ProblemUpload& upload, const std::string& id,
                                       const Request& request, const GradeOptions& options) {
  options.progress("waiting for a worker", 0, 0);
  const nats::Subscription events = cluster_.events(id);
  const std::string encoded = encode(request);
  // Large requests that do not all fit would keep displacing each other, so they take turns.
  std::unique_lock turn(turn_for(request.language), std::defer_lock);
  bool has_offered = false;
  // Every few seconds, look for the result and queue the request again. This recovers from a lost
  // event, a lost request, or a result that had not yet reached this replica.
  for (Clock::time_point next_poll; !settings_.stop.stop_requested();) {
    if (cluster_.has_been_full() && !cluster_.store().fits_inline(encoded) && !turn &&
        !turn.try_lock_for(200ms))
      continue;
    if (Clock::now() < next_poll && !forward_event(events.next(200ms), options)) continue;
    next_poll = Clock::now() + 3s;
    try {
      const std::uint64_t reconnections = cluster_.recover();
      if (std::optional<Judgement> judgement = cluster_.result(id)) {
        cluster_.erase_result(id);
        // Ignore a JE left over from an earlier run, because its cause may have been fixed.
        if (has_offered || judgement->verdict != Verdict::JE) return std::move(*judgement);
      }
      upload_once(upload, reconnections);
      has_offered = true;
      cluster_.with_room(
          [&] { cluster_.offer(request.language, {id, cluster_.store().wrap(encoded)}); });
    } catch (const nats::Unavailable& error) {
      notify_once(fmt::format("{}. Trying again", error.what()));
      next_poll = Clock::now() + 500ms;
    }
  }
  try {
    if (has_offered) cluster_.withdraw(request.language, id);
  } catch (const nats::Unavailable& error) {
    notify_once(error.what());
  }
  throw base::Stopped();
}

std::timed_mutex& ClusterBackend::turn_for(const std::string& language) {
  const std::scoped_lock lock(mutex_);
  return turns_[language];
}

void ClusterBackend::upload_once(const ProblemUpload& upload, std::uint64_t reconnections) {
  const auto is_uploaded = [&] {
    const std::scoped_lock lock(mutex_);
    if (std::exchange(uploads_valid_for_, reconnections) != reconnections) uploaded_at_.clear();
    std::erase_if(uploaded_at_, [](const auto& it) { return Clock::now() - it.second > 1h; });
    return uploaded_at_.contains(upload.manifest().hash);
  };
  if (is_uploaded()) return;
  const std::scoped_lock upload_lock(upload_mutex_);
  if (settings_.stop.stop_requested()) throw base::Stopped();
  if (is_uploaded()) return;
  try {
    cluster_.with_room([&] { upload.send(cluster_.store()); });
  } catch (const nats::Refused& error) {
    throw JudgeError(
        "{}; give JetStream room for the problem's files, and raise the max_bytes of the stream "
        "KV_judge_blobs if it has any",
        error.what());
  }
  const std::scoped_lock lock(mutex_);
  uploaded_at_[upload.manifest().hash] = Clock::now();
}

void ClusterBackend::watch_workers(const std::stop_token& stop) {
  while (!stop.stop_requested()) {
    std::vector<WorkerInfo> workers;
    try {
      workers = cluster_.list_workers(stop);
    } catch (const nats::Unavailable&) {
      workers.clear();  // `await_result` reports the outage.
    }
    std::unique_lock lock(mutex_);
    cores_ = 0;
    offered_languages_.clear();
    for (const WorkerInfo& worker : workers) {
      cores_ += worker.cores;
      for (const auto& [id, version] : worker.languages) offered_languages_.insert(id);
    }
    std::set<std::string> missing(waiting_languages_.begin(), waiting_languages_.end());
    std::erase_if(missing, [&](const std::string& it) { return offered_languages_.contains(it); });
    lock.unlock();
    if (stop.stop_requested()) return;
    for (const std::string& language : missing)
      notify_once(fmt::format(
          "no worker takes {}; waiting for one. Start `judge worker` where that is installed",
          language));
    base::wait_for_stop(stop, 1500ms);
  }
}

void ClusterBackend::notify_once(const std::string& message) {
  const std::scoped_lock lock(mutex_);
  std::erase_if(notified_at_, [](const auto& it) { return Clock::now() - it.second > 5min; });
  if (notified_at_.try_emplace(message, Clock::now()).second) settings_.notice(message);
}

}  // namespace judge::cluster
