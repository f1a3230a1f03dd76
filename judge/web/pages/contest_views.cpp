#include "judge/web/pages/contest_views.h"

#include <fmt/format.h>

#include "judge/support/text/names.h"
#include "judge/support/timestamp.h"
#include "judge/web/pages/views.h"

namespace judge::web {

namespace {

Json view_of(const Standings::Cell& cell, bool is_icpc) {
  const std::size_t rejected = cell.tries - (cell.solved_at ? 1 : 0);
  std::string result = cell.solved_at ? "+" : "";
  if (rejected > 0) result = fmt::format("{}{}", cell.solved_at ? "+" : "−", rejected);
  if (!is_icpc && cell.tries > 0) result = score_text(cell.score);
  if (cell.pending > 0) result += fmt::format(" ?{}", cell.pending);

  std::string state = cell.tries > 0 ? "rejected" : "";
  if (cell.score > 0) state = "partial";
  if (cell.pending > 0) state = "pending";
  if (cell.solved_at) state = cell.is_first ? "first" : "solved";
  return Json::object({{"state", state + (cell.is_just_revealed ? " revealed" : "")},
                       {"result", result},
                       {"minute", cell.solved_at ? std::to_string(cell.solved_at->count()) : ""}});
}

}  // namespace

std::string contest_url(const std::string& id) {
  return "/contests/" + url_encoded(id);
}

Json banner_of(const RequestContext& context, const ContestSummary& summary) {
  const ContestClock& clock = summary.clock;
  const std::string phase(name_of(clock.phase));
  return Json::object(
      {{"title", summary.contest.title},
       {"url", contest_url(summary.contest.id)},
       {"phase", phase},
       {"phase_text", context.word("contest_" + phase)},
       {"seconds_left", clock.time_left().count()},
       {"time_left",
        clock.phase == ContestClock::Phase::Ended ? "" : to_clock_text(clock.time_left())},
       {"is_frozen", clock.is_frozen},
       {"is_virtual", clock.is_virtual},
       {"has_problems", !summary.contest.problems.empty()},
       {"clarification_count", summary.clarifications.size()}});
}

Json view_of(const RequestContext& context, const Clarification& it) {
  return Json::object({{"id", it.id},
                       {"kind", it.kind()},
                       {"label", context.word(std::string(it.kind()))},
                       {"user", it.asker},
                       {"problem", it.problem},
                       {"question", it.question},
                       {"text", it.text},
                       {"when", to_local_text(it.made_at)}});
}

Json::Members view_of(const Standings& standings) {
  const Contest& contest = standings.contest;
  const bool is_icpc = contest.ranking == Contest::Ranking::Icpc;
  std::vector<Json> columns;
  columns.reserve(contest.problems.size());
  for (const std::string& id : contest.problems)
    columns.push_back(Json::object(
        {{"id", id}, {"letter", letter_of(columns.size())}, {"href", problem_url(id)}}));
  const auto row = [&](const Standings::Row& it) {
    return Json::object(
        {{"rank", it.rank},
         {"user", it.user},
         {"name", it.name},
         {"is_virtual", it.is_virtual},
         {"solved", it.solved},
         {"total", is_icpc ? std::to_string(it.penalty.count()) : score_text(it.score)},
         {"cells", Json::array(it.cells, [&](const Standings::Cell& cell) {
            return view_of(cell, is_icpc);
          })}});
  };
  const auto late = [](const Standings::LateSolver& it) {
    return Json::object(
        {{"name", it.name},
         {"letters", text::joined(base::map_to_vector(it.problems, letter_of), " ")}});
  };
  return {{"is_icpc", is_icpc},
          {"columns", columns},
          {"rows", Json::array(standings.rows, row)},
          {"has_late", !standings.late.empty()},
          {"late", Json::array(standings.late, late)}};
}

}  // namespace judge::web
