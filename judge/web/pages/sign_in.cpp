#include <algorithm>

#include "base/strings.h"
#include "judge/support/text/utf8.h"
#include "judge/support/timestamp.h"
#include "judge/web/request_context.h"
#include "judge/web/routes.h"

namespace judge::web {
namespace {

/// Returns the page to open after signing in. It is always one of our own pages.
std::string destination(const std::string& requested) {
  const auto sections = base::split(
      "/problems/ /submissions /scores /assignments /gradebook /contests /join/ /rejudges/ "
      "/sessions");
  const bool is_ours = std::ranges::any_of(
      sections, [&](const std::string& it) { return requested.starts_with(it); });
  return is_ours && text::printable(requested) == requested ? requested : "/";
}

Response form(const RequestContext& context, const Fields& given, bool has_failed) {
  return context.page("sign_in", context.word("sign_in"),
                      {{"token", has_failed ? "" : given("token")},
                       {"next", given("next")},
                       {"has_failed", has_failed}},
                      has_failed ? Status::Unauthorized : Status::Ok);
}

Response redirect_with_cookie(const std::string& location, const std::string& cookie) {
  Response response = Response::redirect(location);
  response.headers.emplace_back("Set-Cookie", cookie);
  return response;
}

Response sign_in_with(RequestContext& context, const Fields& given) {
  const auto cookie = context.sign_in(std::string(base::trim(given("token"))));
  return cookie ? redirect_with_cookie(destination(given("next")), *cookie)
                : form(context, given, true);
}

}  // namespace

Response sign_in_page(RequestContext& context) {
  const Request& request = context.request;
  // A link from another site only shows the form. Otherwise an attacker could sign a contestant in
  // to the attacker's account, and read what they submit.
  const bool is_from_elsewhere =
      request.headers("sec-fetch-site").ends_with("-site") ||
      (context.is_signed_in() && !request.headers.contains("sec-fetch-site"));
  return request.query("token").empty() || is_from_elsewhere ? form(context, request.query, false)
                                                             : sign_in_with(context, request.query);
}

Response sign_in(RequestContext& context) {
  return sign_in_with(context, context.request.form);
}

Response sign_out(RequestContext& context) {
  context.sign_out();
  return redirect_with_cookie("/sign-in", context.cookie(context.server.settings.cookie, ""));
}

Response sessions_page(RequestContext& context) {
  const auto own = find_session(context.server.service, context.credential().session_secret);
  const auto row = [&](const Session& it) {
    return Json::object({{"id", it.id},
                         {"user", it.user},
                         {"browser", it.browser},
                         {"started", to_local_text(it.started_at)},
                         {"is_this", own && own->id == it.id}});
  };
  return context.page("sessions", context.word("sessions"),
                      {{"rows", Json::array(list_sessions(context.caller), row)}});
}

Response end_session_form(RequestContext& context) {
  end_session(context.caller, base::parse_number<std::int64_t>(context.arguments[0]).value_or(0));
  return Response::redirect("/sessions");
}

}  // namespace judge::web
