#include "judge/service/contests/contests.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "base/strings.h"
#include "judge/db/accounts.h"
#include "judge/db/contest_log.h"
#include "judge/db/history_pool.h"
#include "judge/service/contests/standings.h"
#include "judge/service/lookup.h"
#include "judge/support/text/names.h"
#include "judge/support/text/utf8.h"
#include "judge/support/timestamp.h"

namespace judge {

namespace {

ContestSummary summarise(const Caller& caller, const Contest& contest) {
  const AccessPolicy& access = caller.access;
  const std::string& user = access.user().name;
  const ContestState state = read_state(caller.service, contest, user);
  ContestSummary summary{contest, {contest, state, user, access.time()}};
  if (state.virtual_starts.contains(user)) summary.virtual_start = state.virtual_starts.at(user);
  if (access.user().is_owner) summary.link_secret = state.link_secret;
  summary.clarifications =
      ContestLog(*caller.service.histories().open(), contest.id)
          .clarifications(access.is_staff() ? std::nullopt : std::optional(user));
  if (!may_see_problems(caller, contest)) {
    summary.contest.problems.clear();
    std::erase_if(summary.clarifications,
                  [](const Clarification& it) { return !it.problem.empty(); });
  }
  return summary;
}

/// Returns the id of the problem that an id or a letter names.
std::string problem_named(const Contest& contest, const std::string& typed) {
  if (const auto place = contest.find(text::to_nfc(typed))) return contest.problems[*place];
  for (std::size_t place = 0; place < contest.problems.size(); ++place) {
    if (base::lower_ascii(letter_of(place)) == base::lower_ascii(typed))
      return contest.problems[place];
  }
  throw InputError("{}", text::unknown("problem", typed, contest.problems));
}

void require_room_for_question(const std::vector<Clarification>& seen) {
  constexpr std::size_t kMaxUnanswered = 20;
  std::set<std::int64_t> unanswered;
  for (const Clarification& it : seen) {
    if (it.is_question()) unanswered.insert(it.id);
    unanswered.erase(it.reply_to);
  }
  if (unanswered.size() >= kMaxUnanswered)
    throw Refusal(
        Refusal::Kind::TooMany,
        fmt::format("you have {} questions without an answer; wait for one", kMaxUnanswered));
}

}  // namespace

Contest require_contest(const Caller& caller, const std::string& id) {
  std::vector<std::string> ids;
  for (Course course = caller.course(); Contest & it : course.contests) {
    if (ids.emplace_back(it.id) == text::to_nfc(id)) return std::move(it);
  }
  throw Refusal(
      Refusal::Kind::NotFound,
      ids.empty()
          ? fmt::format(R"(there is no contest "{}"; the owner makes one with `judge contest new`)",
                        id)
          : text::unknown("contest", id, ids));
}

ContestState read_state(Service& service, const Contest& contest, const std::string& user) {
  return {contest, ContestLog(*service.histories().open(), contest.id).events(user)};
}

ContestSummary show_contest(Caller& caller, const std::string& id) {
  return summarise(caller, require_contest(caller, id));
}

std::vector<ContestSummary> list_contests(Caller& caller) {
  return base::map_to_vector(caller.course().contests,
                             [&](const Contest& it) { return summarise(caller, it); });
}

std::optional<ContestSummary> current_contest(const Caller& caller) {
  const std::string& user = caller.access.user().name;
  for (const Course course = caller.course(); const Contest& it : course.contests) {
    const ContestClock clock(it, read_state(caller.service, it, user), user, caller.access.time());
    if (clock.now < clock.ends && clock.starts <= clock.now + std::chrono::hours(1))
      return summarise(caller, it);
  }
  return std::nullopt;
}

ContestSummary start_virtually(Caller& caller, const std::string& id,
                               const std::optional<std::string>& user,
                               std::optional<Timestamp> time) {
  if (user || time) caller.access.require_owner();
  const ContestRecord record = load_record(caller.service, require_contest(caller, id));
  const Contest& contest = record.contest;
  const ContestState state(contest, record.events);
  const ContestEvent start{
      .kind = ContestEvent::Kind::StartedVirtually,
      .user = user ? identify_user(caller.service, *user) : caller.access.user().name,
      .made_at = time.value_or(caller.access.time())};
  const auto is_own = [&](const ContestRecord::Run& it) {
    return it.user == start.user && record.is_official(it, state);
  };
  if (start.made_at < contest.starts)
    throw InputError("the contest starts at {}; wait until then", to_local_text(contest.starts));
  if (state.virtual_starts.contains(start.user))
    throw InputError("{} has started it virtually already, at {}", start.user,
                     to_local_text(state.virtual_starts.at(start.user)));
  if (start.made_at < contest.ends() &&
      (state.joined.contains(start.user) || std::ranges::any_of(record.runs, is_own)))
    throw InputError("{} is taking part in the contest; wait until it has ended", start.user);
  const auto history = caller.service.histories().open_or_create();
  if (user && !base::contains(Accounts(*history).list(), start.user, &Account::name) &&
      !has_any(*history, {.user = start.user}))
    caller.service.settings.report(
        "warning", start.user + " has no token and no submission yet; check the name");
  ContestLog(*history, contest.id).add(start);
  const Caller participant(caller.service, user ? User{start.user} : caller.access.user());
  return summarise(participant, contest);
}

Clarification add_clarification(Caller& caller, const ClarificationRequest& request) {
  constexpr std::size_t kLongest = 4000;
  if (request.reply_to) caller.access.require_staff();
  const ContestSummary summary = show_contest(caller, request.contest);
  Clarification added{
      .text = text::as_valid_utf8(base::replace_all(base::trim(request.text), "\r\n", "\n")),
      .made_at = caller.access.time()};
  if (added.text.empty() || added.text.size() > kLongest)
    throw InputError("the text must have 1 to {} bytes; write it again", kLongest);
  if (request.problem) added.problem = problem_named(summary.contest, *request.problem);
  if (!caller.access.is_staff()) {
    require_room_for_question(summary.clarifications);
    added.asker = caller.access.user().name;
  } else if (request.reply_to) {
    const auto question =
        std::ranges::find(summary.clarifications, *request.reply_to, &Clarification::id);
    if (question == summary.clarifications.end() || !question->is_question())
      throw InputError("there is no question {}; `judge contest show` lists them",
                       *request.reply_to);
    added = {.asker = request.is_public ? "" : question->asker,
             .reply_to = question->id,
             .question = question->text,
             .problem = question->problem,
             .text = added.text,
             .made_at = added.made_at};
  }
  added.id =
      ContestLog(*caller.service.histories().open_or_create(), summary.contest.id).add(added);
  return added;
}

}  // namespace judge
