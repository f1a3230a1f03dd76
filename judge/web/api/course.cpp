#include "judge/json/course_json.h"
#include "judge/json/history_json.h"
#include "judge/service/assignments.h"
#include "judge/web/actions.h"
#include "judge/web/api/body.h"
#include "judge/web/routes.h"

namespace judge::web {

Response api_scores(RequestContext& context) {
  return context.json(to_json(context.scores(/*checks_staleness=*/true)));
}

Response api_assignments(RequestContext& context) {
  return context.json(to_json(list_assignments(context.caller)));
}

Response api_assignment(RequestContext& context) {
  return context.json(to_json(list_assignments(context.caller, context.arguments[0])[0]));
}

Response api_import(RequestContext& context) {
  const Form body = fields_in(context.request);
  const auto [key, report] = import_download(context, body);
  // A server does not wait for the verdicts, so both answers list what is to be graded.
  return context.json(Json::object(to_json(report, /*is_dry_run=*/true).members(),
                                   {{"dry_run", !body.contains("upload")}, {"upload", key}}));
}

Response api_gradebook(RequestContext& context) {
  return context.json(
      to_json(show_gradebook(context.caller, {context.request.query.given("assignment")})));
}

Response api_fill_sheet(RequestContext& context) {
  const FilledSheet filled = fill_sheet(context, fields_in(context.request));
  return context.json(
      Json::object({{"csv", text::csv_for_import(filled.records)}, {"warnings", filled.warnings}}));
}

Response api_sessions(RequestContext& context) {
  return context.json(to_json(list_sessions(context.caller)));
}

Response api_end_session(RequestContext& context) {
  return context.json(to_json(end_session(
      context.caller, base::parse_number<std::int64_t>(context.arguments[0]).value_or(0))));
}

}  // namespace judge::web
