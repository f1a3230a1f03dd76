#include "judge/service/contests/results.h"

#include <algorithm>
#include <set>

#include "judge/service/contests/standings.h"
#include "judge/service/problems.h"

namespace judge {

namespace {

void hide_verdict(ContestRecord::Run& run) {
  run = {.id = run.id,
         .user = run.user,
         .problem = run.problem,
         .time = run.time,
         .language = run.language};
}

}  // namespace

ContestResults show_results(Caller& caller, const std::string& id) {
  const AccessPolicy& access = caller.access;
  ContestResults results{show_contest(caller, id)};
  for (const Language& it : caller.service.languages().all()) results.languages.push_back(&it);
  ContestRecord record = load_record(caller.service, results.summary.contest);
  const Contest& contest = record.contest;
  const ContestState state(contest, record.events);
  results.thawed_at = state.thawed_at;
  results.standings = rank_contest(record, {.is_public = !access.is_staff()});

  const std::vector<ProblemSummary> all = list_problems(caller);
  for (const std::string& problem : contest.problems) {
    const auto found = std::ranges::find(all, problem, &ProblemSummary::id);
    results.problems.push_back(found == all.end() ? ProblemSummary{problem} : *found);
  }

  const std::set revealed(state.revealed.begin(), state.revealed.end());
  const bool is_frozen = !access.is_staff() && !state.thawed_at;
  bool is_graded = access.time() > contest.ends();
  Timestamp last_graded = contest.ends() + std::chrono::seconds(1);
  for (ContestRecord::Run& run : record.runs) {
    if (!record.is_official(run, state)) continue;
    const std::string& problem = contest.problems[run.problem];
    is_graded &= run.verdict.has_value();
    last_graded = std::max(last_graded, run.judged_at);
    if (is_frozen && run.time >= contest.freezes() && run.user != access.user().name &&
        !revealed.contains({run.user, problem}))
      hide_verdict(run);
    if (access.may_see(Submission{.problem = problem, .user = run.user}))
      results.readable.insert(run.id);
    results.runs.push_back(std::move(run));
  }
  if (is_graded) results.finalized_at = last_graded;
  return results;
}

}  // namespace judge
