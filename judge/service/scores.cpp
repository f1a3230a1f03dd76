#include "judge/service/scores.h"

#include <algorithm>
#include <map>
#include <set>

#include "base/ranges.h"
#include "judge/classroom/roster_file.h"
#include "judge/db/imports.h"
#include "judge/db/marks.h"
#include "judge/service/lookup.h"
#include "judge/service/staleness.h"
#include "judge/support/timestamp.h"

namespace judge {
namespace {

void hide_others(Gradebook& book, const std::string& user, ScoreVisibility visibility) {
  if (visibility == ScoreVisibility::All) return;
  std::erase_if(book.rows, [&](const Gradebook::Row& row) {
    return row.user != user && (visibility == ScoreVisibility::Own ||
                                row.roster_status == Gradebook::RosterStatus::Absent);
  });
  // The roster's order, or a submission's number or time, would give the names away.
  const auto scores = [](const Gradebook::Row& row) {
    return std::pair(row.total, base::map_to_vector(row.cells, &Gradebook::Cell::score));
  };
  std::ranges::sort(book.rows, std::greater(), scores);
  for (Gradebook::Row& row : book.rows) {
    if (row.user == user) continue;
    row.user = row.name = "";
    for (Gradebook::Cell& cell : row.cells) {
      cell = {.counted = std::move(cell.counted),
              .score = cell.score,
              .raw_score = cell.score,
              .submissions = cell.submissions};
      if (cell.counted) cell.counted->submission = {.problem = cell.counted->submission.problem};
    }
  }
}

/// Once there is a roster, what staff submit is no part of an assignment's results.
void leave_out_staff(Gradebook& book, const Course& course) {
  std::erase_if(book.rows, [&](const Gradebook::Row& row) {
    return book.assignment && row.roster_status == Gradebook::RosterStatus::Unknown &&
           base::contains(course.settings.staff, row.user);
  });
}

void add_to_each(std::vector<GradebookBuilder>& builders, const SubmissionRow& row,
                 const AccessPolicy& access) {
  if (!access.may_count(row.submission)) return;
  std::optional<SubmissionRow> redacted;
  if (row.judgement && !access.sees_each_test(row.submission.problem)) {
    JudgementSummary shown = *row.judgement;
    access.redact(shown, row.submission.problem);
    redacted.emplace(row).judgement = std::move(shown);
  }
  for (GradebookBuilder& builder : builders) builder.add(redacted ? *redacted : row);
}

Gradebook::Rules rules_for(Caller& caller, const Course& course, const ScoresRequest& request) {
  Gradebook::Rules rules{.counts_last = request.counts_last,
                         .gives_partial_credit = request.gives_partial_credit};
  for (const std::string& typed : request.problems) {
    const std::string name =
        require_recorded_name(caller, *caller.service.histories().open(), typed);
    if (!base::contains(rules.problems, name)) rules.problems.push_back(name);
  }
  if (request.deadline) rules.deadline = parse_deadline(*request.deadline, now());
  if (request.roster_file)
    rules.roster = std::make_shared<const Roster>(read_roster(
        *request.roster_file, std::bind_front(caller.service.settings.report, "warning")));
  if (!request.assignment) return rules;
  if (!rules.problems.empty() || rules.counts_last || rules.deadline || rules.gives_partial_credit)
    throw InputError(
        "an assignment's file decides its problems, its deadline and what counts; leave those "
        "options out");
  rules.assignment = require_assignment(caller, course, *request.assignment);
  return rules;
}

}  // namespace

std::vector<Gradebook> fill_gradebooks(Caller& caller, const Course& course,
                                       std::vector<Gradebook::Rules> rules,
                                       ScoreVisibility visibility) {
  const auto history = caller.service.histories().open();
  const std::map<std::int64_t, double> marks = Marks(*history).points();
  std::vector<GradebookBuilder> builders;
  std::set<std::optional<std::string>> problems;
  for (Gradebook::Rules& it : rules) {
    if (!it.roster) it.roster = course.roster;
    // A mark is on the scale of an assignment, so a table on the problem's own scale leaves it out.
    it.marked_points = [&,
                        is_assignment = it.assignment.has_value()](const Submission& submission) {
      const auto has_problem = [&](const Assignment& other) {
        return other.find(submission.problem);
      };
      return marks.contains(submission.id) &&
                     (is_assignment || std::ranges::none_of(course.assignments, has_problem))
                 ? marks.at(submission.id)
                 : 0;
    };
    std::ranges::copy(it.assignment ? it.assignment->problems() : it.problems,
                      std::inserter(problems, problems.end()));
    builders.emplace_back(std::move(it));
  }
  SubmissionFilter filter;
  if (visibility == ScoreVisibility::Own)
    filter = with_spellings(caller.service, *history, {.user = caller.access.user().name});
  // One scan of the history is faster than a search for each problem of a whole term.
  if (problems.empty() || filter.user || builders.size() > 1) problems = {std::nullopt};
  for (const auto& problem : problems) {
    filter.problem = problem;
    history->list(filter,
                  [&](const SubmissionRow& row) { add_to_each(builders, row, caller.access); });
  }
  const std::vector<HandIn> hand_ins = Imports(*history).hand_ins();
  std::vector<Gradebook> books;
  for (GradebookBuilder& builder : builders) {
    for (const HandIn& it : hand_ins) builder.add(it);
    Gradebook& book = books.emplace_back(builder.finish());
    leave_out_staff(book, course);
    hide_others(book, caller.access.user().name, visibility);
  }
  return books;
}

Gradebook show_scores(Caller& caller, const ScoresRequest& request) {
  if (request.gives_partial_credit || request.roster_file) caller.access.require_owner();
  const Course course = caller.service.course();
  Gradebook book = std::move(fill_gradebooks(caller, course, {rules_for(caller, course, request)},
                                             caller.access.score_visibility())[0]);
  StalenessCheck staleness(caller.service);
  for (Gradebook::Row& row : book.rows) {
    for (Gradebook::Cell& cell : row.cells) {
      if (!cell.counted || !cell.counted->judgement) continue;
      SubmissionRow& it = *cell.counted;
      it.is_stale = request.checks_staleness && !row.user.empty() &&
                    staleness.is_stale(it.submission, it.judgement);
      if (!caller.access.is_staff()) cell.counted->judgement->message.clear();
    }
  }
  return book;
}

Judgement load_feedback(Caller& caller, const JudgementSummary& counted) {
  caller.access.require_owner();
  return AccessPolicy::without_hidden_tests(
      caller.service.histories().open()->load_judgement(counted));
}

std::pair<std::string, Statistics> show_statistics(Caller& caller, const std::string& problem) {
  const auto history = caller.service.histories().open();
  const std::string name = require_recorded_name(caller, *history, problem);
  const Course course = caller.service.course();
  SubmissionFilter filter{.problem = name, .leaves_out_void = true};
  if (caller.access.score_visibility(name) == ScoreVisibility::Own)
    filter.user = caller.access.user().name;
  const auto submissions = [&](const RowVisitor& visit) {
    history->list(with_spellings(caller.service, *history, filter), [&](SubmissionRow row) {
      row.submission.user = course.user_of(row.submission.user);
      if (row.judgement) caller.access.redact(*row.judgement, name);
      visit(row);
    });
  };
  Statistics statistics =
      statistics_of(submissions, std::bind_front(&History::first_failure, history.get()));
  if (!caller.access.sees_hidden_tests(name)) statistics.failed_tests.clear();
  return {name, std::move(statistics)};
}

}  // namespace judge
