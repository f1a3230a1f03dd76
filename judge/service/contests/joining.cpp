#include "judge/service/contests/joining.h"

#include <fmt/format.h>

#include <set>

#include "judge/db/accounts.h"
#include "judge/db/contest_log.h"
#include "judge/db/history_pool.h"
#include "judge/service/contests/contests.h"
#include "judge/service/users.h"
#include "judge/support/disk/hash.h"
#include "judge/support/text/names.h"

namespace judge {

namespace {

/// A name that is in use, or that resembles one, would let a stranger act as that person.
/// `own` is the user who may have it already.
void require_unused(Service& service, const History& history, const std::string& name,
                    const std::string& own) {
  const Course course = service.course();
  std::vector<std::string> taken = history.users();
  taken.insert(taken.end(), course.settings.staff.begin(), course.settings.staff.end());
  for (const Account& it : Accounts(history).list()) {
    if (course.user_of(it.name) != own) taken.insert(taken.end(), {it.name, it.display_name});
  }
  std::erase_if(taken, [&](const std::string& it) {
    return text::name_key(it).empty() || course.user_of(it) == own;
  });
  if (base::contains(taken, text::name_key(name), text::name_key) ||
      (course.roster && course.user_of(name) != own &&
       (course.roster->find(name) || course.roster->is_ambiguous(name))))
    throw InputError("the name {} is taken; choose another, or sign in with your token first",
                     name);
}

}  // namespace

std::string set_joining(Caller& caller, const std::string& contest, bool is_open) {
  caller.access.require_owner();
  const ContestSummary summary = show_contest(caller, contest);
  if (summary.link_secret.empty() != is_open) return summary.link_secret;
  std::string secret = is_open ? disk::random_token() : "";
  ContestLog(*caller.service.histories().open_or_create(), summary.contest.id)
      .add(ContestEvent{ContestEvent::Kind::ChangedLink, "", secret, caller.access.time()});
  return secret;
}

Contest contest_of_link(Service& service, const std::string& secret) {
  for (Course course = service.course(); Contest & it : course.contests) {
    const ContestState state = read_state(service, it, "");
    // Comparing hashes takes a time that says nothing about the secret.
    if (!secret.empty() && disk::hash_of(state.link_secret) == disk::hash_of(secret))
      return std::move(it);
  }
  throw Refusal(Refusal::Kind::NotFound,
                "this link is closed or mistyped; ask the owner for a new one");
}

std::optional<IssuedToken> join_contest(Caller& caller, const JoinRequest& request) {
  constexpr std::ptrdiff_t kMaxJoined = 5000;
  const Contest contest = contest_of_link(caller.service, request.secret);
  const std::string display_name = checked_name(request.display_name);
  const auto history = caller.service.histories().open_or_create();
  const ContestLog log(*history, contest.id);
  std::set<std::string> joined;
  for (const ContestEvent& it : log.events()) {
    if (it.kind == ContestEvent::Kind::Joined) joined.insert(it.user);
  }
  if (std::ssize(joined) >= kMaxJoined)
    throw Refusal(
        Refusal::Kind::TooMany,
        fmt::format("{} people have joined, which is the limit; ask the owner for a token",
                    kMaxJoined));

  std::string user = caller.access.user().name;
  std::optional<IssuedToken> token;
  static std::mutex one_at_a_time;
  const std::scoped_lock lock(one_at_a_time);
  if (!display_name.empty()) require_unused(caller.service, *history, display_name, user);
  if (user.empty()) {
    user = checked_name(request.name);
    if (text::name_key(user).empty())
      throw InputError("a name needs a letter or a digit; choose another");
    require_unused(caller.service, *history, user, "");
    token = Accounts(*history).issue({user}, /*replaces=*/false).at(0);
  }
  if (!display_name.empty() && !caller.access.user().is_owner)
    Accounts(*history).set_display_name(user, display_name);
  if (!joined.contains(user))
    log.add(ContestEvent{ContestEvent::Kind::Joined, user, "", caller.access.time()});
  return token;
}

}  // namespace judge
