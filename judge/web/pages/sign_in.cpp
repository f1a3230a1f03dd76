#include "base/strings.h"
#include "judge/text/utf8.h"
#include "judge/web/routes.h"
#include "judge/web/visit.h"

namespace judge::web {
namespace {

/// Only one of our own pages.
std::string destination(const std::string& wish) {
  const bool is_ours = wish.starts_with("/problems/") || wish.starts_with("/submissions") ||
                       wish.starts_with("/scores");
  return is_ours && text::printable(wish) == wish ? wish : "/";
}

Response form(const Visit& visit, const Fields& given, bool has_failed) {
  Response response = visit.page("sign_in", visit.word("sign_in"),
                                 {{"token", has_failed ? "" : given("token")},
                                  {"next", given("next")},
                                  {"has_failed", has_failed}});
  if (has_failed) response.status = Status::Unauthorized;
  return response;
}

Response sign_in_with(const Visit& visit, const Fields& given) {
  const std::string token(base::trim(given("token")));
  if (!visit.backend.identify(token, *visit.history)) return form(visit, given, true);
  Response response = Response::redirect(destination(given("next")));
  response.headers.emplace_back("Set-Cookie", visit.cookie(visit.backend.settings.cookie, token));
  return response;
}

}  // namespace

Response sign_in_page(Visit& visit) {
  const Request& request = visit.request;
  // Another site's link needs a click, or it could sign a contestant in as someone who reads what
  // they submit.
  const bool is_from_elsewhere =
      request.headers("sec-fetch-site").ends_with("-site") ||
      (visit.is_signed_in() && !request.headers.contains("sec-fetch-site"));
  return request.query("token").empty() || is_from_elsewhere ? form(visit, request.query, false)
                                                             : sign_in_with(visit, request.query);
}

Response sign_in(Visit& visit) {
  return sign_in_with(visit, visit.request.form);
}

Response sign_out(Visit& visit) {
  Response response = Response::redirect("/sign-in");
  response.headers.emplace_back("Set-Cookie", visit.cookie(visit.backend.settings.cookie, ""));
  return response;
}

}  // namespace judge::web
