#include "judge/classroom/roster_file.h"

#include <algorithm>
#include <array>

#include "base/ranges.h"
#include "base/strings.h"
#include "judge/classroom/roster_layout.h"
#include "judge/support/disk/files.h"
#include "judge/support/error.h"
#include "judge/support/spreadsheet.h"
#include "judge/support/text/csv.h"
#include "judge/support/text/names.h"
#include "judge/support/text/utf8.h"

namespace judge {
namespace {

using namespace roster_layout;

Student student_in(const Cells& cells, const Layout& layout) {
  Student student{cell_of(cells, layout.id), cell_of(cells, layout.name)};
  if (const std::string family = cell_of(cells, layout.family_name); !family.empty())
    student.name =
        family >= "가" ? family + student.name : fmt::format("{} {}", student.name, family);
  student.aliases = base::map_to_vector(layout.aliases, [&](std::size_t column) {
    const std::string alias = cell_of(cells, column);
    return alias.substr(0, alias.find('@'));
  });
  student.email = cell_of(cells, layout.email);
  student.login = cell_of(cells, layout.login);
  const std::string account = cell_of(cells, layout.account);
  if (base::has_digit(account))
    student.account = layout.platform + account.substr(account.find_first_of("0123456789"));
  for (const std::string& other : {student.login, student.email, account}) {
    if (layout.id && student.id.empty()) student.id = other;
  }
  if (student.id.empty()) student.id = student.name;
  return student;
}

/// Detects rows that are not students: Canvas's "Points Possible" and its test student, and
/// repeated headings.
bool is_non_student_row(const Student& student, const Layout& layout) {
  if (student.id.empty() || student.name == "Points Possible") return true;
  if (layout.account &&
      ((student.account.empty() && !base::has_digit(student.id)) ||
       base::contains(std::array{"Student, Test", "Test Student", "학생, 테스트", "테스트 학생"},
                      student.name)))
    return true;
  return layout.name && is_heading_of_names(student.name);
}

/// Detects a section, a total or a note, such as "2반" and "총 30명", in a table that has names.
bool is_caption(const Student& student, const Layout& layout) {
  const bool is_code = std::ranges::all_of(student.id, [](char c) { return c > ' ' && c <= '~'; });
  return layout.name && !is_code && base::leading_digits(student.name) == student.name;
}

std::string stray_warning(const Student& row, const fs::path& path) {
  return fmt::format(
      R"({}, row {}: "{}" is not taken for a student; if it is one, give it an id like the others)",
      disk::display_path(path), row.row + 1, text::shortened(row.id, 60));
}

/// Returns why the student is invalid or conflicts with the earlier `names`, or "" if neither.
std::string validate_student(const Student& student,
                             const std::map<std::string, std::string>& names) {
  if (text::as_user_name(student.id).empty())
    return "the id is over 200 bytes long; check that this is the class list";
  if (student.name.size() > 1000) return "the name is over 1000 bytes long; check its quotes";
  if (student.id.find("E+") != std::string::npos && base::parse_number<double>(student.id))
    return fmt::format(
        "the spreadsheet has rounded an id to {}; format that column as text, and save it again",
        student.id);
  if (!names.contains(student.id)) return "";
  if (student.id == student.name)
    return fmt::format("two students are called {}; add a column of ids", student.name);
  if (names.at(student.id) == student.name) return "";
  return fmt::format("{} is the id of both {} and {}; correct one", student.id,
                     names.at(student.id), student.name);
}

/// Removes the rows that are unlike the others: most ids are codes, and theirs is not, or they have
/// only one cell where the others have several.
void remove_stray_rows(StudentTable& table, const fs::path& path, const Notice& warn) {
  const auto is_code = [](const Student& it) {
    return base::has_digit(it.id) && it.id.find_first_of(" :") == std::string::npos;
  };
  const auto is_whole = [&](const Student& it) { return filled_cells(table.records[it.row]) > 1; };
  const auto is_usual = [&](const auto& has) {
    return 2 * std::ranges::count_if(table.students, has) > std::ssize(table.students);
  };
  const bool needs_code = is_usual(is_code);
  const bool needs_cells = is_usual(is_whole);
  std::erase_if(table.students, [&](const Student& it) {
    const bool has_identity = !it.account.empty() || !it.email.empty() || !it.login.empty();
    const bool is_plausible =
        needs_code ? is_code(it) || (has_identity && is_whole(it)) : !needs_cells || is_whole(it);
    if (!is_plausible) warn(stray_warning(it, path));
    return !is_plausible;
  });
}

}  // namespace

StudentTable read_student_table(const fs::path& path, std::string_view what, const Notice& warn) {
  StudentTable table{read_spreadsheet(path, what)};
  table.is_moodle_worksheet = is_moodle_worksheet(table.records);
  std::map<std::string, std::string> names;
  for (const Layout& layout : layouts_of(table.records)) {
    table.start = layout.start;
    for (std::size_t row = layout.start; row < table.records.size(); ++row) {
      Student student = student_in(table.records[row], layout);
      student.row = row;
      if (is_non_student_row(student, layout)) continue;
      if (is_caption(student, layout)) {
        warn(stray_warning(student, path));
        continue;
      }
      if (const std::string flaw = validate_student(student, names); !flaw.empty())
        throw InputError("{}, row {}: {}", disk::display_path(path), row + 1, flaw);
      if (names.emplace(student.id, student.name).second)
        table.students.push_back(std::move(student));
    }
  }
  remove_stray_rows(table, path, warn);
  if (table.students.empty())
    throw InputError("the {} {} lists no students; give it a row with an id for each", what,
                     disk::display_path(path));
  return table;
}

Roster read_roster(const fs::path& path, const Notice& warn, std::vector<std::string> staff) {
  StudentTable table = read_student_table(path, "roster", warn);
  // Moodle numbers its participants anew for each assignment.
  for (Student& it : table.students) {
    if (table.is_moodle_worksheet) it.account.clear();
  }
  return Roster(std::move(table.students), std::move(staff));
}

}  // namespace judge
