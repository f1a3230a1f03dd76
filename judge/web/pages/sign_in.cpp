#include <algorithm>

#include "base/strings.h"
#include "judge/service/users.h"
#include "judge/support/text/utf8.h"
#include "judge/web/request_context.h"
#include "judge/web/routes.h"

namespace judge::web {
namespace {

/// Returns the page to open after signing in. It is always one of our own pages.
std::string destination(const std::string& requested) {
  const auto sections =
      base::split("/problems/ /submissions /scores /assignments /gradebook /contests /join/");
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

/// Redirects, and stores `token` in the sign-in cookie. An empty token deletes the cookie.
Response redirect_with_token(const RequestContext& context, const std::string& location,
                             const std::string& token) {
  Response response = Response::redirect(location);
  response.headers.emplace_back("Set-Cookie",
                                context.cookie(context.server.settings.cookie, token));
  return response;
}

Response sign_in_with(const RequestContext& context, const Fields& given) {
  const std::string token(base::trim(given("token")));
  if (!authenticate(context.server.service, token)) return form(context, given, true);
  return redirect_with_token(context, destination(given("next")), token);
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
  return redirect_with_token(context, "/sign-in", "");
}

}  // namespace judge::web
