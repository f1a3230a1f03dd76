#include "judge/classroom/sheet.h"

#include <algorithm>

#include "base/ranges.h"
#include "base/strings.h"
#include "judge/classroom/platform_time.h"
#include "judge/support/error.h"
#include "judge/support/text/regex.h"

namespace judge {

Sheet::Sheet(const fs::path& path, const Notice& warn)
    : name(path.filename()),
      table(read_student_table(path, "sheet", warn)),
      students_(table.students),
      time_column_(column_headed("Last modified (submission)|submission_timestamp")) {
  if (table.start == 0)
    throw InputError("the sheet {} has no headings; download it from the platform again", name);
  if (table.is_moodle_worksheet) find_worksheet_columns();
}

/// In other languages than English, the columns are found by their order: the grade, its maximum,
/// whether it can be changed, the times of the submission and of the grade, and the feedback.
void Sheet::find_worksheet_columns() {
  grade_column = column_headed("Grade");
  maximum_column = column_headed("Maximum Grade|Maximum grade");
  feedback_column = column_headed("Feedback comments");
  if (grade_column) return;
  static const text::Regex kDecimal("^[0-9]+[.,][0-9]+$");
  const std::vector<std::string>& headings = table.records[0];
  for (std::size_t column = headings.size(); column-- > 2 && !maximum_column;) {
    if (headings[column].ends_with(')')) {
      if (!time_column_ && column + 1 < headings.size()) feedback_column = column + 1;
      time_column_ = column;
    } else if (time_column_ && kDecimal.find(cell(table.students[0].row, column))) {
      std::tie(grade_column, maximum_column) = std::pair(column - 1, column);
    }
  }
}

const Student* Sheet::find(const Student& described) const {
  const auto place = students_.find(described);
  if (!place) return nullptr;
  const Student& found = table.students[*place];
  // With another number, this is the worksheet of another assignment.
  const bool has_other_number = table.is_moodle_worksheet &&
                                described.account.starts_with(Student::kMoodlePrefix) &&
                                described.account != found.account;
  return has_other_number ? nullptr : &found;
}

Student Sheet::describe(const Student& row) const {
  Student described = row;
  if (std::ranges::count(table.students, row.name, &Student::name) > 1) described.name.clear();
  return described;
}

std::optional<Timestamp> Sheet::time_of(const Student& student) const {
  const std::string text = cell(student.row, time_column_);
  if (!base::has_digit(text)) return std::nullopt;
  if (const auto time = parse_platform_time(text)) return time;
  throw InputError(
      R"({}, row {}: "{}" is not a time that can be read; set the platform to English or Korean, download the sheet again, and do not save it from a spreadsheet)",
      name, student.row + 1, text);
}

std::optional<std::size_t> Sheet::column_headed(std::string_view headings) const {
  if (table.start == 0) return std::nullopt;
  const std::vector<std::string>& cells = table.records[table.start - 1];
  const auto found = std::ranges::find_first_of(cells, base::split(headings, "|"));
  return found == cells.end() ? std::nullopt : std::optional<std::size_t>(found - cells.begin());
}

std::string Sheet::cell(std::size_t row, std::optional<std::size_t> column) const {
  return column && *column < table.records[row].size() ? table.records[row][*column] : "";
}

}  // namespace judge
