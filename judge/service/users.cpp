#include "judge/service/users.h"

#include <algorithm>

#include "base/strings.h"
#include "judge/classroom/roster_file.h"
#include "judge/db/accounts.h"
#include "judge/db/history_pool.h"
#include "judge/service/installation.h"
#include "judge/service/lookup.h"
#include "judge/support/disk/hash.h"
#include "judge/support/text/names.h"
#include "judge/support/text/utf8.h"

namespace judge {
namespace {

std::vector<IssuedToken> issue_tokens(Caller& caller, const std::vector<std::string>& names,
                                      bool renews) {
  caller.access.require_owner();
  if (const std::string& owner = caller.access.user().name; base::contains(names, owner))
    throw InputError(
        "{} is your own name, under which the owner's submissions are recorded; choose another",
        owner);
  return Accounts(*caller.service.histories().open_or_create()).issue(names, renews);
}

}  // namespace

IssuedToken add_user(Caller& caller, const std::string& name, bool renews) {
  const std::string user = identify_user(caller.service, name);
  const std::vector<IssuedToken> tokens = issue_tokens(caller, {user}, renews);
  if (tokens.empty()) throw InputError("{} has a token already; --renew replaces it", user);
  return tokens[0];
}

std::vector<IssuedToken> add_roster(Caller& caller, const fs::path& roster, bool renews) {
  caller.access.require_owner();
  const Course course = caller.service.course();
  const auto names = base::map_to_vector(
      read_roster(roster, std::bind_front(caller.service.settings.report, "warning")).students(),
      [&](const Student& it) { return course.user_of(it.id); });
  std::vector<IssuedToken> tokens = issue_tokens(caller, names, renews);
  if (const std::size_t left_out = names.size() - tokens.size(); left_out > 0)
    caller.service.settings.report("note", text::counted(left_out, "student") +
                                               " had a token already; --renew replaces those");
  return tokens;
}

Account set_display_name(Caller& caller, const std::string& name, const std::string& display_name) {
  caller.access.require_owner();
  const std::string user = identify_user(caller.service, name);
  const auto history = caller.service.histories().open();
  Accounts(*history).set_display_name(user, checked_name(display_name));
  const std::vector<Account> accounts = Accounts(*history).list();
  return *std::ranges::find(accounts, user, &Account::name);
}

std::string checked_name(const std::string& typed) {
  constexpr std::size_t kWidest = 60;
  std::string name = text::as_user_name(typed);
  if ((name.empty() && !base::trim(typed).empty()) || text::width(name) > kWidest ||
      text::printable(name) != name)
    throw InputError("a name may be {} columns wide, and must be all visible; choose another",
                     kWidest);
  return name;
}

std::vector<Account> list_users(Caller& caller) {
  caller.access.require_owner();
  return Accounts(*caller.service.histories().open()).list();
}

std::vector<std::string> revoke_users(Caller& caller, const std::vector<std::string>& names) {
  caller.access.require_owner();
  if (names.empty()) throw InputError("name at least one user; `judge user list` lists them");
  const auto history = caller.service.histories().open();
  Course course;
  try {
    course = caller.service.course();
  } catch (const InputError& error) {
    caller.service.settings.report("warning", error.what());  // Revoking cannot wait for that.
  }
  std::vector<std::string> revoked;
  for (const std::string& typed : names) {
    // A student may still have a token under another spelling.
    const std::size_t count = revoked.size();
    for (const Account& it : Accounts(*history).list()) {
      if (course.user_of(it.name) == course.user_of(user_name(typed))) revoked.push_back(it.name);
    }
    if (revoked.size() == count) revoked.push_back(user_name(typed));
  }
  Accounts(*history).revoke(revoked);
  return revoked;
}

}  // namespace judge
