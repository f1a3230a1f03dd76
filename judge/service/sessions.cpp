#include "judge/service/sessions.h"

#include <fmt/format.h>

#include <algorithm>

#include "judge/db/accounts.h"
#include "judge/db/history_pool.h"
#include "judge/db/sessions.h"
#include "judge/service/installation.h"
#include "judge/support/disk/hash.h"
#include "judge/support/text/utf8.h"
#include "judge/support/timestamp.h"

namespace judge {

namespace {

/// Comparing hashes takes a time that says nothing about the token.
std::optional<User> holder_of(Service& service, const std::string& token_hash) {
  static const std::string owner = login_name();  // Looking it up is not safe on several threads.
  if (service.is_serving() && token_hash == disk::hash_of(service.owner_token))
    return User{owner, true};
  const auto name = Accounts(*service.histories().open()).holder_of(token_hash);
  // Under the owner's name, a contestant would see the owner's submissions.
  return name && name != owner ? std::optional(User{service.course().user_of(*name)})
                               : std::nullopt;
}

}  // namespace

std::optional<User> authenticate(Service& service, const Credential& credential) {
  if (!credential.token.empty()) return holder_of(service, disk::hash_of(credential.token));
  const auto session = find_session(service, credential.session_secret);
  return session ? holder_of(service, session->token_hash) : std::nullopt;
}

std::optional<std::string> start_session(Service& service, const std::string& token,
                                         const std::string& browser) {
  const auto user = authenticate(service, {token});
  if (!user) return std::nullopt;
  return Sessions(*service.histories().open())
      .start({0, user->name, text::shortened(browser, 200), now(), disk::hash_of(token)});
}

std::optional<Session> find_session(Service& service, const std::string& secret) {
  return secret.empty() ? std::nullopt : Sessions(*service.histories().open()).find(secret);
}

std::vector<Session> list_sessions(Caller& caller) {
  const User& user = caller.access.user();
  const Course course = caller.service.course();
  std::vector<Session> sessions = Sessions(*caller.service.histories().open()).list();
  std::erase_if(sessions, [&](const Session& it) {
    return (!user.is_owner && course.user_of(it.user) != user.name) ||
           !holder_of(caller.service, it.token_hash);
  });
  return sessions;
}

Session end_session(Caller& caller, std::int64_t id) {
  const std::vector<Session> sessions = list_sessions(caller);
  const auto found = std::ranges::find(sessions, id, &Session::id);
  if (found == sessions.end())
    throw Refusal(Refusal::Kind::NotFound,
                  fmt::format("there is no sign-in {}; choose one from the list", id));
  Sessions(*caller.service.histories().open()).end(id);
  return *found;
}

}  // namespace judge
