#include "judge/json/contest_json.h"
#include "judge/service/contests/joining.h"
#include "judge/service/contests/standings.h"
#include "judge/web/api/body.h"
#include "judge/web/request_context.h"
#include "judge/web/routes.h"

namespace judge::web {

Response api_contest_status(RequestContext& context) {
  return context.json(to_json(show_contest(context.caller, context.named_contest())));
}

Response api_standings(RequestContext& context) {
  const Request& request = context.request;
  const bool is_late = request.query.is_true("late");
  const auto view = context.standings(
      is_late ? "late" : "json", request.query.is_true("frozen"), [is_late](const Standings& it) {
        return (is_late ? late_solvers_to_json(it) : to_json(it)).dump() + "\n";
      });
  if (!base::contains(base::split(request.headers("accept-encoding"), ", "), "deflate"))
    return {.type = "application/json", .body = view->text};
  return {.type = "application/json",
          .body = view->deflated,
          .headers = {{"Content-Encoding", "deflate"}}};
}

Response api_clarify(RequestContext& context) {
  const Form body = fields_in(context.request);
  const auto reply_to = base::parse_number<std::int64_t>(body("reply_to"));
  if (body.given("reply_to") && !reply_to) throw InputError("reply_to takes the id of a question");
  return context.json(to_json(add_clarification(
      context.caller, {context.named_contest(), body("text"), body.given("problem"), reply_to,
                       body.is_true("public")})));
}

Response api_start_virtually(RequestContext& context) {
  return context.json(to_json(start_virtually(context.caller, context.named_contest())));
}

Response api_reveal(RequestContext& context) {
  const Standings standings = reveal_results(context.caller, context.named_contest(),
                                             fields_in(context.request).is_true("all"));
  context.server.standings.clear();
  return context.json(to_json(standings));
}

Response api_link(RequestContext& context) {
  const Form body = fields_in(context.request);
  if (!body.empty() && !base::is_among(body("open"), "true false"))
    throw InputError(R"(send "open", as true or false)");
  const bool is_open = body("open") != "false";
  return context.json(Json::object(
      {{"link", link_to_json(set_joining(context.caller, context.named_contest(), is_open))}}));
}

Response api_join(RequestContext& context) {
  const Form body = fields_in(context.request);
  const auto issued =
      join_contest(context.caller, {context.arguments[0], body("name"), body("display_name")});
  return context.json(Json::object({{"name", issued ? issued->name : context.user().name},
                                    {"token", issued ? Json(issued->token) : Json()}}));
}

}  // namespace judge::web
