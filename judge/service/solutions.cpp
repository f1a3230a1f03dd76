#include "judge/service/solutions.h"

#include <algorithm>
#include <set>

#include "judge/compile/source.h"
#include "judge/service/lookup.h"

namespace judge {

std::vector<Solution> list_solutions(Caller& caller, const std::string& problem, std::size_t page) {
  const AccessPolicy& access = caller.access;
  const std::string id = load_problem(caller, problem)->id;
  if (const std::string why = access.why_no_solutions(id); !why.empty())
    throw Refusal(Refusal::Kind::Forbidden, why);
  const Course course = caller.service.course();
  const auto history = caller.service.histories().open();
  std::set<std::string> solvers(course.settings.staff.begin(), course.settings.staff.end());
  std::vector<std::pair<JudgementSummary, Submission>> latest;
  history->list({.problem = id, .verdict = Verdict::AC, .leaves_out_void = true},
                [&](const SubmissionRow& row) {
                  const std::string user = course.user_of(row.submission.user);
                  if (solvers.insert(user).second && user != access.user().name && row.judgement)
                    latest.emplace_back(*row.judgement, row.submission);
                });
  if (!solvers.contains(access.user().name))
    throw Refusal(Refusal::Kind::Forbidden,
                  "solve this problem first, and then the solutions of others are shown");
  std::ranges::stable_sort(latest, {}, [](const auto& it) { return it.first.time; });

  std::vector<Solution> solutions;
  for (std::size_t place = 0; place < latest.size(); ++place) {
    if (place / kSolutionsPerPage != page) continue;
    const auto& [judgement, it] = latest[place];
    Solution& added = solutions.emplace_back(
        Solution{access.score_visibility() == ScoreVisibility::All ? course.user_of(it.user) : "",
                 it.language, judgement.time, judgement.memory,
                 readable_files(it.file_name, history->source_of(it.id), it.encoding)});
    if (added.files.size() == 1) added.files[0].name.clear();
  }
  return solutions;
}

}  // namespace judge
