#include "judge/course/batch.h"

#include <algorithm>
#include <cmath>
#include <mutex>

#include "judge/grading/grade.h"
#include "judge/grading/schedule.h"
#include "judge/model/timestamp.h"

namespace judge {
namespace {

/// A compiler seldom needs more.
constexpr Bytes kLeastMemoryPerJob = base::mib(512);

Delivery delivery_of(const History::Entry<Judgement>& entry, const Judgement& judgement) {
  const auto reused =
      static_cast<std::size_t>(std::ranges::count(judgement.tests, true, &TestResult::is_reused));
  return {entry.submission, entry.judgement, judgement, judgement.tests.size() - reused, reused};
}

bool is_news(const Delivery& it) {
  if (!it.before || it.runs > 0 || it.has_changed()) return true;
  const Conditions& then = it.before->conditions;
  const Conditions& now = it.after.conditions;
  return then.edition != now.edition || then.basis != now.basis ||
         then.is_exhaustive != now.is_exhaustive;
}

class Batch {
 public:
  Batch(Site& site, History& history, const std::vector<Order>& orders, const BatchOptions& options)
      : site_(site), history_(history), orders_(orders), options_(options) {}

  std::map<std::string, std::string> run(const std::map<std::string, Problem>& problems) {
    std::map<std::string, std::string> faults;
    Bytes memory = kLeastMemoryPerJob;
    for (const auto& [name, problem] : problems) {
      const Exam& exam = exams_.try_emplace(name, site_, problem, options_.progress).first->second;
      if (exam.fault) faults[name] = *exam.fault;
      memory = std::max(memory, problem.limits.memory);
    }
    jobs_ = options_.jobs.value_or(sensible_jobs(memory));
    options_.progress("grading", 0, orders_.size());
    Schedule::run(orders_.size(), jobs_, site_.stop, [this](Schedule::Worker& worker) {
      while (const auto index = worker.next()) carry_out(orders_[*index]);
    });
    return faults;
  }

 private:
  void carry_out(const Order& order) {
    std::unique_lock lock(mutex_);
    const History::Entry<Judgement> entry = history_.load(order.id);
    const Source source = stored_source(history_, entry.submission, site_.languages);
    const Exam& exam = exams_.at(entry.submission.problem);
    const Judgement* earlier = entry.judgement ? &*entry.judgement : nullptr;
    if (!exam.fault || !earlier) {
      const GradeOptions options{.all = order.all || (earlier && earlier->conditions.is_exhaustive),
                                 // The last few share the cores that the others have left.
                                 .jobs = std::max<std::size_t>(1, jobs_ / (orders_.size() - done_)),
                                 .earlier = order.reuses ? earlier : nullptr};
      lock.unlock();
      const Judgement judgement = grade(site_, exam, source, options);
      lock.lock();
      deliver(entry, judgement);
    }
    options_.progress("grading", ++done_, orders_.size());
  }

  void deliver(const History::Entry<Judgement>& entry, const Judgement& judgement) {
    Delivery delivery = delivery_of(entry, judgement);
    const std::int64_t id = entry.submission.id;
    if (options_.records && is_news(delivery) &&
        !history_.add_once(id, judgement, now(), entry.judgement ? entry.judgement->id : 0))
      delivery.after = history_.judgements_of(id).back();
    if (options_.on_delivery) options_.on_delivery(delivery);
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

bool Delivery::has_changed() const {
  return !before || before->verdict != after.verdict ||
         std::abs(before->score - after.score) > kScoreSlack;
}

std::map<std::string, std::string> grade_batch(Site& site, History& history,
                                               const std::map<std::string, Problem>& problems,
                                               const std::vector<Order>& orders,
                                               const BatchOptions& options) {
  return Batch(site, history, orders, options).run(problems);
}

Source stored_source(const History& history, const Submission& submission,
                     const Languages& languages) {
  return {submission.file_name, history.source_of(submission.id),
          &languages.named(submission.language), submission.encoding};
}

}  // namespace judge
