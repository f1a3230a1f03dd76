#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "judge/problem/statement.h"
#include "judge/service/contests/joining.h"
#include "judge/service/contests/standings.h"
#include "judge/service/problems.h"
#include "judge/support/timestamp.h"
#include "judge/web/pages/contest_views.h"
#include "judge/web/pages/views.h"
#include "judge/web/routes.h"

namespace judge::web {

namespace {

Json::Members facts_of(const RequestContext& context, const ContestSummary& summary) {
  const Contest& it = summary.contest;
  return {
      {"title", it.title},
      {"url", contest_url(it.id)},
      {"stage", context.word(fmt::format("stage_{}", name_of(summary.clock.phase)))},
      {"starts", to_local_text(it.starts)},
      {"zone", time_zone_at(it.starts)},
      {"duration", to_clock_text(it.duration)},
      {"freezes", it.has_freeze() ? to_local_text(it.freezes()) : ""},
      {"penalty", it.ranking == Contest::Ranking::Icpc ? std::to_string(it.penalty.count()) : ""}};
}

/// Each problem with the user's own result, which the freeze does not hide from them.
Json problems_of(RequestContext& context, const ContestSummary& summary) {
  const std::map<std::string, SubmissionRow> results =
      list_own_results(context.caller, summary.virtual_start.value_or(summary.contest.starts));
  const std::vector<ProblemSummary> all = list_problems(context.caller);
  std::size_t place = 0;
  return Json::array(summary.contest.problems, [&](const std::string& id) {
    const auto found = std::ranges::find(all, id, &ProblemSummary::id);
    const auto own = results.find(id);
    return Json::object(
        {{"id", id},
         {"letter", letter_of(place++)},
         {"href", problem_url(id)},
         {"name",
          found != all.end() && found->problem ? title_of(*found->problem, context.language) : id},
         {"standing", own == results.end()
                          ? Json()
                          : Json::object({{"href", submission_url(own->second.submission.id)},
                                          {"badge", badge_of(context, own->second.judgement)}})}});
  });
}

Response render_contest(RequestContext& context, const std::string& fault = "",
                        Status status = Status::Ok) {
  const ContestSummary summary = show_contest(context.caller, context.arguments[0]);
  const std::string& public_url = context.server.settings.origins.public_url();
  const std::string address =
      public_url.empty() ? "http://" + context.request.headers("host") : public_url;
  std::vector<Json> clarifications;
  for (const Clarification& it : summary.clarifications)
    clarifications.insert(clarifications.begin(), view_of(context, it));
  Json::Members values = facts_of(context, summary);
  append(values,
         {{"contest", banner_of(context, summary)},
          {"problems", problems_of(context, summary)},
          {"clarifications", clarifications},
          {"link", summary.link_secret.empty() ? "" : address + "/join/" + summary.link_secret},
          {"offers_virtual",
           summary.clock.phase != ContestClock::Phase::Upcoming && !summary.virtual_start},
          {"is_running", summary.clock.phase == ContestClock::Phase::Running},
          {"virtual_url", summary.virtual_start
                              ? url_of(contest_url(summary.contest.id) + "/standings",
                                       {{"virtual", context.user().name}})
                              : ""},
          {"fault", fault},
          {"typed_text", context.request.form("text")}});
  return context.page("contest", summary.contest.title, values, status);
}

/// Does `work`, and shows the contest's page again, with the error if there is one.
Response handle_form(RequestContext& context,
                     const std::function<void(const std::string& id)>& work) {
  try {
    work(context.arguments[0]);
  } catch (const InputError& error) {
    return render_contest(context, error.what(), status_for(error));
  }
  return Response::redirect(contest_url(context.arguments[0]));
}

}  // namespace

Response contest_list_page(RequestContext& context) {
  std::vector<ContestSummary> summaries = list_contests(context.caller);
  std::ranges::reverse(summaries);
  return context.page("contests", context.word("contests"),
                      {{"contests", Json::array(summaries, [&](const ContestSummary& it) {
                          return Json::object(facts_of(context, it));
                        })}});
}

Response contest_page(RequestContext& context) {
  return render_contest(context);
}

Response clarification_form(RequestContext& context) {
  const Fields& form = context.request.form;
  return handle_form(context, [&](const std::string& id) {
    add_clarification(context.caller,
                      {id, form("text"), form.given("problem"),
                       base::parse_number<std::int64_t>(form("reply_to")), form.is_true("public")});
  });
}

Response virtual_form(RequestContext& context) {
  return handle_form(context, [&](const std::string& id) { start_virtually(context.caller, id); });
}

Response link_form(RequestContext& context) {
  return handle_form(context, [&](const std::string& id) {
    set_joining(context.caller, id, context.request.form.is_true("open"));
  });
}

Response standings_page(RequestContext& context) {
  const ContestSummary summary = show_contest(context.caller, context.arguments[0]);
  const Fields& query = context.request.query;
  // The page is for projecting, so even staff get the frozen standings unless they ask otherwise.
  const bool is_public = query("frozen") != "false" || !context.caller.access.is_staff();
  const auto table = context.standings(
      "html " + context.language, is_public,
      [&templates = context.server.templates, language = context.language](const Standings& it) {
        return templates.render_part("standings_table", view_of(it), language);
      });
  const std::string url = contest_url(summary.contest.id);
  const Fields choice = {
      {"frozen", is_public ? "true" : "false"}, {"at", query("at")}, {"virtual", query("virtual")}};
  const bool has_ended = summary.clock.phase == ContestClock::Phase::Ended;
  return context.page(
      "standings", context.word("standings"),
      {{"contest", banner_of(context, summary)},
       {"url", url},
       {"table_html", table->text},
       {"json_url", url_of("/api" + url + "/standings", choice)},
       {"csv_url", url_of(url + "/standings.csv", choice)},
       {"is_public", is_public},
       {"is_frozen", summary.clock.is_frozen},
       {"may_reveal", context.user().is_owner && is_public && has_ended && summary.clock.is_frozen},
       {"refreshes", !has_ended || summary.clock.is_frozen}});
}

Response standings_file(RequestContext& context) {
  const auto csv =
      context.standings("csv", context.request.query.is_true("frozen"),
                        [](const Standings& it) { return text::to_csv(to_records(it)); });
  return {.type = "text/csv; charset=utf-8",
          .body = csv->text,
          .headers = {{"Content-Disposition", "attachment"}}};
}

Response reveal_form(RequestContext& context) {
  reveal_results(context.caller, context.arguments[0], context.request.form.is_true("all"));
  context.server.standings.clear();
  return Response::redirect(contest_url(context.arguments[0]) + "/standings");
}

}  // namespace judge::web
