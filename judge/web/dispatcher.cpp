#include "judge/web/dispatcher.h"

#include <algorithm>

#include "judge/problem/completeness.h"
#include "judge/web/http.h"
#include "sandbox/sandbox.h"

namespace judge::web {
namespace {

using namespace std::chrono_literals;

constexpr std::ptrdiff_t kMostErrands = 3;

}  // namespace

Dispatcher::Dispatcher(Site& site, HistoryPool& histories, Shelf& shelf, std::size_t jobs, Log log)
    : site_(site), histories_(histories), shelf_(shelf), jobs_(jobs), log_(std::move(log)) {
  while (threads_.size() < jobs)
    threads_.emplace_back([this](const std::stop_token& stop) { work(stop); });
}

void Dispatcher::wake() {
  const std::scoped_lock lock(mutex_);
  ++changes_;
  changed_.notify_one();
}

void Dispatcher::run_errand(const std::string& user, std::function<void()> errand) {
  std::future<void> done;
  {
    const std::scoped_lock lock(mutex_);
    if (site_.stop.stop_requested()) throw sandbox::Stopped();
    if (std::ranges::count(errands_, user, &Errand::user) >= kMostErrands)
      throw Refusal(Status::TooManyRequests,
                    "your earlier requests are still waiting; try again in a moment");
    done = errands_.emplace_back(user, std::packaged_task<void()>(std::move(errand)))
               .task.get_future();
  }
  wake();
  done.get();
}

std::optional<Dispatcher::Live> Dispatcher::live(std::int64_t submission) {
  const std::scoped_lock lock(mutex_);
  return in_hand_.contains(submission) ? std::optional(in_hand_.at(submission)) : std::nullopt;
}

void Dispatcher::work(const std::stop_token& stop) {
  std::unique_lock lock(mutex_);
  while (!stop.stop_requested()) {
    try {
      std::set<std::int64_t> taken;
      for (const auto& [id, tests] : in_hand_) taken.insert(id);
      const auto items = site_.stop.stop_requested() ? std::vector<Queue::Item>()
                                                     : Queue(*histories_.lend()).heads(taken);
      if (items.empty() && errands_.empty()) {
        changed_.wait(lock, stop, [&, seen = changes_] { return changes_ != seen; });
      } else {
        take_turn(lock, items);
      }
    } catch (const std::exception& error) {
      // As on a full disk. The item is still in the queue.
      log_(error.what());
      changed_.wait_for(lock, stop, 5s, [] { return false; });
    }
  }
}

/// It lets go of `lock` meanwhile.
void Dispatcher::take_turn(std::unique_lock<std::mutex>& lock,
                           const std::vector<Queue::Item>& items) {
  std::vector<std::string> waiting;
  std::ranges::transform(errands_, std::back_inserter(waiting), &Errand::user);
  std::ranges::transform(items, std::back_inserter(waiting), &Queue::Item::requester);
  const std::size_t chosen = turns_.take(waiting);
  ++changes_;
  changed_.notify_one();  // There may be more.
  if (chosen < errands_.size()) {
    const auto place = std::next(errands_.begin(), static_cast<std::ptrdiff_t>(chosen));
    std::packaged_task<void()> task = std::move(place->task);
    errands_.erase(place);
    lock.unlock();
    task();
    lock.lock();
    return;
  }
  const Queue::Item& item = items[chosen - errands_.size()];
  const bool is_alone = in_hand_.empty() && waiting.size() == 1;
  in_hand_.emplace(item.submission, Live());
  std::packaged_task<void()> task([&] { carry_out(item, is_alone ? jobs_ : 1); });
  lock.unlock();
  task();
  lock.lock();
  in_hand_.erase(item.submission);
  task.get_future().get();
}

void Dispatcher::carry_out(const Queue::Item& item, std::size_t jobs) {
  const HistoryPool::Lease history = histories_.lend();
  const Job job(*history, {item.submission});
  try {
    const Judgement judgement = judge(job, jobs);
    if (judgement.verdict == Verdict::JE)
      log_(fmt::format("submission {}: {}", item.submission, judgement.message));
    job.record(*history, judgement);
    Queue(*history).remove(item);
  } catch (const sandbox::Stopped&) {
    return;  // The next server takes it up.
  }
}

Judgement Dispatcher::judge(const Job& job, std::size_t jobs) {
  const std::int64_t id = job.submission().id;
  try {
    Problem problem = shelf_.load(job.submission().problem);
    require_complete(problem);
    const Exam exam(site_, std::move(problem), ignore_progress);

    {
      const std::scoped_lock lock(mutex_);
      in_hand_[id].resize(exam.problem.tests.size());
    }
    GradeOptions options = job.options();
    options.jobs = jobs;
    options.on_result = [&](std::size_t test, Verdict verdict) {
      const std::scoped_lock lock(mutex_);
      in_hand_[id].at(test) = verdict;
    };
    return grade(site_, exam, job.source(site_.languages), options);
  } catch (const std::exception& error) {
    Judgement judgement;
    judgement.message = error.what();
    judgement.verdict = Verdict::JE;
    return judgement;
  }
}

}  // namespace judge::web
