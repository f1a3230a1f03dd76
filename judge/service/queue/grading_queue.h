#pragma once

#include <thread>

#include "judge/db/history_pool.h"
#include "judge/db/pending_submissions.h"
#include "judge/db/queue_claims.h"
#include "judge/grading/backend.h"
#include "judge/service/queue/fair_scheduler.h"
#include "judge/service/queue/judgement_update.h"

namespace judge {

/// Stored submissions that are queued together.
struct Batch {
  std::vector<QueueItem> items;
  /// Their problems, by their names in the history. A command grades the whole batch against these
  /// snapshots. A server takes each problem as it is when a submission's turn comes.
  std::map<std::string, ProblemSnapshot> problems;
  /// Run every test. That is also done if a submission's last judgement did.
  bool all = false;
  /// Reuse the results of a submission's last judgement that still hold.
  bool reuses = true;
  bool is_dry_run = false;
  /// Without this, only `on_graded` gets the results.
  bool keeps_results = true;
  Progress progress = ignore_progress;
  /// Called as each result is safely stored, from any thread but never from two at once.
  std::function<void(const JudgementUpdate&)> on_graded;
  /// Only a server calls this, in the same way, when it cannot grade a submission.
  std::function<void(std::int64_t submission, const std::string& error)> on_failed;
};

/// The one queue through which `submit`, `grade`, `rejudge` and the server grade submissions.
/// PendingSubmissions is its stored part, and a FairScheduler decides the order.
class GradingQueue {
 public:
  struct Settings {
    HistoryPool& histories;
    const Languages& languages;
    JudgeBackend& backend;
    /// How many submissions this machine can grade at a time, if each needs that much memory.
    std::function<std::size_t(Bytes)> local_capacity;
    /// The same for a cluster's workers, in each language. Empty if the backend is this machine.
    std::function<std::size_t()> cluster_capacity;
    std::stop_token stop;
    /// Whether a problem's submissions run on every test, even after a failure.
    std::function<bool(const std::string&)> needs_every_test = [](const auto&) { return false; };
    /// Empty if the backend is this machine.
    std::function<std::set<std::string>()> offered_languages;
  };
  /// Returns null if the problem has been removed. If it throws, the submission waits.
  using ProblemFinder = std::function<ProblemSnapshot(const std::string& name)>;

  explicit GradingQueue(Settings settings);

  /// From now on, the queue also grades whatever is pending and has no other judge working on it.
  /// `log` gets the errors that no caller is waiting for.
  void start_serving(ProblemFinder find_problem, Notice log);

  /// In a server, this returns as soon as the batch is queued, and keeps its callbacks only if it
  /// has both. Otherwise it waits for the results, and throws the first failure to store one.
  GradingResults grade(Batch batch);

  /// Runs other work on this machine in the user's turn, waits for it, and throws what it throws.
  /// Throws a Refusal if the user has several such tasks waiting.
  void run_task(const std::string& user, std::function<void()> task);

  /// The same without waiting, and with no limit. The task must not throw.
  void start_task(const std::string& user, std::function<void()> task);

  QueueStatus status_of(std::int64_t submission);

 private:
  struct ActiveBatch;

  bool is_serving() const { return static_cast<bool>(find_problem_); }
  /// Call it with `mutex_` held.
  FairScheduler& scheduler_for(std::int64_t submission);
  std::vector<FairScheduler*> grading_schedulers();
  void dispatch();
  void enqueue(const std::shared_ptr<ActiveBatch>& batch);
  void resume_pending();
  void run_item(ActiveBatch& batch, std::int64_t submission, std::size_t task_count);
  GradeOptions options_for(const ActiveBatch& batch, std::int64_t submission,
                           std::size_t task_count);
  void grade_item(ActiveBatch& batch, std::int64_t submission, std::size_t task_count);
  JudgeBackend::Grader grader_for(const ActiveBatch& batch, const Submission& submission);

  Settings settings_;
  ProblemFinder find_problem_;
  Notice log_;
  QueueClaims claims_;
  std::size_t cores_ = 1;

  /// Held while the queue uses the history, so that hundreds of threads need only one connection.
  std::mutex history_mutex_;
  std::mutex mutex_;
  /// Every submission that is waiting or being graded in this process.
  std::map<std::int64_t, LiveVerdicts> queued_;
  /// Why each submission's last attempt failed. Only the first of its failures is logged.
  std::map<std::int64_t, std::string> errors_;
  std::multiset<std::string> task_users_;

  FairScheduler local_;
  /// One for each language, so that one that no worker takes holds up no other.
  std::map<std::string, FairScheduler> cluster_;
  std::jthread poller_;
};

}  // namespace judge
