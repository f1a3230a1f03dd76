#include "judge/service/contests/joining.h"
#include "judge/support/timestamp.h"
#include "judge/web/pages/contest_views.h"
#include "judge/web/routes.h"

namespace judge::web {

namespace {

Response render(RequestContext& context, const Json::Members& more = {},
                Status status = Status::Ok) {
  const Contest contest = contest_of_link(context.server.service, context.arguments[0]);
  Json::Members values = {{"title", contest.title},
                          {"url", contest_url(contest.id)},
                          {"starts", to_local_text(contest.starts)},
                          {"sign_in_url", url_of("/sign-in", {{"next", context.request.path}})},
                          {"name", context.request.form("name")},
                          {"display_name", context.request.form("display_name")}};
  append(values, more);
  return context.page("join", contest.title, values, status);
}

}  // namespace

Response join_page(RequestContext& context) {
  return render(context);
}

Response join_form(RequestContext& context) try {
  const Fields& form = context.request.form;
  const auto issued =
      join_contest(context.caller, {context.arguments[0], form("name"), form("display_name")});
  if (!issued)
    return Response::redirect(
        contest_url(contest_of_link(context.server.service, context.arguments[0]).id));
  Response response = render(context, {{"token", issued->token}});
  response.headers.emplace_back("Set-Cookie", context.sign_in(issued->token).value_or(""));
  return response;
} catch (const InputError& error) {
  return render(context, {{"fault", error.what()}}, status_for(error));
}

}  // namespace judge::web
