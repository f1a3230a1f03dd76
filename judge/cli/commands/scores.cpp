#include "judge/service/scores.h"

#include <algorithm>

#include "base/strings.h"
#include "judge/cli/commands.h"
#include "judge/cli/feedback.h"
#include "judge/cli/localization.h"
#include "judge/cli/views/judgement.h"
#include "judge/json/course_json.h"
#include "judge/scoring/gradebook_csv.h"
#include "judge/service/history.h"
#include "judge/support/disk/files.h"
#include "judge/support/text/names.h"

namespace judge::cli {
namespace {

Span span_of(const Gradebook::Cell& cell) {
  if (!cell.counted || !cell.counted->judgement)
    return {cell.is_unsettled ? "?" : "-", Style::Faint};
  return {score_text(cell.score), style_of(cell.counted->judgement->verdict)};
}

void print_table(const Gradebook& book) {
  std::vector<std::string> headings = {"user"};
  if (book.has_names) headings.emplace_back("name");
  for (const std::string& problem : book.problems) headings.push_back(">'" + problem);
  headings.insert(headings.end(), {">total", ""});
  Table table(standard_output(), headings);
  for (const Gradebook::Row& row : book.rows) {
    std::vector<Span> cells = {row.user};
    if (book.has_names) cells.emplace_back(row.name);
    std::ranges::transform(row.cells, std::back_inserter(cells), span_of);
    cells.insert(cells.end(),
                 {{score_text(row.total), Style::Bold},
                  {text::translated_phrase(remarks_on(book.problems, row), users_language()),
                   Style::Warning}});
    table.add(std::move(cells));
  }
  table.print();
}

void print_warnings(const Gradebook& book) {
  std::vector<std::string> unknown;
  std::size_t unsettled = 0;
  std::size_t stale = 0;
  for (const Gradebook::Row& row : book.rows) {
    if (row.roster_status == Gradebook::RosterStatus::Unknown) unknown.push_back(row.user);
    for (const Gradebook::Cell& cell : row.cells) {
      if (cell.is_unsettled) ++unsettled;
      if (cell.counted && cell.counted->is_stale) ++stale;
    }
  }
  warn_of_unknown_users(unknown);
  if (unsettled > 0)
    print_warning("a submission that is pending or JE could change {}; run `judge rejudge`",
                  text::counted(unsettled, "score"));
  if (stale > 0)
    print_warning("the tests have changed since {} of the scores; run `judge rejudge`", stale);
}

struct Scores : FormatOptions {
  void declare(Syntax& syntax) {
    syntax.values("PROBLEM", request.problems,
                  "The problems to show; by default all that have a submission");
    syntax.value("--assignment ASSIGNMENT", request.assignment,
                 "Apply this assignment's problems, dates, penalty and points");
    syntax.values("--problem,--problems PROBLEM", problem_lists,
                  "The same problems, given as one comma-separated option");
    syntax.flag("--last", request.counts_last, "Count the last submission, and not the best");
    syntax.value("--deadline WHEN", request.deadline,
                 "Ignore later submissions; a date includes its whole day");
    syntax.flag("--partial", request.gives_partial_credit,
                "Give credit for the share of tests passed");
    syntax.value("--roster FILE", request.roster_file,
                 "The class list, as CSV or XLSX; by default that of judge.yaml");
    syntax.value("--feedback DIR", feedback, "Write each student a report into this folder");
  }

  Exit run(Caller& caller) {
    require_one_format();
    for (const std::string& list : problem_lists)
      std::ranges::copy(base::split(list, ","), std::back_inserter(request.problems));
    const Gradebook book = show_scores(caller, request);
    const std::size_t reports = feedback ? write_feedback(*feedback, book, caller) : 0;
    if (as_json) {
      print_json(to_json(book));
    } else if (as_csv) {
      standard_output().write(text::to_csv(to_records(book)));
    } else if (book.rows.empty()) {
      standard_error().line({describe_no_match(caller, {})});
    } else {
      print_table(book);
    }
    standard_output().flush();
    if (feedback)
      standard_error().line(
          {"wrote ", text::counted(reports, "report"), " to ", disk::display_path(*feedback)});
    print_warnings(book);
    return feedback && reports < book.rows.size() ? Exit::Rejected : Exit::Success;
  }

  ScoresRequest request{.checks_staleness = true};
  std::vector<std::string> problem_lists;
  std::optional<std::string> feedback;
};

}  // namespace

Syntax scores_command() {
  return Syntax::of<Scores>(
      "scores", "Show each user's score on each problem, as a table, CSV or reports",
      {"judge scores", "judge scores --roster class.csv --deadline 2026-03-02 --csv > hw1.csv"});
}

}  // namespace judge::cli
