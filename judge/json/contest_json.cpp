#include "judge/json/contest_json.h"

#include "judge/json/authoring_json.h"
#include "judge/json/host_json.h"
#include "judge/support/timestamp.h"

namespace judge {

namespace {

Json cell_to_json(const Standings::Cell& cell) {
  Json::Members members = {
      {"tries", cell.tries},
      {"pending", cell.pending},
      {"solved_at_minutes", cell.solved_at ? Json(cell.solved_at->count()) : Json()},
      {"first", cell.is_first},
      {"score", cell.score}};
  if (cell.is_just_revealed) members.emplace_back("just_revealed", true);
  return Json::object(members);
}

}  // namespace

Json to_json(const Standings& standings) {
  return Json::array(standings.rows, [&](const Standings::Row& row) {
    Json::Members cells;
    for (std::size_t place = 0; place < row.cells.size(); ++place)
      cells.emplace_back(standings.contest.problems[place], cell_to_json(row.cells[place]));
    return Json::object({{"user", row.user},
                         {"name", row.name},
                         {"virtual", row.is_virtual},
                         {"rank", row.rank},
                         {"solved", row.solved},
                         {"penalty_minutes", row.penalty.count()},
                         {"score", row.score},
                         {"problems", Json::object(cells)}});
  });
}

Json late_solvers_to_json(const Standings& standings) {
  const auto problem = [&](std::size_t place) { return standings.contest.problems[place]; };
  return Json::array(standings.late, [&](const Standings::LateSolver& it) {
    return Json::object(
        {{"user", it.user}, {"name", it.name}, {"problems", Json::array(it.problems, problem)}});
  });
}

Json to_json(const ContestSummary& summary) {
  const Contest& it = summary.contest;
  const ContestClock& clock = summary.clock;
  std::vector<Json> problems;
  problems.reserve(it.problems.size());
  for (const std::string& id : it.problems)
    problems.push_back(Json::object({{"id", id}, {"letter", letter_of(problems.size())}}));
  return Json::object(
      {{"id", it.id},
       {"title", it.title},
       {"problems", problems},
       {"starts", to_utc_text(it.starts)},
       {"ends", to_utc_text(it.ends())},
       {"freezes", it.has_freeze() ? Json(to_utc_text(it.freezes())) : Json()},
       {"ranking", it.ranking == Contest::Ranking::Icpc ? "icpc" : "points"},
       {"penalty_minutes", it.penalty.count()},
       {"feedback", it.feedback == Contest::Feedback::Verdict ? "verdict" : "tests"},
       {"phase", name_of(clock.phase)},
       {"seconds_left", clock.time_left().count()},
       {"frozen", clock.is_frozen},
       {"virtual_start",
        summary.virtual_start ? Json(to_utc_text(*summary.virtual_start)) : Json()},
       {"link", link_to_json(summary.link_secret)},
       {"clarifications", to_json(summary.clarifications)}});
}

Json to_json(const Clarification& clarification) {
  const Clarification& it = clarification;
  return Json::object({{"id", it.id},
                       {"kind", it.kind()},
                       {"user", text_or_null(it.asker)},
                       {"reply_to", it.reply_to == 0 ? Json() : Json(it.reply_to)},
                       {"question", text_or_null(it.question)},
                       {"problem", text_or_null(it.problem)},
                       {"text", it.text},
                       {"at", to_utc_text(it.made_at)}});
}

Json to_json(const ContestCheck& check) {
  return Json::object({{"contest", check.contest.id},
                       {"ok", check.is_ready()},
                       {"problems", to_json(check.problems)},
                       {"languages", to_json(check.host.languages)},
                       {"faults", check.faults},
                       {"warnings", check.warnings}});
}

Json link_to_json(const std::string& secret) {
  return secret.empty() ? Json() : Json("/join/" + secret);
}

}  // namespace judge
