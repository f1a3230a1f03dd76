#pragma once

#include <condition_variable>
#include <functional>
#include <future>
#include <list>
#include <map>
#include <mutex>
#include <optional>
#include <thread>
#include <vector>

#include "judge/course/job.h"
#include "judge/grading/site.h"
#include "judge/history/queue.h"
#include "judge/web/history_pool.h"
#include "judge/web/shelf.h"
#include "judge/web/turns.h"

namespace judge::web {

/// Hears of a failure that no request is there to be told of.
using Log = std::function<void(std::string_view)>;

/// Grades what is in the history's queue, and runs the errands that a page waits for. Users take
/// turns at both.
class Dispatcher {
 public:
  /// A submission's tests while it is being graded. One that has not ended is empty.
  using Live = std::vector<std::optional<Verdict>>;

  /// Starts at once, on whatever an earlier server has left. It works until `site` is stopped.
  Dispatcher(Site& site, HistoryPool& histories, Shelf& shelf, std::size_t jobs, Log log);

  /// Call it after adding to the queue.
  void wake();
  /// Runs `errand` in the user's turn, waits for it, and throws what it has thrown. Throws a
  /// Refusal if the user has several waiting.
  void run_errand(const std::string& user, std::function<void()> errand);
  /// Empty unless it is being graded.
  std::optional<Live> live(std::int64_t submission);

 private:
  struct Errand {
    std::string user;
    std::packaged_task<void()> task;
  };

  void work(const std::stop_token& stop);
  void take_turn(std::unique_lock<std::mutex>& lock, const std::vector<Queue::Item>& items);
  void carry_out(const Queue::Item& item, std::size_t jobs);
  Judgement judge(const Job& job, std::size_t jobs);

  Site& site_;
  HistoryPool& histories_;
  Shelf& shelf_;
  std::size_t jobs_;
  Log log_;

  std::mutex mutex_;
  std::condition_variable_any changed_;
  /// Counts whatever might give an idle thread work.
  std::uint64_t changes_ = 0;
  Turns turns_;
  std::list<Errand> errands_;
  std::map<std::int64_t, Live> in_hand_;
  std::vector<std::jthread> threads_;
};

}  // namespace judge::web
