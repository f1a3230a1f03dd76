#include "judge/support/timestamp.h"
#include "judge/web/pages/views.h"
#include "judge/web/routes.h"

namespace judge::web {
namespace {

constexpr std::size_t kPageSize = 50;

Json row_of(RequestContext& context, const SubmissionRow& entry) {
  const auto& [it, judgement, is_pending, is_stale] = entry;
  const JudgementSummary result = judgement.value_or(JudgementSummary());
  const bool has_run = result.memory > Bytes();
  return Json::object({{"id", it.id},
                       {"url", submission_url(it.id)},
                       {"submitted", submitted_text(context, it)},
                       {"user", it.user},
                       {"problem", it.problem},
                       {"problem_url", problem_url(it.problem)},
                       {"language", it.language},
                       {"badge", badge_of(context, judgement)},
                       {"score", judgement ? score_text(result.score) : ""},
                       {"time", has_run ? to_text(result.time) : ""},
                       {"memory", has_run ? to_text(result.memory) : ""},
                       {"is_void", it.is_void},
                       {"is_rejudging", is_pending && judgement},
                       {"is_stale", !is_pending && is_stale}});
}

Json::Members filters_of(const RequestContext& context) {
  const Fields& query = context.request.query;
  std::vector<std::pair<std::string, std::string>> verdicts = {
      {"", context.word("any")}, {"pending", context.word("pending")}};
  for (const Verdict it : kVerdicts) verdicts.emplace_back(id_of(it), id_of(it));
  std::vector<std::pair<std::string, std::string>> languages = {{"", context.word("any")}};
  for (const Language& it : context.server.service.languages().all())
    languages.emplace_back(it.id, it.name);
  return {{"problem_options", problem_options(context)},
          {"verdict_options", options_of(verdicts, query("verdict"))},
          {"language_options", options_of(languages, query("language"))},
          {"user_text", query("user")},
          {"since_text", query("since")},
          {"until_text", query("until")}};
}

}  // namespace

Response history_page(RequestContext& context) {
  Json::Members values = filters_of(context);
  std::vector<SubmissionRow> entries;
  Status status = Status::Ok;
  try {
    SubmissionQuery wanted = context.submission_query();
    wanted.limit = kPageSize + 1;
    list_submissions(context.caller, wanted,
                     [&](const SubmissionRow& row) { entries.push_back(row); });
  } catch (const InputError& error) {
    values.emplace_back("fault", error.what());
    status = Status::BadRequest;
  }
  Fields query = context.request.query;
  if (query.erase("after") > 0) values.emplace_back("newest_url", url_of("/submissions", query));
  if (entries.size() > kPageSize) {
    entries.pop_back();
    query.set("after", std::to_string(entries.back().submission.id));
    values.emplace_back("older_url", url_of("/submissions", query));
  }
  Fields pending = context.request.query;
  pending.set("verdict", "pending");
  append(values, {{"pending_url", url_of("/api/submissions", pending)},
                  {"rows", Json::array(entries, std::bind_front(row_of, std::ref(context)))},
                  {"has_rows", !entries.empty()},
                  {"is_live", std::ranges::any_of(entries, &SubmissionRow::is_pending)},
                  {"shows_users", context.caller.access.sees_all_submissions(query("problem"))}});
  return context.page("history", context.word("history"), values, status);
}

}  // namespace judge::web
