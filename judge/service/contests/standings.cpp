#include "judge/service/contests/standings.h"

#include <algorithm>
#include <tuple>

#include "judge/db/accounts.h"
#include "judge/db/contest_log.h"
#include "judge/db/history_pool.h"
#include "judge/service/contests/contests.h"
#include "judge/service/installation.h"
#include "judge/service/lookup.h"
#include "judge/support/timestamp.h"

namespace judge {

namespace {

/// Without them a problem counts as a single part, so a broken problem does not stop the standings.
std::vector<ScoreGroup> groups_of(Service& service, const std::string& problem) try {
  return service.problems().load(problem)->scoring;
} catch (const InputError&) {
  return {};
}

void add_runs(Service& service, const Course& course, std::size_t problem, ContestRecord& record) {
  const std::string& id = record.contest.problems[problem];
  const auto groups = record.contest.ranking == Contest::Ranking::Points
                          ? groups_of(service, id)
                          : std::vector<ScoreGroup>();
  const auto history = service.histories().open();
  history->list({.problem = id, .since = record.contest.starts, .leaves_out_void = true},
                [&](const SubmissionRow& row) {
                  const Submission& it = row.submission;
                  ContestRecord::Run& run =
                      record.runs.emplace_back(ContestRecord::Run{.id = it.id,
                                                                  .user = course.user_of(it.user),
                                                                  .problem = problem,
                                                                  .time = it.submitted_at,
                                                                  .language = it.language});
                  if (!row.judgement) return;
                  run.verdict = row.judgement->verdict;
                  run.score = row.judgement->score;
                  run.judgement = row.judgement->id;
                  run.judged_at = row.judgement->judged_at;
                  if (!groups.empty())
                    run.parts = split_score(groups, history->groups_of(*row.judgement), run.score);
                });
}

}  // namespace

ContestRecord load_record(Service& service, Contest contest) {
  const Course course = service.course();
  ContestRecord record{.contest = std::move(contest), .unranked = course.settings.staff};
  for (std::size_t problem = 0; problem < record.contest.problems.size(); ++problem)
    add_runs(service, course, problem, record);
  std::ranges::sort(record.runs, {},
                    [](const ContestRecord::Run& it) { return std::pair(it.time, it.id); });

  const auto history = service.histories().open();
  record.events = ContestLog(*history, record.contest.id).events();
  const ContestState state(record.contest, record.events);
  for (const Contest& other : course.contests) {
    if (!other.overlaps(record.contest)) continue;
    std::ranges::set_difference(ContestState(other, ContestLog(*history, other.id).events()).joined,
                                state.joined, std::back_inserter(record.unranked));
  }
  for (const Student& it : course.roster ? course.roster->students() : std::vector<Student>()) {
    if (!it.name.empty()) record.display_names[it.id] = it.name;
  }
  for (const Account& it : Accounts(*history).list()) {
    // Revoking is how the owner removes a row that has no tries.
    if (it.is_revoked)
      std::erase_if(record.events, [&](const ContestEvent& event) {
        return event.kind == ContestEvent::Kind::Joined && event.user == it.name;
      });
    if (!it.display_name.empty()) record.display_names[course.user_of(it.name)] = it.display_name;
  }
  return record;
}

bool may_see_problems(const Caller& caller, const Contest& contest) {
  const AccessPolicy& access = caller.access;
  return access.is_staff() || (access.time() >= contest.starts &&
                               std::ranges::all_of(contest.problems, [&](const std::string& it) {
                                 return access.may_see_problem(it);
                               }));
}

StandingsQuery authorize_standings(Caller& caller, const StandingsRequest& request) {
  const AccessPolicy& access = caller.access;
  StandingsQuery query{require_contest(caller, request.contest),
                       {request.at, request.is_frozen || !access.is_staff()}};
  if (!may_see_problems(caller, query.contest))
    throw Refusal(Refusal::Kind::Forbidden,
                  "the contest's problems are not open; come back when they are");
  const std::string user = request.virtual_user
                               ? caller.service.course().user_of(user_name(*request.virtual_user))
                               : access.user().name;
  if (user != access.user().name) access.require_staff();
  const ContestState state = read_state(caller.service, query.contest, user);
  if (request.virtual_user && !state.virtual_starts.contains(user))
    throw InputError("{} has not taken part virtually; ask for the ordinary standings", user);
  if (request.virtual_user && request.at && *request.at < state.virtual_starts.at(user))
    throw InputError("{} started at {}; choose a later time", user,
                     to_local_text(state.virtual_starts.at(user)));
  if (request.virtual_user || ContestClock(query.contest, state, user, access.time()).is_virtual) {
    query.view.virtual_user = user;
    query.view.at = request.at.value_or(access.time());
  }
  return query;
}

Standings compute_standings(Service& service, const StandingsQuery& query) {
  return rank_contest(load_record(service, query.contest), query.view);
}

Standings reveal_results(Caller& caller, const std::string& id, bool reveals_all) {
  caller.access.require_owner();
  ContestRecord record = load_record(caller.service, require_contest(caller, id));
  const Contest& contest = record.contest;
  if (caller.access.time() < contest.ends())
    throw InputError("the contest runs until {}; reveal its results after that",
                     to_local_text(contest.ends()));
  const auto history = caller.service.histories().open_or_create();
  const auto add = [&](ContestEvent event) {
    event.made_at = caller.access.time();
    ContestLog(*history, contest.id).add(record.events.emplace_back(std::move(event)));
  };
  const auto public_standings = [&] { return rank_contest(record, {.is_public = true}); };
  const auto next = next_to_reveal(public_standings());
  if (next && !reveals_all) add(*next);
  if (contest.has_freeze() && !ContestState(contest, record.events).thawed_at &&
      (reveals_all || !next_to_reveal(public_standings())))
    add({ContestEvent::Kind::Thawed});
  return public_standings();
}

}  // namespace judge
