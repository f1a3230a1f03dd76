#include "judge/service/assignments.h"

#include <fmt/format.h>

#include "base/strings.h"
#include "judge/scoring/gradebook_csv.h"
#include "judge/service/marks.h"
#include "judge/service/problems.h"
#include "judge/service/scores.h"
#include "judge/support/text/names.h"
#include "judge/support/timestamp.h"
#include "judge/web/actions.h"
#include "judge/web/pages/views.h"
#include "judge/web/routes.h"

namespace judge::web {
namespace {

std::string minute_text(const std::optional<Timestamp>& time) {
  return time ? to_local_text(*time).substr(0, std::string_view("2026-03-02 14:30").size()) : "";
}

const char* stage_of(const Assignment& it) {
  if (!it.is_open_by(now())) return "not_open";
  if (it.deadlines.closes && *it.deadlines.closes < now()) return "closed";
  return it.deadlines.due && *it.deadlines.due < now() ? "overdue" : "open";
}

Json::Members summary_values(const RequestContext& context, const AssignmentSummary& summary) {
  const Assignment& it = summary.assignment;
  const auto [due, closes] = it.deadlines;
  const bool has_own = summary.own && summary.own->roster_status != Gradebook::RosterStatus::Absent;
  return {{"title", it.title},
          {"url", assignment_url(it.id)},
          {"stage", context.word(stage_of(it))},
          {"opens", minute_text(it.opens)},
          {"due", minute_text(due)},
          {"closes", closes == due ? "" : minute_text(closes)},
          {"most_score", score_text(it.most_score())},
          {"own_score", has_own ? score_text(summary.own->total) : ""},
          {"handed_in", summary.handed_in},
          {"students", summary.students}};
}

/// One problem of the assignment, with a student's result and the marks on it.
Json item_values(RequestContext& context, const Assignment::Item& item,
                 const Gradebook::Cell& cell) {
  const auto marks =
      cell.counted ? list_marks(context.caller, cell.counted->submission) : std::vector<Mark>();
  return Json::object(
      {{"id", item.problem},
       {"problem_url", problem_url(item.problem)},
       {"worth", score_text(item.points)},
       {"cell", view_of(context, cell)},
       {"penalty", cell.penalty_percent > 0 ? score_text(cell.penalty_percent) : ""},
       {"is_too_late", cell.late > 0},
       {"marks", Json::array(marks, [](const Mark& it) { return view_of(it); })}});
}

Json::Members class_values(RequestContext& context, const std::string& id) {
  const Gradebook book = show_scores(context.caller, {.assignment = id, .checks_staleness = true});
  std::vector<Json> rows;
  std::vector<std::string> missing;
  bool is_live = false;
  list_submissions(
      context.caller, {.verdict = "pending", .limit = 1},
      [&](const SubmissionRow&) { is_live = context.request.method != "POST"; },
      /*checks_staleness=*/false);
  for (const Gradebook::Row& row : book.rows) {
    if (row.roster_status == Gradebook::RosterStatus::Absent) {
      missing.push_back(row.user + " " + row.name);
      continue;
    }
    const auto cell = [&](const Gradebook::Cell& it) { return view_of(context, it); };
    rows.push_back(Json::object({{"user", row.user},
                                 {"name", row.name},
                                 {"history_url", url_of("/submissions", {{"user", row.user}})},
                                 {"cells", Json::array(row.cells, cell)},
                                 {"total", score_text(row.total)},
                                 {"note", remarks_on(book.problems, row)}}));
  }
  return {{"is_live", is_live},
          {"pending_url", "/api/submissions?verdict=pending"},
          {"rows", rows},
          {"has_rows", !rows.empty()},
          {"missing", text::joined(missing, ", ")},
          {"assignment", id}};
}

Response render_assignment(RequestContext& context, const Json::Members& more = {},
                           Status status = Status::Ok) {
  const AssignmentSummary summary = list_assignments(context.caller, context.arguments[0])[0];
  const Assignment& it = summary.assignment;
  std::vector<Json> items;
  items.reserve(it.items.size());
  for (const Assignment::Item& item : it.items)
    items.push_back(item_values(
        context, item, summary.own ? summary.own->cells[items.size()] : Gradebook::Cell()));
  Json::Members values = summary_values(context, summary);
  append(values,
         {{"items", items},
          {"counts", context.word(it.counts_last ? "last" : "best")},
          {"late", it.late ? fmt::format("{:g}% / {:g} h", it.late->percent,
                                         static_cast<double>(it.late->period.count()) / 3600)
                           : ""},
          {"pattern", context.request.form("pattern")}});
  if (context.caller.access.is_staff()) append(values, class_values(context, it.id));
  append(values, more);
  return context.page("assignment", it.title, values, status);
}

Json preview_of(const RequestContext& context, const ClassReport& report, const std::string& key) {
  const auto planned = [&](const ImportedSubmission& it) {
    return Json::object({{"user", it.submission.user},
                         {"problem", it.submission.problem},
                         {"submitted", submitted_text(context, it.submission)},
                         {"files", text::joined(it.files, "\n")}});
  };
  const auto skipped = [](const SkippedFile& it) {
    return Json::object({{"file", it.file}, {"reason", it.reason}});
  };
  return Json::object(
      {{"upload", key},
       {"count", report.submissions.size()},
       {"has_planned", !report.submissions.empty()},
       {"can_grade", !report.found_nothing},
       {"planned", Json::array(report.submissions, planned)},
       {"skipped", Json::array(report.skipped, skipped)},
       {"skipped_count", report.skipped.empty() ? Json() : Json(report.skipped.size())},
       {"warnings", text::joined(report.warnings, "\n")}});
}

}  // namespace

Response assignment_list_page(RequestContext& context) {
  const auto item = [&](const AssignmentSummary& it) {
    return Json::object(summary_values(context, it));
  };
  return context.page("assignments", context.word("assignments"),
                      {{"assignments", Json::array(list_assignments(context.caller), item)}});
}

Response assignment_page(RequestContext& context) {
  return render_assignment(context);
}

/// The form is sent twice: with the files for a preview, and then with their key to grade them.
Response import_form(RequestContext& context) try {
  const auto [key, report] = import_download(context, context.request.form);
  if (context.request.form.contains("upload"))
    return Response::redirect(assignment_url(context.arguments[0]));
  return render_assignment(context, {{"preview", preview_of(context, report, key)}});
} catch (const InputError& error) {
  return render_assignment(context, {{"import_fault", error.what()}}, status_for(error));
}

}  // namespace judge::web
