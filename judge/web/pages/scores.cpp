#include "judge/service/scores.h"

#include <algorithm>

#include "judge/problem/statement.h"
#include "judge/scoring/gradebook_csv.h"
#include "judge/service/problems.h"
#include "judge/web/pages/views.h"
#include "judge/web/routes.h"

namespace judge::web {
namespace {

std::string share_of(std::size_t count, std::size_t whole) {
  return fmt::format("{:.0f}", 100 * static_cast<double>(count) /
                                   static_cast<double>(std::max<std::size_t>(whole, 1)));
}

}  // namespace

Response scores_page(RequestContext& context) {
  const Fields& query = context.request.query;
  Gradebook book = context.scores(/*checks_staleness=*/true);
  rank_rows(book, context.server.service.course().settings.staff);
  const bool is_ranked = context.caller.access.score_visibility() != ScoreVisibility::Own;
  const Json rows = Json::array(book.rows, [&](const Gradebook::Row& row) {
    return Json::object({{"rank", is_ranked && row.rank > 0 ? Json(row.rank) : Json("")},
                         {"user", row.user},
                         {"is_unranked", row.rank == 0},
                         {"is_viewer", row.user == context.user().name},
                         {"total", score_text(row.total)},
                         {"cells", Json::array(row.cells, [&](const Gradebook::Cell& it) {
                            return view_of(context, it);
                          })}});
  });
  const auto column = [](const std::string& id) {
    return Json::object({{"id", id}, {"href", problem_url(id)}});
  };
  return context.page(
      "scores", context.word("scores"),
      {{"columns", Json::array(book.problems, column)},
       {"rows", rows},
       {"has_rows", !book.rows.empty()},
       {"problem_options", problem_options(context)},
       {"deadline_text", query("deadline")},
       {"count_options",
        options_of({{"", context.word("best")}, {"true", context.word("last")}}, query("last"))},
       {"assignment", query("assignment")}});
}

Response scores_file(RequestContext& context) {
  return {.type = "text/csv; charset=utf-8",
          .body = text::to_csv(to_records(context.scores())),
          .headers = {{"Content-Disposition", "attachment"}}};
}

Response statistics_page(RequestContext& context) {
  const Problem problem = *show_problem(context.caller, context.arguments[0]).problem;
  const Statistics it = show_statistics(context.caller, problem.id).second;
  const std::size_t accepted = it.verdicts.contains(Verdict::AC) ? it.verdicts.at(Verdict::AC) : 0;
  const auto verdict = [&](const std::pair<const Verdict, std::size_t>& entry) {
    return Json::object({{"badge", badge_of(context, entry.first)},
                         {"count", entry.second},
                         {"share", share_of(entry.second, it.submissions)}});
  };
  const auto bin = [&](const Statistics::Bin& entry) {
    return Json::object({{"below", to_text(entry.below)},
                         {"count", entry.count},
                         {"share", share_of(entry.count, accepted)}});
  };
  const auto failed_test = [](const Statistics::FailedTest& entry) {
    return Json::object({{"name", entry.test}, {"users", entry.users}, {"stuck", entry.stuck}});
  };
  return context.page(
      "statistics", title_of(problem, context.language),
      {{"url", problem_url(problem.id)},
       {"is_own", context.caller.access.score_visibility(problem.id) == ScoreVisibility::Own},
       {"submissions", it.submissions},
       {"users", it.users},
       {"solvers", it.solvers},
       {"has_verdicts", !it.verdicts.empty()},
       {"verdicts", Json::array(it.verdicts, verdict)},
       {"has_times", accepted > 0},
       {"times", Json::array(it.times, bin)},
       {"has_obstacles", !it.failed_tests.empty()},
       {"obstacles", Json::array(it.failed_tests, failed_test)}});
}

}  // namespace judge::web
