#include "judge/classroom/roster_layout.h"

#include <algorithm>
#include <map>
#include <set>
#include <tuple>

#include "base/strings.h"
#include "judge/model/roster.h"
#include "judge/support/text/names.h"
#include "judge/support/text/regex.h"
#include "judge/support/text/utf8.h"

namespace judge::roster_layout {
namespace {

// Known column headings, in the form that `normalize_heading` gives. Earlier ones take priority.
constexpr std::string_view kIdHeadings =
    "학번 학생번호 수험번호 studentid studentnumber studentno idnumber id번호 rosteridentifier "
    "sisuserid "
    "matriculationnumber id 아이디 userid user username 사용자id 사용자 login sisloginid";
constexpr std::string_view kAliasHeadings =
    "id 아이디 userid user username 사용자id 사용자 login sisloginid email emailaddress 이메일 "
    "이메일주소 githubusername studentrepositoryname";
constexpr std::string_view kLoginHeadings =
    "username 사용자id 사용자이름 아이디 login sisloginid githubusername";
constexpr std::string_view kNameHeadings =
    "성명 전체이름 이름 학생명 학생이름 name fullname studentname student 학생 firstname givenname";
constexpr std::string_view kFamilyHeadings = "성 lastname surname familyname";

/// Normalizes a heading and drops any part in parentheses, so "성명(한글)" becomes "성명".
std::string normalize_heading(const std::string& cell) {
  return text::name_key(cell.substr(0, cell.find('(')));
}

Column find_column(const Cells& cells, std::string_view headings) {
  for (const std::string& heading : base::split(headings)) {
    const auto found = std::ranges::find(cells, heading, normalize_heading);
    if (found != cells.end()) return static_cast<std::size_t>(found - cells.begin());
  }
  return std::nullopt;
}

bool is_row_number_column(const text::Records& records, std::size_t start, std::size_t column) {
  std::size_t count = 0;
  for (std::size_t row = start; row < records.size(); ++row) {
    if (filled_cells(records[row]) < 2) continue;
    if (cell_of(records[row], column) != std::to_string(++count)) return false;
  }
  return count > 0;
}

/// Returns the first column whose cells all contain a digit and are unique, except row numbers.
Column column_of_ids(const text::Records& records, std::size_t start) {
  for (std::size_t column = 0; start < records.size() && column < records[start].size(); ++column) {
    std::set<std::string> seen;
    const auto is_new_code = [&](const Cells& cells) {
      const std::string cell = cell_of(cells, column);
      return filled_cells(cells) < filled_cells(records[start]) ||
             (base::has_digit(cell) && seen.insert(cell).second);
    };
    if (std::all_of(records.begin() + static_cast<std::ptrdiff_t>(start), records.end(),
                    is_new_code) &&
        !is_row_number_column(records, start, column))
      return column;
  }
  return std::nullopt;
}

/// Finds the first row with the most kinds of heading. A title row may have a teacher's "name" too.
std::optional<std::size_t> row_of_headings(const text::Records& records) {
  constexpr std::size_t kMaxTitleRows = 20;
  std::optional<std::size_t> best;
  int most = 0;
  for (std::size_t row = 0; row < std::min(records.size(), kMaxTitleRows); ++row) {
    const int kinds = (find_column(records[row], kIdHeadings) ? 1 : 0) +
                      (find_column(records[row], kNameHeadings) ? 1 : 0);
    if (kinds > most) best = row;
    most = std::max(most, kinds);
  }
  return best;
}

/// Returns the first column in which most of the filled cells below the headings fit.
Column column_where(const text::Records& records, std::size_t start, const auto& fits) {
  for (std::size_t column = 0; column < records[start - 1].size(); ++column) {
    int balance = 0;
    for (std::size_t row = start; row < records.size(); ++row) {
      if (const std::string cell = cell_of(records[row], column); !cell.empty())
        balance += fits(cell) ? 1 : -1;
    }
    if (balance > 0) return column;
  }
  return std::nullopt;
}

bool has_duplicates(const text::Records& records, const Layout& layout) {
  std::set<std::string> names;
  return std::any_of(records.begin() + static_cast<std::ptrdiff_t>(layout.start), records.end(),
                     [&](const Cells& cells) {
                       const std::string name =
                           cell_of(cells, layout.name) + cell_of(cells, layout.family_name);
                       return !name.empty() && !names.insert(name).second;
                     });
}

/// Finds the columns by which a learning platform knows its students.
void find_platform_columns(const text::Records& records, Layout& layout) {
  const Cells& cells = records[layout.start - 1];
  layout.email = column_where(records, layout.start, [](const std::string& cell) {
    return cell.find('@') != std::string::npos;
  });
  layout.login = find_column(cells, kLoginHeadings);
  layout.account = find_column(cells, "canvasid canvasuserid");
  layout.platform = Student::kCanvasPrefix;
  if (is_moodle_worksheet(records)) {
    std::tie(layout.account, layout.platform) = std::pair(0, Student::kMoodlePrefix);
    if (!layout.id) layout.id = layout.email.value_or(0);
    if (!layout.name && cells.size() > 1 && cells[1] != "Status" && layout.id != 1U)
      layout.name = 1;
  } else if (find_column(cells, "student 학생") == 0U &&
             find_column(cells, "section 섹션 sisuserid sisloginid")) {
    layout.account = find_column(cells, "id");
    std::erase(layout.aliases, layout.account);
    // Without SIS ids, a login that is a number is the school's number.
    const Column login = layout.login;
    if (layout.id == layout.account && login && std::ranges::any_of(records, [&](const Cells& row) {
          return base::is_number(cell_of(row, login));
        }))
      layout.id = login;
  }
}

std::vector<Layout> layouts_by_headings(const text::Records& records, std::size_t row) {
  const Cells& cells = records[row];
  Layout layout{row + 1, find_column(cells, kIdHeadings), find_column(cells, kNameHeadings),
                find_column(cells, kFamilyHeadings)};
  for (std::size_t column = 0; column < cells.size(); ++column) {
    if (base::is_among(normalize_heading(cells[column]), kAliasHeadings))
      layout.aliases.push_back(column);
  }
  const Column key = layout.id ? layout.id : layout.name;
  find_platform_columns(records, layout);
  if (!layout.id) layout.id = column_of_ids(records, layout.start);
  if (!layout.id && has_duplicates(records, layout)) layout.id = layout.email;

  std::vector<Layout> layouts = {layout};
  for (std::size_t column = key.value_or(0) + 1; column < cells.size(); ++column) {
    if (cells[column] != cell_of(cells, key)) continue;
    const auto moved = [&](Column it) { return it ? Column(*it + column - key.value_or(0)) : it; };
    layouts.push_back(
        {layout.start, moved(layout.id), moved(layout.name), moved(layout.family_name)});
  }
  return layouts;
}

/// Guesses without known headings. Titles have fewer cells, and an id's heading has no digit.
Layout layout_by_content(const text::Records& records) {
  std::map<std::size_t, std::size_t> widths;
  for (const Cells& cells : records) widths[filled_cells(cells)] += filled_cells(cells);
  const std::size_t usual =
      std::ranges::max_element(widths, {}, [](const auto& it) { return it.second; })->first;
  Layout layout{
      static_cast<std::size_t>(std::ranges::find(records, usual, filled_cells) - records.begin())};
  layout.id = column_of_ids(records, layout.start);
  if (!layout.id && column_of_ids(records, layout.start + 1))
    layout.id = column_of_ids(records, ++layout.start);
  const Cells& first = records[layout.start];
  for (std::size_t column = 0; column < first.size() && !layout.name; ++column) {
    if (first[column].empty() || column == layout.id ||
        is_row_number_column(records, layout.start, column))
      continue;
    if (!layout.id) {
      layout.id = column;
    } else if (!base::has_digit(first[column])) {
      layout.name = column;
    }
  }
  return layout;
}

}  // namespace

std::vector<Layout> layouts_of(const text::Records& records) {
  if (is_moodle_worksheet(records)) return layouts_by_headings(records, 0);
  if (const auto row = row_of_headings(records)) return layouts_by_headings(records, *row);
  return {records.empty() ? Layout() : layout_by_content(records)};
}

std::string cell_of(const Cells& cells, Column column) {
  const std::string cell = column && *column < cells.size() ? text::to_nfc(cells[*column]) : "";
  // People write ="0123" or '0123 to stop a spreadsheet from treating an id as a number.
  if (cell.size() > 3 && cell.starts_with("=\"") && cell.ends_with('"'))
    return cell.substr(2, cell.size() - 3);
  if (const std::string digits(base::leading_digits(cell));
      !digits.empty() && cell == digits + ".0")
    return digits;
  return cell.starts_with('\'') ? cell.substr(1) : cell;
}

std::size_t filled_cells(const Cells& cells) {
  return cells.size() - static_cast<std::size_t>(std::ranges::count(cells, ""));
}

bool is_moodle_worksheet(const text::Records& records) {
  static const text::Regex kParticipant("^[^0-9]+[0-9]+$");
  const auto is_qualified = [](const std::string& cell) { return cell.ends_with(')'); };
  if (records.size() < 2 || records[0].empty()) return false;
  const bool has_headings =
      records[0][0] == "Identifier" ||
      (records[0].size() >= 6 && std::ranges::count_if(records[0], is_qualified) >= 2 &&
       !find_column({records[0][0]}, kIdHeadings));
  return has_headings && column_where(records, 1, [](const std::string& cell) {
                           return kParticipant.find(cell);
                         }) == 0U;
}

bool is_heading_of_names(const std::string& cell) {
  return base::is_among(normalize_heading(cell), kNameHeadings);
}

}  // namespace judge::roster_layout
