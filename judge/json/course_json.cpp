#include "judge/json/course_json.h"

#include "judge/scoring/gradebook_csv.h"
#include "judge/support/timestamp.h"

namespace judge {
namespace {

Json time_to_json(const std::optional<Timestamp>& time) {
  return time ? Json(to_utc_text(*time)) : Json();
}

Json cell_to_json(const Gradebook::Cell& cell) {
  const Submission* counted = cell.counted ? &cell.counted->submission : nullptr;
  const auto judgement = cell.counted ? cell.counted->judgement : std::nullopt;
  return Json::object({{"score", judgement ? Json(cell.score) : Json()},
                       {"raw_score", judgement ? Json(cell.raw_score) : Json()},
                       {"penalty_percent", cell.penalty_percent},
                       {"marked_points", cell.marked_points},
                       {"verdict", judgement ? Json(judgement->verdict) : Json()},
                       {"id", counted && counted->id != 0 ? Json(counted->id) : Json()},
                       {"timing", counted ? Json(name_of(counted->timing)) : Json()},
                       {"submissions", cell.submissions},
                       {"late", cell.late},
                       {"stale", cell.counted && cell.counted->is_stale},
                       {"unsettled", cell.is_unsettled}});
}

}  // namespace

Json to_json(const Gradebook& book) {
  return Json::array(book.rows, [&](const Gradebook::Row& row) {
    Json::Members cells;
    for (std::size_t column = 0; column < book.problems.size(); ++column)
      cells.emplace_back(book.problems[column], cell_to_json(row.cells[column]));
    return Json::object({{"user", row.user},
                         {"name", row.name},
                         {"status", name_of(row.roster_status)},
                         {"total", row.total},
                         {"note", remarks_on(book.problems, row)},
                         {"problems", Json::object(cells)}});
  });
}

Json to_json(const TermGradebook& term) {
  return Json::array(term.rows, [&](const TermGradebook::Row& row) {
    Json::Members results;
    for (std::size_t column = 0; const Assignment& it : term.assignments) {
      const Gradebook::Row& result = row.results[column++];
      results.emplace_back(it.id, Json::object({{"score", result.total},
                                                {"most_score", it.most_score()},
                                                {"status", name_of(result.roster_status)},
                                                {"note", remarks_on(it.problems(), result)}}));
    }
    return Json::object({{"user", row.user},
                         {"name", row.name},
                         {"status", name_of(row.roster_status)},
                         {"assignments", Json::object(results)},
                         {"total", row.total}});
  });
}

Json to_json(const AssignmentSummary& summary) {
  const Assignment& it = summary.assignment;
  const auto item = [](const Assignment::Item& entry) {
    return Json::object({{"id", entry.problem}, {"points", entry.points}});
  };
  Json::Members extensions;
  for (const auto& [user, due] : it.extensions) extensions.emplace_back(user, to_utc_text(due));
  return Json::object({{"id", it.id},
                       {"title", it.title},
                       {"problems", Json::array(it.items, item)},
                       {"most_score", it.most_score()},
                       {"opens", time_to_json(it.opens)},
                       {"due", time_to_json(it.deadlines.due)},
                       {"closes", time_to_json(it.deadlines.closes)},
                       {"late", it.late ? Json::object({{"percent", it.late->percent},
                                                        {"per_seconds", it.late->period.count()}})
                                        : Json()},
                       {"extensions", Json::object(extensions)},
                       {"counts", it.counts_last ? "last" : "best"},
                       {"partial", it.gives_partial_credit},
                       {"weight", it.weight},
                       {"handed_in", summary.handed_in},
                       {"students", summary.students},
                       {"missing", summary.missing},
                       {"score", summary.own ? Json(summary.own->total) : Json()}});
}

}  // namespace judge
