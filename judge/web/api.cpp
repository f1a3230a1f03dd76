#include "base/strings.h"
#include "judge/problem/statement.h"
#include "judge/report/course_json.h"
#include "judge/report/judgement_json.h"
#include "judge/report/problem_json.h"
#include "judge/text/names.h"
#include "judge/text/utf8.h"
#include "judge/web/requests.h"
#include "judge/web/routes.h"
#include "judge/web/visit.h"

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

Response api_problems(Visit& visit) {
  return json_response(
      Json::array(visit.backend.workspace.problem_ids(), [&](const std::string& id) {
        try {
          return Json::object(members_of(visit.access.problem(id)));
        } catch (const Refusal& refusal) {
          return Json::object({{"id", id}, {"error", refusal.what()}});
        }
      }));
}

Response api_problem(Visit& visit) {
  const Problem problem = prepared(visit, visit.access.problem(visit.arguments[0]));
  Json::Members members = members_of(problem);
  append(members, {{"statement", read_statement(problem, std::nullopt, visit.language)},
                   {"samples", samples_of(problem)}});
  return json_response(Json::object(members));
}

Response api_submissions(Visit& visit) {
  constexpr std::int64_t kUsualPage = 1000;
  constexpr std::int64_t kLargestPage = 10'000;
  History::Filter filter = filter_of(visit);
  const std::string limit = visit.request.query("limit");
  filter.limit = limit.empty() ? kUsualPage : base::parse_number<std::int64_t>(limit).value_or(-1);
  if (filter.limit < 0 || filter.limit > kLargestPage)
    throw InputError("limit takes a number up to {}; page on with after=ID", kLargestPage);
  if (filter.limit == 0) filter.limit = kLargestPage;
  return json_response(
      Json::array(visit.access.list(filter), [&](const History::Entry<Outline>& entry) {
        return to_json(entry, visit.access.is_stale(entry.submission, entry.judgement));
      }));
}

Response api_submit(Visit& visit) {
  const Json body = Json::parse(visit.request.body);
  const std::string id = text::composed(text_in(body, "problem", true));
  const char* name_key = body["filename"].kind() == Json::Kind::Null ? "file_name" : "filename";
  const Upload upload{text_in(body, name_key, true), text_in(body, "source", true),
                      text_in(body, "language", false)};
  if (!visit.backend.shelf.holds(id))
    throw InputError("{}", text::unknown("problem", id, visit.backend.workspace.problem_ids()));
  const Problem problem = visit.access.problem(id);
  const std::int64_t number =
      enqueue(visit, problem,
              source_of(upload, problem, visit.backend.site.languages, visit.backend.grades_here));
  Response response = json_response(
      Json::object(members_of(visit.history->load(number).submission, std::optional<Outline>())),
      Status::Accepted);
  response.headers.emplace_back("Location", fmt::format("/api/submissions/{}", number));
  return response;
}

Response api_submission(Visit& visit) {
  return json_response(visit.access.to_json(visit.access.submission(visit.arguments[0])));
}

Response api_scores(Visit& visit) {
  return json_response(to_json(gradebook_of(visit)));
}

}  // namespace judge::web
