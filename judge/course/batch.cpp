#include "judge/course/batch.h"

#include <algorithm>
#include <mutex>

#include "judge/grading/grade.h"
#include "judge/grading/schedule.h"

namespace judge {
namespace {

/// A compiler seldom needs more.
constexpr Bytes kLeastMemoryPerJob = base::mib(512);

class Batch {
 public:
  Batch(Site& site, History& history, const std::vector<Order>& orders, const BatchOptions& options)
      : site_(site), history_(history), orders_(orders), options_(options) {}

  void run(const std::map<std::string, Problem>& problems) {
    Bytes memory = kLeastMemoryPerJob;
    for (const auto& [name, problem] : problems) {
      exams_.try_emplace(name, site_, problem, options_.progress);
      memory = std::max(memory, problem.limits.memory);
    }
    jobs_ = options_.jobs.value_or(sensible_jobs(memory));
    options_.progress("grading", 0, orders_.size());
    Schedule::run(orders_.size(), jobs_, site_.stop, [this](Schedule::Worker& worker) {
      while (const auto index = worker.next()) carry_out(orders_[*index]);
    });
  }

 private:
  void carry_out(const Order& order) {
    std::unique_lock lock(mutex_);
    const Job job(history_, order);
    const Exam& exam = exams_.at(job.submission().problem);

    GradeOptions options = job.options();
    // The last few share the cores that the others have left.
    options.jobs = std::max<std::size_t>(1, jobs_ / (orders_.size() - done_));
    lock.unlock();
    const Judgement judgement = grade(site_, exam, job.source(site_.languages), options);
    lock.lock();
    const Delivery delivery =
        options_.records ? job.record(history_, judgement) : job.preview(judgement);
    if (options_.on_delivery) options_.on_delivery(delivery);
    options_.progress("grading", ++done_, orders_.size());
  }

  Site& site_;
  History& history_;
  const std::vector<Order>& orders_;
  const BatchOptions& options_;
  std::map<std::string, Exam> exams_;
  std::size_t jobs_ = 1;
  /// Guards the history too.
  std::mutex mutex_;
  std::size_t done_ = 0;
};

}  // namespace

void grade_batch(Site& site, History& history, const std::map<std::string, Problem>& problems,
                 const std::vector<Order>& orders, const BatchOptions& options) {
  Batch(site, history, orders, options).run(problems);
}

}  // namespace judge
