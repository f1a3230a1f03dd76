#include <fmt/format.h>

#include <algorithm>

#include "judge/scoring/gradebook_csv.h"
#include "judge/service/assignments.h"
#include "judge/support/spreadsheet.h"
#include "judge/web/actions.h"
#include "judge/web/pages/views.h"
#include "judge/web/routes.h"

namespace judge::web {
namespace {

Response download(const std::string& name, std::string type, std::string bytes) {
  return {.type = std::move(type),
          .body = std::move(bytes),
          .headers = {{"Content-Disposition", fmt::format("attachment; filename={}", name)}}};
}

Response platform_file(const text::Records& records) {
  return download("grades.csv", "text/csv; charset=utf-8", text::csv_for_import(records));
}

}  // namespace

Response gradebook_page(RequestContext& context) {
  const TermGradebook term = show_gradebook(context.caller, {});
  const auto column = [](const Assignment& it) {
    return Json::object({{"title", it.title},
                         {"href", assignment_url(it.id)},
                         {"most_score", score_text(it.most_score())},
                         {"weight", it.weight == 1 ? "" : score_text(it.weight)}});
  };
  const auto result = [](const Gradebook::Row& it) {
    const bool is_unsettled = std::ranges::any_of(it.cells, &Gradebook::Cell::is_unsettled);
    return Json::object({{"score", it.roster_status == Gradebook::RosterStatus::Absent
                                       ? "–"
                                       : score_text(it.total) + (is_unsettled ? "…" : "")}});
  };
  const auto row = [&](const TermGradebook::Row& it) {
    return Json::object({{"user", it.user},
                         {"name", it.name},
                         {"is_unknown", it.roster_status == Gradebook::RosterStatus::Unknown},
                         {"results", Json::array(it.results, result)},
                         {"total", fmt::format("{:.2f}", it.total)}});
  };
  return context.page(
      "gradebook", context.word("gradebook"),
      {{"columns", Json::array(term.assignments, column)}, {"rows", Json::array(term.rows, row)}});
}

Response gradebook_csv(RequestContext& context) {
  const GradebookRequest request{context.request.query.given("assignment"),
                                 context.request.query.given("for")};
  const Notice log = std::bind_front(context.server.service.settings.report, "warning");
  if (request.platform)
    return platform_file(
        export_grades(context.caller, show_gradebook(context.caller, request), request, log));
  return download("gradebook.csv", "text/csv; charset=utf-8",
                  text::to_csv(to_records(show_gradebook(context.caller, request))));
}

Response gradebook_xlsx(RequestContext& context) {
  return download("gradebook.xlsx",
                  "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
                  to_xlsx(to_records(show_gradebook(context.caller, {})), 2));
}

/// Warnings are shown before the file, and the form is then sent again with the upload's key.
Response fill_sheet_form(RequestContext& context) {
  const Form& form = context.request.form;
  const auto [key, records, warnings] = fill_sheet(context, form);
  if (form.contains("upload") || warnings.empty()) return platform_file(records);
  return context.page("sheet_warnings", context.word("fill_sheet"),
                      {{"warnings", text::joined(warnings, "\n")},
                       {"upload", key},
                       {"assignment", form("assignment")}});
}

}  // namespace judge::web
