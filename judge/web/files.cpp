#include "judge/disk/files.h"

#include "judge/web/picture.h"
#include "judge/web/requests.h"
#include "judge/web/routes.h"
#include "judge/web/statement.h"
#include "judge/web/visit.h"

namespace judge::web {
namespace {

Response asset(const Visit& visit, const std::string& name) {
  const Templates::Asset* found = visit.backend.templates.asset(name);
  if (!found) throw Refusal(Status::NotFound, "there is no such file; check its name");
  const std::string tag = fmt::format("\"{}\"", found->hash);
  const bool is_known = visit.request.headers("if-none-match") == tag;
  return {is_known ? Status::NotModified : Status::Ok,
          media_type_of(name),
          found->bytes,
          {{"ETag", tag}, {"Cache-Control", "no-cache"}}};
}

std::pair<std::string, std::string> saved_as(const std::string& name) {
  return {"Content-Disposition", "attachment; filename*=UTF-8''" + url_encoded(name)};
}

}  // namespace

Response static_file(Visit& visit) {
  return asset(visit, visit.arguments[0]);
}

Response api_description(Visit& visit) {
  return asset(visit, "openapi.json");
}

Response statement_file(Visit& visit) {
  const fs::path path =
      file_of_statement(visit.access.problem(visit.arguments[0]), visit.arguments[1]);
  if (path.empty())
    throw Refusal(Status::NotFound, "the statement shows no such file; check its name");
  Response response{.type = media_type_of(path),
                    .body = disk::read_users_file(path, "file", base::mib(32))};
  if (path.extension() == ".pdf") response.headers.push_back(saved_as(path.filename()));
  return response;
}

Response source_file(Visit& visit) {
  const Submission submission = visit.access.submission(visit.arguments[0]).submission;
  std::string name = submission.file_name;
  if (name.ends_with('/')) name.replace(name.size() - 1, 1, ".tar");
  return {.type = "application/octet-stream",
          .body = visit.history->source_of(submission.id),
          .headers = {saved_as(name)}};
}

Response picture_file(Visit& visit) {
  const auto entry = visit.access.submission(visit.arguments[0], judgement_asked_for(visit));
  std::string svg;
  if (const auto input = input_to_draw(entry.judgement)) {
    const Problem problem = visit.access.problem(entry.submission.problem);
    visit.run_errand([&] { svg = svg_of(visit.backend.site, problem, *input); });
  }
  if (svg.empty()) throw Refusal(Status::NotFound, "this submission has no picture");
  return {.type = media_type_of("picture.svg"), .body = svg};
}

}  // namespace judge::web
