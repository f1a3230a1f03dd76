#include "judge/grading/exam.h"

#include "judge/grading/answers.h"
#include "judge/grading/arbiter.h"
#include "judge/grading/preparation.h"

namespace judge {

Exam::Exam(Site& site, Problem as_read, const Progress& progress, bool allow_unanswered)
    : problem(std::move(as_read)) {
  try {
    Fingerprints fingerprints(site.languages);
    edition = fingerprints.edition_of(problem);
    prepare(site, problem, progress);
    if (!allow_unanswered) supply_answers(site, problem, progress);
    progress("compiling", 0, 0);
    const Arbiter must_compile(site, problem);
    rules = fingerprints.rules_of(problem);
    hashes.reserve(problem.tests.size());
    for (const Test& test : problem.tests) hashes.push_back(fingerprints.hashes_of(test, problem));
  } catch (const std::exception& error) {
    fault = error.what();
  }
}

}  // namespace judge
