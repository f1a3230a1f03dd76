#include "judge/service/queue/grading_queue.h"

#include "base/stopped.h"
#include "judge/service/access_policy.h"
#include "judge/support/disk/hash.h"
#include "judge/support/lru_cache.h"

namespace judge {

namespace {

/// A preview grades a source once for all the submissions of it that stand alike.
std::string preview_key(const Submission& it, const std::string& source, const Judgement& earlier,
                        bool runs_all) {
  return disk::hash_of_list({it.problem, it.language, it.file_name, it.encoding, source,
                             std::string(id_of(earlier.verdict)), earlier.conditions.basis,
                             earlier.conditions.edition, runs_all ? "all" : ""});
}

}  // namespace

struct GradingQueue::ActiveBatch : Batch {
  void add(JudgementUpdate result) {
    const std::int64_t id = result.submission.id;
    if (keeps_results) results.emplace(id, std::move(result));
    if (items.size() > 1) progress("grading", ++done, items.size());
  }

  std::map<std::string, JudgeBackend::Grader> graders;
  GradingResults results;
  std::size_t done = 0;
  /// After the first failure, the rest of the batch stays pending.
  std::exception_ptr failure;
  /// For a dry run, the judgements of the latest different sources.
  std::shared_ptr<LruCache<Judgement>> previews = std::make_shared<LruCache<Judgement>>(100);
};

GradingQueue::GradingQueue(Settings settings)
    : settings_(std::move(settings)),
      claims_(settings_.histories.path()),
      local_([this] { return cores_; }) {}

FairScheduler& GradingQueue::scheduler_for(std::int64_t submission) {
  if (!settings_.cluster_capacity) return local_;
  const std::string language = settings_.histories.open()->load(submission).submission.language;
  return cluster_.try_emplace(language, settings_.cluster_capacity).first->second;
}

std::vector<FairScheduler*> GradingQueue::grading_schedulers() {
  if (!settings_.cluster_capacity) return {&local_};
  const std::scoped_lock lock(mutex_);
  std::vector<FairScheduler*> all;
  all.reserve(cluster_.size());
  for (auto& [language, scheduler] : cluster_) all.push_back(&scheduler);
  return all;
}

void GradingQueue::dispatch() {
  for (FairScheduler* it : grading_schedulers()) it->dispatch();
}

void GradingQueue::start_serving(ProblemFinder find_problem, Notice log) {
  find_problem_ = std::move(find_problem);
  log_ = std::move(log);
  cores_ = settings_.local_capacity(kMemoryPerSubmission);
  // Other judges, and a cluster's workers, come and go unannounced.
  poller_ = std::jthread([this](const std::stop_token& stop) {
    while (!stop.stop_requested() && !settings_.stop.stop_requested()) {
      resume_pending();
      base::wait_for_stop(stop, std::chrono::seconds(1));
    }
  });
}

void GradingQueue::resume_pending() try {
  const auto batch = std::make_shared<ActiveBatch>();
  batch->items = PendingSubmissions(*settings_.histories.open()).list();
  std::erase_if(batch->items, [&](const QueueItem& it) {
    return status_of(it.submission).verdicts || claims_.is_claimed_elsewhere(it.submission);
  });
  enqueue(batch);
  dispatch();
} catch (const std::exception& error) {
  log_(error.what());
}

GradingResults GradingQueue::grade(Batch batch) {
  const auto active = std::make_shared<ActiveBatch>(ActiveBatch{std::move(batch)});
  // The claims come first, or a server might take a rejudge that this process is about to do.
  if (!active->is_dry_run) {
    for (const QueueItem& it : active->items) claims_.claim(it.submission);
    PendingSubmissions(*settings_.histories.open()).request_rejudges(active->items);
  }
  if (is_serving()) {
    enqueue(active->on_failed
                ? active
                : std::make_shared<ActiveBatch>(ActiveBatch{{.items = active->items}}));
    dispatch();
    return {};
  }
  try {
    Bytes memory = kMemoryPerSubmission;
    for (const auto& [name, problem] : active->problems) {
      active->graders[name] = settings_.backend.open(problem, active->progress);
      memory = std::max(memory, problem->limits.memory);
    }
    if (!settings_.cluster_capacity) cores_ = settings_.local_capacity(memory);
    if (active->items.size() > 1) active->progress("grading", 0, active->items.size());
    enqueue(active);
    dispatch();
    for (FairScheduler* it : grading_schedulers()) it->wait();
    if (active->failure) std::rethrow_exception(active->failure);
  } catch (const base::Stopped&) {
    // Whoever interrupts a rejudge does not want a server to finish it.
    if (!active->is_dry_run)
      PendingSubmissions(*settings_.histories.open()).withdraw_rejudges(active->items);
    throw;
  }
  return std::move(active->results);
}

void GradingQueue::enqueue(const std::shared_ptr<ActiveBatch>& batch) {
  const std::scoped_lock lock(mutex_);
  for (const auto& [submission, requester] : batch->items) {
    // A batch that is being followed must hear of each submission, even one that is queued already.
    // A server's dry run leaves the submission as it is for everyone else.
    const bool is_preview = is_serving() && batch->is_dry_run;
    if (is_preview || queued_.try_emplace(submission).second || batch->on_failed)
      scheduler_for(submission)
          .add(requester, [this, batch, id = submission](std::size_t task_count) {
            run_item(*batch, id, task_count);
          });
  }
}

/// Whatever goes wrong, the submission stays pending.
void GradingQueue::run_item(ActiveBatch& batch, std::int64_t submission, std::size_t task_count) {
  std::exception_ptr failure;
  std::string message;
  try {
    if (settings_.stop.stop_requested()) throw base::Stopped();
    grade_item(batch, submission, task_count);
  } catch (const base::Stopped&) {
    failure = std::current_exception();
  } catch (const std::exception& error) {
    failure = std::current_exception();
    message = error.what();
  }
  const std::scoped_lock lock(mutex_, history_mutex_);
  if (batch.on_failed && !message.empty()) batch.on_failed(submission, message);
  if (is_serving() && batch.is_dry_run) return;
  queued_.erase(submission);
  claims_.release(submission);
  if (!failure) errors_.erase(submission);
  if (!is_serving() && !batch.failure) batch.failure = failure;
  // A full disk, or a slip in a problem's definition, will soon be fixed.
  if (is_serving() && !message.empty() && errors_.insert_or_assign(submission, message).second)
    log_(fmt::format("submission {} waits: {}", submission, message));
}

GradeOptions GradingQueue::options_for(const ActiveBatch& batch, std::int64_t submission,
                                       std::size_t task_count) {
  GradeOptions options{.all = batch.all};
  // The last few submissions share the cores that the others have left.
  if (task_count > 1) options.jobs = std::max<std::size_t>(1, cores_ / task_count);
  if (batch.items.size() == 1) options.progress = batch.progress;
  // A worker reports progress only to a sender that listens for results.
  if (is_serving() ? !batch.is_dry_run : batch.items.size() == 1) {
    options.on_result = [this, submission](std::size_t test, Verdict verdict) {
      const std::scoped_lock lock(mutex_);
      if (LiveVerdicts& live = queued_[submission]; test < live.size()) live[test] = verdict;
    };
  }
  return options;
}

void GradingQueue::grade_item(ActiveBatch& batch, std::int64_t submission, std::size_t task_count) {
  std::unique_lock lock(history_mutex_);
  if (batch.failure) return;
  HistoryPool::Lease history = settings_.histories.open();
  History::PreviousState seen{.rejudge_request =
                                  PendingSubmissions(*history).latest_request(submission)};
  const SubmissionRecord<Judgement> record = history->load(submission);
  const Submission& it = record.submission;
  const std::string bytes = history->source_of(submission);
  history.reset();
  lock.unlock();
  if (is_serving() && !batch.on_failed &&
      (!record.is_pending || claims_.is_claimed_elsewhere(submission)))
    return;

  const Judgement* earlier = record.judgement ? &*record.judgement : nullptr;
  GradeOptions options = options_for(batch, submission, task_count);
  options.all |=
      (earlier && earlier->conditions.is_exhaustive) || settings_.needs_every_test(it.problem);
  if (batch.reuses) options.earlier = earlier;
  const Language* language = settings_.languages.find(it.language);
  const auto grade_source = [&] {
    if (!language)
      return judge_error(
          fmt::format("the language {} is no longer in languages.yaml", it.language));
    return grader_for(batch, it)(it, {it.file_name, bytes, language, it.encoding}, options);
  };
  const Judgement judgement = batch.is_dry_run && batch.reuses && earlier
                                  ? *batch.previews->get(
                                        preview_key(it, bytes, *earlier, options.all),
                                        [](const Judgement&) { return true; }, grade_source)
                                  : grade_source();
  if (is_serving() && judgement.verdict == Verdict::JE)
    log_(fmt::format("submission {}: {}", submission, judgement.message));

  JudgementUpdate result(record, judgement);
  lock.lock();
  if (!batch.is_dry_run) {
    history = settings_.histories.open();
    seen.judgement = earlier ? earlier->id : 0;
    if (!history->finish_grading(submission, result.is_worth_storing() ? &judgement : nullptr,
                                 seen))
      result.after = history->judgements_of(submission).back();
  }
  if (batch.on_graded) batch.on_graded(result);
  if (is_serving()) return;
  batch.add(std::move(result));
}

JudgeBackend::Grader GradingQueue::grader_for(const ActiveBatch& batch,
                                              const Submission& submission) {
  if (!is_serving()) return batch.graders.at(submission.problem);
  const ProblemSnapshot problem = find_problem_(submission.problem);
  if (!problem) return [](const auto&...) { return judge_error("its problem has been removed"); };
  std::unique_lock lock(mutex_);
  if (!batch.is_dry_run) queued_[submission.id].resize(problem->tests.size());
  lock.unlock();
  return settings_.backend.open(problem, ignore_progress);
}

void GradingQueue::run_task(const std::string& user, std::function<void()> task) {
  constexpr std::size_t kMaxTasks = 4;
  const auto packaged = std::make_shared<std::packaged_task<void()>>(std::move(task));
  std::future<void> done = packaged->get_future();
  std::unique_lock lock(mutex_);
  if (task_users_.count(user) >= kMaxTasks)
    throw Refusal(Refusal::Kind::TooMany,
                  "your earlier requests are still waiting; try again in a moment");
  const auto place = task_users_.insert(user);
  lock.unlock();
  start_task(user, [packaged] { (*packaged)(); });
  done.wait();
  lock.lock();
  task_users_.erase(place);
  done.get();
}

void GradingQueue::start_task(const std::string& user, std::function<void()> task) {
  local_.add(user, [task = std::move(task)](std::size_t) { task(); });
  local_.dispatch();
}

QueueStatus GradingQueue::status_of(std::int64_t submission) {
  QueueStatus status;
  if (settings_.offered_languages) status.offered_languages = settings_.offered_languages();
  const std::scoped_lock lock(mutex_);
  if (queued_.contains(submission)) status.verdicts = queued_.at(submission);
  status.others = queued_.size() - queued_.count(submission);
  if (errors_.contains(submission)) status.error = errors_.at(submission);
  return status;
}

}  // namespace judge
