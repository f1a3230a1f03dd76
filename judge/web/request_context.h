#pragma once

#include "judge/json/json.h"
#include "judge/scoring/gradebook.h"
#include "judge/scoring/standings.h"
#include "judge/service/history.h"
#include "judge/service/sessions.h"
#include "judge/support/text/catalogue.h"
#include "judge/web/http.h"
#include "judge/web/origin_policy.h"
#include "judge/web/shared_views.h"
#include "judge/web/templates.h"

namespace judge::web {

struct Settings {
  /// The folder that holds the templates and the static files.
  std::filesystem::path assets;
  /// The name of the sign-in cookie. Browsers share cookies among a host's ports, so each server
  /// has its own.
  std::string cookie;
  OriginPolicy origins;
};

/// State that all requests share.
struct ServerState {
  Service& service;
  const Settings settings;
  const Templates templates{settings.assets};
  SharedViews standings;
};

/// One request and the user who sent it. Every route handler receives this.
struct RequestContext {
  RequestContext(ServerState& state, const Request& received);

  const User& user() const { return caller.access.user(); }
  bool is_signed_in() const { return !user().name.empty(); }
  Credential credential() const;
  const std::string& word(const std::string& key) const {
    return text::page_words(language).at(key);
  }
  Response page(const std::string& name, const std::string& title, Json::Members values,
                Status status = Status::Ok) const;
  /// An answer of the API. Its messages are in English unless the query string has `lang`.
  Response json(const Json& value, Status status = Status::Ok) const;
  /// Starts a session, and ends the browser's earlier one. Returns the value for Set-Cookie, or
  /// nothing if the token is nobody's.
  std::optional<std::string> sign_in(const std::string& token);
  void sign_out();
  /// Returns a value for Set-Cookie. An empty `value` deletes the cookie.
  std::string cookie(const std::string& name, const std::string& value) const;

  /// Reads the submission's id from the path, and the judgement's number from the query string.
  ShowRequest named_submission() const;
  /// These two read the query string, whose parameters are named like the command-line options.
  SubmissionQuery submission_query() const;
  Gradebook scores(bool checks_staleness = false);

  /// Reads the contest's id from the path, where it may also be its ID in the ICPC Contest API.
  std::string named_contest() const;
  /// Returns `render(standings)` for the query string. Callers with the same `format` may share it.
  std::shared_ptr<const SharedViews::View> standings(
      const std::string& format, bool is_frozen,
      const std::function<std::string(const Standings&)>& render);

  ServerState& server;
  const Request& request;
  Caller caller;
  /// The language of the page: "en" or "ko".
  std::string language;
  /// The parts of the path that matched the route's wildcards.
  std::vector<std::string> arguments;
};

/// Returns the status that matches a Refusal's kind, or 400 for any other InputError.
Status status_for(const InputError& error);
/// Calls `work`, and turns a 404 into a 400. Use it where the problem is named in the query or the
/// body, and not in the path.
auto treating_unknown_as_bad(const auto& work) {
  try {
    return work();
  } catch (const Refusal& refusal) {
    if (refusal.kind != Refusal::Kind::NotFound) throw;
    throw InputError("{}", refusal.what());
  }
}

}  // namespace judge::web
