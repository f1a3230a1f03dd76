#pragma once

#include <map>
#include <mutex>
#include <set>
#include <thread>

#include "judge/cluster/connection.h"
#include "judge/cluster/problem_upload.h"
#include "judge/grading/backend.h"

namespace judge::cluster {

/// Sends submissions to workers and waits for their judgements, retrying while NATS is down.
///
/// Delivery is at least once. A request's id is a hash of its contents, so a sender that restarts
/// finds its earlier request in the queue, or the result in the bucket, and records one judgement.
class ClusterBackend : public JudgeBackend {
 public:
  struct Settings {
    NatsSettings address;
    /// Identifies this history, so that its request ids differ from those of other histories.
    std::string sender;
    /// Infers the time limit of a package that has none, on this machine.
    std::function<void(Problem&, const Progress&)> prepare;
    Notice notice;
    std::stop_token stop;
  };

  /// Throws JudgeError if NATS cannot be used.
  ClusterBackend(Settings settings, const Languages& languages, const disk::Cache& cache);

  Grader open(const ProblemSnapshot& problem, const Progress& progress) override;
  /// Returns how many submissions in one language should be in progress at once to keep the current
  /// workers busy.
  std::size_t capacity() const;
  /// The languages that some worker took a few seconds ago.
  std::set<std::string> offered_languages() const;

 private:
  Judgement grade(const ProblemUpload& upload, const Submission& submission, const Source& source,
                  const GradeOptions& options);
  Judgement await_result(const ProblemUpload& upload, const std::string& id, const Request& request,
                         const GradeOptions& options);
  std::timed_mutex& turn_for(const std::string& language);
  void upload_once(const ProblemUpload& upload, std::uint64_t reconnections);
  void watch_workers(const std::stop_token& stop);
  void notify_once(const std::string& message);

  Settings settings_;
  const Languages& languages_;
  const disk::Cache& cache_;
  Connection cluster_;

  std::mutex upload_mutex_;
  mutable std::mutex mutex_;
  /// The time at which each problem was last uploaded, keyed by the hash of its manifest.
  std::map<std::string, std::chrono::steady_clock::time_point> uploaded_at_;
  /// The reconnection count for which `uploaded_at_` holds. A restarted server may have lost files.
  std::uint64_t uploads_valid_for_ = 0;
  /// The language of each request that is in progress.
  std::multiset<std::string> waiting_languages_;
  std::set<std::string> offered_languages_;
  std::map<std::string, std::timed_mutex> turns_;
  std::size_t cores_ = 0;
  std::map<std::string, std::chrono::steady_clock::time_point> notified_at_;
  std::jthread watcher_;
};

}  // namespace judge::cluster
