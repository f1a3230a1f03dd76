#pragma once

#include <functional>

#include "judge/grading/grade.h"
#include "judge/model/submission.h"

namespace judge {

/// Where submissions are graded: on this machine, or on others. Threads may share one.
class Venue {
 public:
  /// Grades for one problem, as `grade` does. Threads may share one.
  using Sitting = std::function<Judgement(const Submission&, const Source&, const GradeOptions&)>;

  virtual ~Venue() = default;

  /// Whatever is wrong with the problem shows as JE in each judgement.
  virtual Sitting open(const Problem& problem, const Progress& progress) = 0;
  /// How many submissions at a time keep it busy, at the moment.
  virtual std::size_t capacity() const = 0;
  /// Whether grading takes this machine's cores.
  virtual bool is_local() const = 0;
};

class LocalVenue : public Venue {
 public:
  LocalVenue(Site& site, std::size_t jobs) : site_(site), jobs_(jobs) {}

  Sitting open(const Problem& problem, const Progress& progress) override;
  std::size_t capacity() const override { return jobs_; }
  bool is_local() const override { return true; }

 private:
  Site& site_;
  std::size_t jobs_;
};

/// A judgement of JE.
Judgement judge_error(std::string_view message);

}  // namespace judge
