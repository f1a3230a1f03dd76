#include "judge/service/assignments.h"

#include <fmt/format.h>

#include <algorithm>

#include "base/ranges.h"
#include "judge/classroom/platform_gradebook.h"
#include "judge/db/imports.h"
#include "judge/service/lookup.h"
#include "judge/service/marks.h"
#include "judge/service/scores.h"
#include "judge/support/text/names.h"

namespace judge {
namespace {

std::vector<Gradebook> gradebooks_of(Caller& caller, const Course& course,
                                     const std::optional<std::string>& id) {
  std::vector<Gradebook::Rules> rules;
  if (id) rules.push_back({.assignment = require_assignment(caller, course, *id)});
  for (const Assignment& it : course.assignments) {
    if (!id && caller.access.may_see(it)) rules.push_back({.assignment = it});
  }
  return fill_gradebooks(caller, course, std::move(rules),
                         caller.access.is_staff() ? ScoreVisibility::All : ScoreVisibility::Own);
}

AssignmentSummary summarise(const Gradebook& book, const AccessPolicy& access) {
  AssignmentSummary summary{book.assignment.value_or(Assignment())};
  if (!access.is_staff()) {
    summary.assignment.deadlines = summary.assignment.deadlines_for(access.user().name);
    summary.assignment.extensions.clear();
    if (!book.rows.empty()) summary.own = book.rows[0];
    return summary;
  }
  for (const Gradebook::Row& row : book.rows) {
    if (row.roster_status == Gradebook::RosterStatus::Absent) summary.missing.push_back(row.user);
  }
  summary.handed_in = std::ranges::count(book.rows, Gradebook::RosterStatus::Present,
                                         &Gradebook::Row::roster_status);
  if (book.has_names) summary.students = *summary.handed_in + summary.missing.size();
  return summary;
}

}  // namespace

std::vector<AssignmentSummary> list_assignments(Caller& caller,
                                                const std::optional<std::string>& id) {
  return base::map_to_vector(gradebooks_of(caller, caller.service.course(), id),
                             [&](const Gradebook& it) { return summarise(it, caller.access); });
}

TermGradebook show_gradebook(Caller& caller, const GradebookRequest& request) {
  const Course course = caller.service.course();
  return join_gradebooks(gradebooks_of(caller, course, request.assignment),
                         caller.access.is_staff() ? course.roster.get() : nullptr);
}

text::Records export_grades(Caller& caller, const TermGradebook& term,
                            const GradebookRequest& request, const Notice& warn) {
  caller.access.require_staff();
  const Platform platform = request.platform ? platform_named(*request.platform) : Platform::None;
  const Course course = caller.service.course();

  const PlatformGradebook grades(term, course,
                                 Imports(*caller.service.histories().open()).hand_ins(), warn);
  if (!request.sheet) return grades.make(platform);
  return grades.fill(Sheet(*request.sheet, warn), [&](const Gradebook::Row& row) {
    std::vector<std::string> lines;
    for (const Gradebook::Cell& cell : row.cells) {
      if (!cell.counted) continue;
      for (const Mark& mark : list_marks(caller, cell.counted->submission))
        lines.push_back(fmt::format("{}: {}", cell.counted->submission.problem, to_text(mark)));
    }
    return text::joined(lines, "\n");
  });
}

}  // namespace judge
