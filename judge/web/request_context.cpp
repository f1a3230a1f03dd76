#include "judge/web/request_context.h"

#include "base/strings.h"
#include "judge/json/contest_api.h"
#include "judge/service/contests/standings.h"
#include "judge/service/scores.h"
#include "judge/service/users.h"
#include "judge/support/text/names.h"
#include "judge/support/timestamp.h"
#include "judge/web/localization.h"
#include "judge/web/pages/contest_views.h"

namespace judge::web {
namespace {

/// Another site can make a browser send a cookie or a stored password, but not a header of its
/// choice. So the API takes a cookie only beside such a header, and a password only for reading.
Credential credential_in(const Request& request, const std::string& cookie) {
  const auto words = base::split(request.headers("authorization"));
  if (words.size() == 2 && base::lower_ascii(words[0]) == "bearer") return {words[1]};
  if (!request.is_for_api() || request.headers("x-requested-with") == "judge")
    return {.session_secret = request.cookies(cookie)};
  return {request.is_reading() ? request.password : ""};
}

std::string language_of(const Request& request) {
  for (const std::string& preferred : {request.query("lang"), request.cookies("lang")}) {
    if (preferred == "en" || preferred == "ko") return preferred;
  }
  const std::string accepted = request.headers("accept-language");
  return accepted.find("ko") < accepted.find("en") ? "ko" : "en";
}

}  // namespace

RequestContext::RequestContext(ServerState& state, const Request& received)
    : server(state),
      request(received),
      caller(server.service, authenticate(server.service, credential()).value_or(User())),
      language(language_of(request)) {}

Credential RequestContext::credential() const {
  return credential_in(request, server.settings.cookie);
}

std::optional<std::string> RequestContext::sign_in(const std::string& token) {
  const auto secret = start_session(server.service, token, request.headers("user-agent"));
  if (!secret) return std::nullopt;
  sign_out();
  return cookie(server.settings.cookie, *secret);
}

void RequestContext::sign_out() {
  const auto session = find_session(server.service, credential().session_secret);
  if (session && is_signed_in()) end_session(caller, session->id);
}

Response RequestContext::json(const Json& value, Status status) const {
  return {status, "application/json", localized(value, request.query("lang")).dump() + "\n"};
}

Response RequestContext::page(const std::string& name, const std::string& title,
                              Json::Members values, Status status) const {
  const bool is_read = request.is_reading();
  Fields query = is_read ? request.query : Fields();
  query.erase("token");
  query.set("lang", language == "en" ? "ko" : "en");
  const auto is_in = [&](std::string_view section) { return request.path.starts_with(section); };
  const Course course = caller.course();
  if (is_signed_in() && !is_in("/contests/")) {
    if (const auto contest = current_contest(caller))
      values.emplace_back("contest", banner_of(*this, *contest));
  }
  append(values,
         {{"page_title", title},
          // Without a URL, a refresh of an address that has a fragment only scrolls.
          {"own_url", request.url()},
          {"site_title", course.settings.title.empty() ? "Ladder Judge" : course.settings.title},
          {"time_zone", time_zone_at(now())},
          {"is_staff", caller.access.is_staff()},
          {"file_errors", caller.access.is_staff() ? text::joined(course.errors, "\n") : ""},
          {"has_assignments", !course.assignments.empty()},
          {"has_contests", !course.contests.empty()},
          {"in_contests", is_in("/contests")},
          {"in_assignments", is_in("/assignments")},
          {"in_gradebook", is_in("/gradebook")},
          {"lang", language},
          {"viewer", user().name},
          {"is_owner", user().is_owner},
          {"other_language_url", is_read ? url_of("", query) : url_of("/", query)},
          {"has_codemirror", server.templates.asset("codemirror.js") != nullptr},
          {"in_problems", request.path == "/" || is_in("/problems")},
          {"in_history", is_in("/submissions")},
          {"in_scores", is_in("/scores")}});
  Response response{
      .status = status,
      .type = "text/html; charset=utf-8",
      .body = server.templates.render(
          name, language == "en" ? values : localized(Json::object(values), language).members(),
          language)};
  if (request.query.contains("lang"))
    response.headers.emplace_back("Set-Cookie", cookie("lang", language));
  return response;
}

std::string RequestContext::cookie(const std::string& name, const std::string& value) const {
  const std::string& url = server.settings.origins.public_url();
  return fmt::format("{}={}; Path=/; Max-Age={}; HttpOnly; SameSite=Lax{}", name, value,
                     value.empty() ? 0 : Session::kLifetime.count(),
                     url.starts_with("https:") ? "; Secure" : "");
}

ShowRequest RequestContext::named_submission() const {
  return {base::parse_number<std::int64_t>(arguments.at(0)).value_or(0),
          base::parse_number<std::size_t>(request.query("judgement")).value_or(0)};
}

SubmissionQuery RequestContext::submission_query() const {
  const Fields& fields = request.query;
  SubmissionQuery query{fields.given("user"),
                        fields.given("problem"),
                        fields.given("language"),
                        fields.given("verdict"),
                        fields.given("since"),
                        fields.given("until"),
                        base::parse_number<std::int64_t>(fields("after"))};
  if (fields.list("problem").size() > 1) {
    query.problem.reset();
    query.problems = fields.list("problem");
  }
  if (fields.given("after") && !query.after)
    throw InputError("after takes the id of the last submission on the page before");
  return query;
}

Gradebook RequestContext::scores(bool checks_staleness) {
  const Fields& query = request.query;
  return treating_unknown_as_bad([&] {
    return show_scores(caller,
                       {query.list("problem"), query.is_true("last"), query.given("deadline"),
                        query.given("assignment"), false, std::nullopt, checks_staleness});
  });
}

std::string RequestContext::named_contest() const {
  for (const Course course = caller.course(); const Contest& it : course.contests) {
    if (contest_api::id_of(it.id) == arguments.at(0)) return it.id;
  }
  return arguments.at(0);
}

std::shared_ptr<const SharedViews::View> RequestContext::standings(
    const std::string& format, bool is_frozen,
    const std::function<std::string(const Standings&)>& render) {
  const auto at = request.query.given("at");
  const StandingsQuery query = authorize_standings(
      caller, {named_contest(), at ? std::optional(parse_timestamp(*at, now())) : std::nullopt,
               is_frozen, request.query.given("virtual")});
  const auto make = [&service = server.service, query, render] {
    return render(compute_standings(service, query));
  };
  if (query.view.at) return SharedViews::build(make);
  return server.standings.get(
      fmt::format("{} {} {}", format, query.view.is_public, query.contest.id), make);
}

Status status_for(const InputError& error) {
  constexpr std::array kStatuses = {Status::NotFound, Status::Forbidden, Status::TooLarge,
                                    Status::TooManyRequests, Status::Unavailable};
  const auto* refusal = dynamic_cast<const Refusal*>(&error);
  return refusal ? kStatuses.at(static_cast<std::size_t>(refusal->kind)) : Status::BadRequest;
}

}  // namespace judge::web
