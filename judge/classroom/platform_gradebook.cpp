#include "judge/classroom/platform_gradebook.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <map>
#include <set>

#include "base/ranges.h"
#include "base/strings.h"
#include "judge/support/error.h"
#include "judge/support/text/names.h"
#include "judge/support/text/regex.h"
#include "judge/support/text/utf8.h"
#include "judge/support/timestamp.h"

namespace judge {
namespace {

using Cells = std::vector<std::string>;

/// A comma is a decimal mark, unless three digits follow it.
bool has_decimal_comma(const std::string& cell) {
  static const text::Regex kGrouped(",[0-9]{3}([,.]|$)");
  return cell.find(',') != std::string::npos && !kGrouped.find(cell);
}

std::optional<double> number_in(const std::string& cell) {
  return base::parse_number<double>(
      base::replace_all(cell, ",", has_decimal_comma(cell) ? "." : ""));
}

void set_cell(Cells& cells, std::size_t column, std::string text) {
  cells.resize(std::max(cells.size(), column + 1));
  cells[column] = std::move(text);
}

/// The platforms write "HW1 (987)", "HW1 [Total Pts: 10] |123" and "Assignment: HW1 (Real)".
std::string title_in(const std::string& heading) {
  static const std::array kForms = {text::Regex(R"(^(.*) \([0-9]+\)$)"),
                                    text::Regex(R"(^(.*) \[[^[]*\] \|[0-9]+$)"),
                                    text::Regex(R"(^[^:]+: (.*) \([^(]*\)$)")};
  for (const text::Regex& form : kForms) {
    if (const auto match = form.find(heading)) return match->text;
  }
  return heading;
}

/// Prefers the exact title, then the title's words, then the id's. Returns nothing if no column
/// fits.
std::optional<std::size_t> column_for(const Assignment& assignment, const Cells& headings,
                                      const Sheet& sheet) {
  std::map<int, std::vector<std::size_t>> by_rank;
  for (std::size_t column = 0; column < headings.size(); ++column) {
    const std::string title = title_in(headings[column]);
    if (title == assignment.title) by_rank[0].push_back(column);
    if (text::words_of(title) == text::words_of(assignment.title)) by_rank[1].push_back(column);
    if (text::words_of(title) == text::words_of(assignment.id)) by_rank[2].push_back(column);
  }
  if (by_rank.empty()) return std::nullopt;
  if (by_rank.begin()->second.size() == 1) return by_rank.begin()->second[0];
  throw InputError(R"({} has several columns called "{}"; delete the wrong ones from it)",
                   sheet.name, assignment.title);
}

/// The cells by which a platform recognises a student.
Cells identity_cells(Platform platform, const Student& it, const std::string& canvas_id,
                     bool is_on_roster) {
  if (platform == Platform::Blackboard) return {it.login.empty() ? it.id : it.login};
  if (platform == Platform::Canvas)
    return {it.name, canvas_id, is_on_roster && it.id != canvas_id ? it.id : "", it.login, ""};
  return {it.id, it.login, it.email, it.name};
}

/// Moodle's feedback is HTML. What is there already stays.
std::string with_comments(std::string feedback, const std::string& comments) {
  for (const std::string& line : base::split(text::html_escaped(comments), "\n")) {
    if (feedback.find(line) == std::string::npos)
      feedback += (feedback.empty() ? "" : "<br>") + line;
  }
  return feedback;
}

/// Blackboard has a column's maximum in its heading, and Canvas in a cell below that.
double maximum_of(const std::string& heading, const std::string& cell,
                  const Assignment& assignment) {
  static const text::Regex kPoints(R"(\[[^]]*:[^]0-9]*([0-9.,]+))");
  const auto stated = kPoints.find(heading);
  const double most = number_in(stated ? stated->text : cell).value_or(0);
  return most > 0 ? most : assignment.most_score();
}

}  // namespace

Platform platform_named(const std::string& name) {
  if (name == "moodle") return Platform::Moodle;
  if (name == "canvas") return Platform::Canvas;
  if (name == "blackboard") return Platform::Blackboard;
  throw InputError("{}", text::unknown("platform", name, {"moodle", "canvas", "blackboard"}));
}

PlatformGradebook::PlatformGradebook(const TermGradebook& term, const Course& course,
                                     std::vector<HandIn> hand_ins, Notice warn)
    : term_(term), course_(course), hand_ins_(std::move(hand_ins)), warn_(std::move(warn)) {
  // The latest import knows best whose an account is.
  std::ranges::reverse(hand_ins_);
}

text::Records PlatformGradebook::make(Platform platform) const {
  text::Records records = {{"ID number", "Username", "Email address", "Full name"}};
  if (!course_.roster)
    warn_(
        "without a roster, the platform may not know these users; name one in judge.yaml, or use "
        "--sheet");
  if (platform == Platform::Blackboard) {
    records = {{"Username"}};
    warn_(
        "Blackboard makes new text columns of this file; give its own download as --sheet to fill "
        "its grade columns");
  }
  if (platform == Platform::Canvas)
    records = {{"Student", "ID", "SIS User ID", "SIS Login ID", "Section"},
               {"    Points Possible", "", "", "", ""}};
  for (const Assignment& it : term_.assignments) {
    records[0].push_back(it.title);
    if (platform == Platform::Canvas) records[1].push_back(score_text(it.most_score()));
  }
  for (const TermGradebook::Row& row : term_.rows) {
    // Moodle refuses the whole file for one unknown user.
    if (row.roster_status == Gradebook::RosterStatus::Unknown) continue;
    const auto place = course_.roster ? course_.roster->find(row.user) : std::nullopt;
    const Student it = place ? course_.roster->students()[*place] : Student{row.user, row.user};
    Cells& cells =
        records.emplace_back(identity_cells(platform, it, canvas_id_of(it), place.has_value()));
    for (std::size_t column = 0; column < row.results.size(); ++column)
      cells.push_back(share_of(row, column) ? score_text(row.results[column].total) : "");
  }
  return records;
}

text::Records PlatformGradebook::fill(const Sheet& sheet, const Comments& comments) const {
  text::Records records = sheet.table.records;
  sheet.table.is_moodle_worksheet ? fill_worksheet(sheet, comments, records)
                                  : fill_export(sheet, records);
  std::set<const TermGradebook::Row*> filled;
  std::vector<std::string> strangers;
  for (const Student& it : sheet.table.students) {
    filled.insert(row_for(sheet, it));
    if (!row_for(sheet, it)) strangers.push_back(it.id);
  }
  std::vector<std::string> left_out;
  for (const TermGradebook::Row& row : term_.rows) {
    if (row.total > 0 && !filled.contains(&row)) left_out.push_back(row.user);
  }
  if (!strangers.empty())
    warn_(fmt::format("these students in {} are not in the gradebook, and get no grade: {}",
                      sheet.name, text::joined(strangers, ", ")));
  if (!left_out.empty())
    warn_(fmt::format("these students have a grade, but no row in {}: {}", sheet.name,
                      text::joined(left_out, ", ")));
  std::erase(records, Cells());
  for (Cells& cells : records) cells.resize(std::max(cells.size(), records[0].size()));
  return records;
}

const TermGradebook::Row* PlatformGradebook::row_for(const Sheet& sheet,
                                                     const Student& student) const {
  std::vector<std::string> users;
  if (const auto place =
          course_.roster ? course_.roster->find(sheet.describe(student)) : std::nullopt)
    users.push_back(course_.roster->students()[*place].id);
  if (!course_.roster) users = {student.id, student.login};
  for (const HandIn& it : hand_ins_) {
    if (!it.account.empty() && it.account == student.account)
      users.push_back(course_.user_of(it.user));
  }
  for (const std::string& user : users) {
    const auto found = std::ranges::find(term_.rows, user, &TermGradebook::Row::user);
    if (found != term_.rows.end()) return &*found;
  }
  return nullptr;
}

std::string PlatformGradebook::canvas_id_of(const Student& student) const {
  constexpr std::string_view kPrefix = Student::kCanvasPrefix;
  if (student.account.starts_with(kPrefix)) return student.account.substr(kPrefix.size());
  for (const HandIn& it : hand_ins_) {
    if (it.account.starts_with(kPrefix) && course_.user_of(it.user) == student.id)
      return it.account.substr(kPrefix.size());
  }
  return "";
}

std::optional<double> PlatformGradebook::share_of(const TermGradebook::Row& row,
                                                  std::size_t assignment) const {
  const Assignment& it = term_.assignments[assignment];
  const Gradebook::Row& result = row.results[assignment];
  const auto [due, closes] = it.deadlines_for(row.user);
  const bool has_time_left = !it.is_open_by(now()) || (due ? due : closes) > now();
  if (result.roster_status == Gradebook::RosterStatus::Absent && has_time_left) return std::nullopt;
  return result.total / it.most_score();
}

/// A worksheet has the numbers that its assignment's download had, and its title in its file's
/// name.
std::size_t PlatformGradebook::assignment_of_worksheet(const Sheet& sheet) const {
  std::set<std::string> by_number;
  for (const HandIn& it : hand_ins_) {
    if (base::contains(sheet.table.students, it.account, &Student::account))
      by_number.insert(it.assignment);
  }
  const std::string file =
      "-" + text::joined(text::words_of(fs::path(sheet.name).stem().string()), "-") + "-";
  const auto is_in_file_name = [&](const std::string& name) {
    return file.find("-" + text::joined(text::words_of(name), "-") + "-") != std::string::npos;
  };
  std::vector<std::size_t> numbered;
  std::vector<std::size_t> named;
  for (std::size_t place = 0; const Assignment& it : term_.assignments) {
    if (by_number.contains(it.id) || term_.assignments.size() == 1) numbered.push_back(place);
    if (is_in_file_name(it.title) || is_in_file_name(it.id)) named.push_back(place);
    ++place;
  }
  if (numbered.size() == 1) return numbered[0];
  if (named.size() == 1) return named[0];
  throw InputError(
      "cannot tell which assignment the worksheet {} is for; name it with --assignment",
      sheet.name);
}

void PlatformGradebook::fill_worksheet(const Sheet& sheet, const Comments& comments,
                                       text::Records& records) const {
  if (!sheet.grade_column)
    throw InputError(
        "the worksheet {} has no column for grades; make the assignment's grade one of points",
        sheet.name);
  const std::size_t assignment = assignment_of_worksheet(sheet);
  for (const Student& it : sheet.table.students) {
    const TermGradebook::Row* row = row_for(sheet, it);
    const auto share = row ? share_of(*row, assignment) : std::nullopt;
    if (!share) continue;
    const std::string maximum = sheet.cell(it.row, sheet.maximum_column);
    // Moodle skips a grade over the maximum, and expects the decimal mark that it wrote.
    const std::string grade =
        score_text(std::min(*share, 1.0) *
                   number_in(maximum).value_or(term_.assignments[assignment].most_score()));
    set_cell(records[it.row], *sheet.grade_column,
             has_decimal_comma(maximum) ? base::replace_all(grade, ".", ",") : grade);
    if (sheet.feedback_column)
      set_cell(records[it.row], *sheet.feedback_column,
               with_comments(sheet.cell(it.row, sheet.feedback_column),
                             comments(row->results[assignment])));
  }
}

void PlatformGradebook::fill_export(const Sheet& sheet, text::Records& records) const {
  Cells& headings = records[sheet.table.start - 1];
  const bool is_blackboard = std::ranges::any_of(
      headings, [](const std::string& it) { return it.find("] |") != std::string::npos; });
  const auto points_row = std::ranges::find_if(
      records, [](const Cells& it) { return !it.empty() && it[0] == "Points Possible"; });
  for (std::size_t assignment = 0; assignment < term_.assignments.size(); ++assignment) {
    const Assignment& it = term_.assignments[assignment];
    const std::size_t column = column_for(it, headings, sheet).value_or(headings.size());
    if (column == headings.size()) {
      warn_(fmt::format(
          R"({} has no column called "{}", so {}; give the assignment its title on the platform)",
          sheet.name, it.title, is_blackboard ? "it is left out" : "one is added"));
      if (is_blackboard) continue;
      headings.push_back(it.title);
      if (points_row != records.end()) set_cell(*points_row, column, score_text(it.most_score()));
    }
    const double most = maximum_of(
        headings[column],
        points_row != records.end() && column < points_row->size() ? (*points_row)[column] : "",
        it);
    fill_column(sheet, assignment, column, most, records);
  }
}

void PlatformGradebook::fill_column(const Sheet& sheet, std::size_t assignment, std::size_t column,
                                    double most, text::Records& records) const {
  for (const Student& student : sheet.table.students) {
    const TermGradebook::Row* row = row_for(sheet, student);
    const auto share = row ? share_of(*row, assignment) : std::nullopt;
    // In Canvas, EX excuses a student.
    if (share && sheet.cell(student.row, column) != "EX")
      set_cell(records[student.row], column, score_text(*share * most));
  }
}

}  // namespace judge
