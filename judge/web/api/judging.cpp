#include "base/strings.h"
#include "judge/json/course_json.h"
#include "judge/json/history_json.h"
#include "judge/json/judgement_json.h"
#include "judge/json/problem_json.h"
#include "judge/problem/statement.h"
#include "judge/service/marks.h"
#include "judge/service/problems.h"
#include "judge/web/api/body.h"
#include "judge/web/request_context.h"
#include "judge/web/routes.h"

namespace judge::web {
namespace {

std::string text_in(const Json& body, const std::string& name, bool is_required) {
  const Json value = body[name];
  if (value.kind() == Json::Kind::Text || (!is_required && value.kind() == Json::Kind::Null))
    return value.text();
  throw InputError(
      R"("{}" must be a string; send an object with "problem", "file_name" and "source")", name);
}

}  // namespace

Response api_problems(RequestContext& context) {
  return json_response(to_json(list_problems(context.caller, context.request.query.given("tag"))));
}

Response api_problem(RequestContext& context) {
  const ProblemDetails details = show_problem(context.caller, context.arguments[0]);
  const Problem& problem = *details.problem;
  return json_response(Json::object(
      members_of(details), {{"statement", read_statement(problem, std::nullopt, context.language)},
                            {"samples", samples_of(problem)}}));
}

Response api_submissions(RequestContext& context) {
  constexpr std::int64_t kUsualPage = 1000;
  constexpr std::int64_t kLargestPage = 10'000;
  SubmissionQuery query = context.submission_query();
  const std::string typed = context.request.query("limit");
  const std::int64_t limit =
      typed.empty() ? kUsualPage : base::parse_number<std::int64_t>(typed).value_or(-1);
  if (limit < 0 || limit > kLargestPage)
    throw InputError("limit takes a number up to {}; use after=ID to get the next page",
                     kLargestPage);
  query.limit = limit == 0 ? kLargestPage : limit;
  std::vector<Json> rows;
  list_submissions(context.caller, query,
                   [&](const SubmissionRow& row) { rows.push_back(to_json(row)); });
  return json_response(rows);
}

Response api_submit(RequestContext& context) {
  const Json body = Json::parse(context.request.body);
  const char* name_key = body["filename"].kind() == Json::Kind::Null ? "file_name" : "filename";
  SubmitRequest request{{text_in(body, "problem", true), text_in(body, name_key, true),
                         text_in(body, "source", true)}};
  if (const std::string language = text_in(body, "language", false); !language.empty())
    request.options.language = language;
  const Submission stored =
      treating_unknown_as_bad([&] { return submit(context.caller, request).submission; });
  Response response = json_response(
      Json::object(members_of(stored, std::optional<JudgementSummary>())), Status::Accepted);
  response.headers.emplace_back("Location", fmt::format("/api/submissions/{}", stored.id));
  return response;
}

Response api_submission(RequestContext& context) {
  return json_response(to_json(show_submission(context.caller, {context.named_submission().id})));
}

Response api_scores(RequestContext& context) {
  return json_response(to_json(context.scores()));
}

Response api_assignments(RequestContext& context) {
  return json_response(to_json(list_assignments(context.caller)));
}

Response api_assignment(RequestContext& context) {
  return json_response(to_json(list_assignments(context.caller, context.arguments[0])[0]));
}

Response api_gradebook(RequestContext& context) {
  return json_response(
      to_json(show_gradebook(context.caller, {context.request.query.given("assignment")})));
}

Response api_mark(RequestContext& context) {
  const Fields body = fields_in(context.request);
  return json_response(to_json(
      add_mark(context.caller, {context.named_submission().id, body.given("points"),
                                body.given("comment"), body.given("line"), body.given("file")})));
}

}  // namespace judge::web
