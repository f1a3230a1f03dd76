#include "judge/grading/venue.h"

#include <memory>

namespace judge {

Venue::Sitting LocalVenue::open(const Problem& problem, const Progress& progress) {
  return [this, exam = std::make_shared<const Exam>(site_, problem, progress)](
             const Submission&, const Source& source, const GradeOptions& options) {
    return grade(site_, *exam, source, options);
  };
}

Judgement judge_error(std::string_view message) {
  Judgement judgement;
  judgement.verdict = Verdict::JE;
  judgement.message = message;
  return judgement;
}

}  // namespace judge
