#include "judge/grading/schedule.h"

#include <algorithm>
#include <exception>
#include <thread>
#include <vector>

#include "sandbox/sandbox.h"

namespace judge {

std::optional<std::size_t> Schedule::Worker::next() {
  end_task();
  std::unique_lock lock(schedule_.mutex_);
  const auto is_over = [&] { return schedule_.next_ >= schedule_.end_; };
  schedule_.changed_.wait(lock, [&] { return is_over() || schedule_.loners_.empty(); });
  if (is_over()) return std::nullopt;
  task_ = schedule_.next_++;
  schedule_.in_hand_.emplace(*task_, stop_);
  return task_;
}

void Schedule::Worker::go_alone() {
  std::unique_lock lock(schedule_.mutex_);
  const std::size_t task = task_.value_or(0);
  schedule_.loners_.insert(task);
  schedule_.changed_.notify_all();
  schedule_.changed_.wait(lock, [&] {
    const bool all_are_waiting = schedule_.loners_.size() == schedule_.in_hand_.size();
    return stop_.stop_requested() || (all_are_waiting && *schedule_.loners_.begin() == task);
  });
  if (stop_.stop_requested()) throw sandbox::Stopped();
}

void Schedule::Worker::call_off_later_tasks() {
  if (task_) schedule_.call_off_from(*task_ + 1);
}

void Schedule::Worker::end_task() {
  if (!task_) return;
  const std::scoped_lock lock(schedule_.mutex_);
  schedule_.in_hand_.erase(*task_);
  schedule_.loners_.erase(*task_);
  task_.reset();
  schedule_.changed_.notify_all();
}

void Schedule::call_off_from(std::size_t first) {
  const std::scoped_lock lock(mutex_);
  end_ = std::min(end_, first);
  for (auto task = in_hand_.lower_bound(first); task != in_hand_.end(); ++task) {
    task->second.request_stop();
  }
  changed_.notify_all();
}

void Schedule::run(std::size_t tasks, std::size_t jobs, const std::stop_token& stop,
                   const std::function<void(Worker&)>& work) {
  Schedule schedule(tasks);
  const std::stop_callback on_stop(stop, [&] { schedule.call_off_from(0); });
  std::once_flag first_failure;
  std::exception_ptr failure;
  const auto be_a_worker = [&] {
    Worker worker(schedule);
    try {
      work(worker);
    } catch (const sandbox::Stopped&) {
      worker.end_task();
    } catch (...) {
      std::call_once(first_failure, [&] { failure = std::current_exception(); });
      schedule.call_off_from(0);
    }
    worker.end_task();
  };
  if (tasks > 0) {
    std::vector<std::jthread> others;
    while (others.size() + 1 < std::min(jobs, tasks)) others.emplace_back(be_a_worker);
    be_a_worker();
  }
  if (stop.stop_requested()) throw sandbox::Stopped();
  if (failure) std::rethrow_exception(failure);
}

}  // namespace judge
