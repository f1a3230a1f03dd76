#pragma once

#include "judge/service/service.h"

// The contestants who may sign in.

namespace judge {

/// Makes a token for one contestant. Throws InputError if they have one, unless `renews` is set.
IssuedToken add_user(Caller& caller, const std::string& name, bool renews);
/// Makes a token for each student on a class list who has none, or with `renews` for all of them.
std::vector<IssuedToken> add_roster(Caller& caller, const fs::path& roster, bool renews);
/// Sets what standings call a user. An empty text removes it.
Account set_display_name(Caller& caller, const std::string& name, const std::string& display_name);

/// Trims a name that someone has chosen for themselves or their team. Throws InputError if it is
/// too long for a scoreboard, or has invisible characters.
std::string checked_name(const std::string& typed);

std::vector<Account> list_users(Caller& caller);
/// Revokes all of the tokens or none, and returns the names as they are recorded.
std::vector<std::string> revoke_users(Caller& caller, const std::vector<std::string>& names);

}  // namespace judge
