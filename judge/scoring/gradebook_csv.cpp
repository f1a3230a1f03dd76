#include "judge/scoring/gradebook_csv.h"

#include <fmt/format.h>

#include "judge/support/quantity.h"
#include "judge/support/text/names.h"

namespace judge {
namespace {

using enum Gradebook::RosterStatus;

constexpr const char* kUnknown = "unknown: not on the roster";

std::vector<std::string> remarks_on_cell(const Gradebook::Cell& cell) {
  std::vector<std::string> remarks;
  const auto timing = cell.counted ? cell.counted->submission.timing : Submission::Timing::Known;
  if (cell.late > 0) remarks.push_back(fmt::format("{} late", cell.late));
  if (timing == Submission::Timing::Unknown) remarks.emplace_back("time unknown, taken as on time");
  if (timing == Submission::Timing::MarkedLate)
    remarks.emplace_back("time unknown, marked late by the platform");
  if (cell.penalty_percent > 0)
    remarks.push_back(score_text(cell.penalty_percent) + "% late penalty");
  if (cell.marked_points != 0) remarks.push_back(fmt::format("marked {:+g}", cell.marked_points));
  if (cell.voided > 0 && !cell.counted) remarks.push_back(fmt::format("{} void", cell.voided));
  if (cell.is_unsettled) remarks.emplace_back("not judged yet");
  return remarks;
}

std::vector<std::string> remarks_on_work(const std::vector<std::string>& problems,
                                         const Gradebook::Row& row) {
  if (row.roster_status == Absent) return {"absent"};
  std::vector<std::string> remarks;
  bool has_submitted = false;
  for (std::size_t column = 0; column < row.cells.size(); ++column) {
    const Gradebook::Cell& cell = row.cells[column];
    has_submitted |= cell.submissions + cell.late + cell.voided > 0;
    for (const std::string& remark : remarks_on_cell(cell))
      remarks.push_back(fmt::format("{}: {}", problems[column], remark));
  }
  // An anonymous row does not say what was late or void.
  if (!has_submitted && !row.user.empty())
    remarks.emplace_back("handed in nothing that could be graded");
  return remarks;
}

}  // namespace

text::Records to_records(const Gradebook& book) {
  text::Records records = {{"user"}};
  if (book.has_names) records[0].emplace_back("name");
  records[0].insert(records[0].end(), book.problems.begin(), book.problems.end());
  records[0].insert(records[0].end(), {"total", "note"});
  for (const Gradebook::Row& row : book.rows) {
    std::vector<std::string>& cells = records.emplace_back(1, row.user);
    if (book.has_names) cells.push_back(row.name);
    for (const Gradebook::Cell& cell : row.cells)
      cells.push_back(cell.counted ? score_text(cell.score) : "");
    cells.insert(cells.end(), {score_text(row.total), remarks_on(book.problems, row)});
  }
  return records;
}

text::Records to_records(const TermGradebook& term) {
  text::Records records = {{"user", "name"}};
  for (const Assignment& it : term.assignments) records[0].push_back(it.id);
  records[0].insert(records[0].end(), {"total", "note"});
  for (const TermGradebook::Row& row : term.rows) {
    std::vector<std::string>& cells = records.emplace_back(std::vector{row.user, row.name});
    for (const Gradebook::Row& result : row.results) cells.push_back(score_text(result.total));
    cells.insert(cells.end(), {score_text(row.total), remarks_on(term, row)});
  }
  return records;
}

std::string remarks_on(const std::vector<std::string>& problems, const Gradebook::Row& row) {
  std::vector<std::string> remarks = remarks_on_work(problems, row);
  if (row.roster_status == Unknown) remarks.emplace(remarks.begin(), kUnknown);
  return text::joined(remarks, " / ");
}

std::string remarks_on(const TermGradebook& term, const TermGradebook::Row& row) {
  std::vector<std::string> remarks;
  if (row.roster_status == Unknown) remarks.emplace_back(kUnknown);
  for (std::size_t column = 0; column < row.results.size(); ++column) {
    const Assignment& assignment = term.assignments[column];
    const std::string own =
        text::joined(remarks_on_work(assignment.problems(), row.results[column]), " / ");
    if (!own.empty()) remarks.push_back(fmt::format("{} ({})", assignment.id, own));
  }
  return text::joined(remarks, "; ");
}

}  // namespace judge
