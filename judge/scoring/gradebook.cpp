#include "judge/scoring/gradebook.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <functional>
#include <map>
#include <tuple>

#include "base/ranges.h"
#include "judge/support/error.h"
#include "judge/support/text/names.h"

namespace judge {
namespace {

bool is_solved(const Gradebook::Cell& cell) {
  return cell.counted && cell.counted->judgement && cell.counted->judgement->verdict == Verdict::AC;
}

/// Where a lower score is better, only an accepted submission has a score that counts.
bool is_better(const JudgementSummary& judgement, bool is_minimising, double score,
               const Gradebook::Cell& best) {
  if (!is_minimising) return score > best.score + kScoreEpsilon;
  return judgement.verdict == Verdict::AC &&
         (!is_solved(best) || score < best.score - kScoreEpsilon);
}

/// A later import is the later work, even if its true time is before an earlier download's time.
bool supersedes(const Submission& it, const Submission& other) {
  using enum Submission::Timing;
  return it.id > other.id && !it.assignment.empty() && it.timing == Known && other.timing != Known;
}

/// A score without an upper bound has no share, so it counts as all or nothing.
double share_of(const JudgementSummary& judgement) {
  const double most = judgement.most_score.value_or(0);
  if (most > 0) return std::clamp(judgement.score / most, 0.0, 1.0);
  return judgement.verdict == Verdict::AC ? 1 : 0;
}

/// Rows are ranked by their ordinary points, then by the number of solved problems in which a lower
/// score is better, and then by the sum of those scores.
std::array<double, 3> ranking_key(const Gradebook& book, const Gradebook::Row& row) {
  std::array<double, 3> key = {row.total, 0, 0};
  for (const Gradebook::Cell& cell : row.cells) {
    // An assignment turns such a score into points, of which more are better.
    if (book.assignment || !cell.counted || !cell.counted->judgement ||
        !cell.counted->judgement->conditions.is_minimising)
      continue;
    key[0] -= cell.score;
    if (is_solved(cell)) key = {key[0], key[1] + 1, key[2] - cell.score};
  }
  for (double& part : key) part = std::round(part / kScoreEpsilon);
  return key;
}

}  // namespace

GradebookBuilder::GradebookBuilder(Gradebook::Rules rules) : rules_(std::move(rules)) {
  if (!rules_.assignment) return;
  rules_.problems = rules_.assignment->problems();
  rules_.counts_last = rules_.assignment->counts_last;
  rules_.gives_partial_credit = rules_.assignment->gives_partial_credit;
}

void GradebookBuilder::add(const SubmissionRow& entry) {
  const Submission& it = entry.submission;
  if (!is_about(it)) return;
  const Person& person = person_named(it.user);
  if (it.is_void && !person.is_listed) return;
  Gradebook::Cell& cell = cells_[person][it.problem];
  if (it.is_void) {
    ++cell.voided;
    return;
  }
  problems_.insert(it.problem);
  const std::optional<double> penalty = penalty_for(it, person);
  if (!penalty) {
    ++cell.late;
    return;
  }
  if (++cell.submissions > 1 && rules_.counts_last) {
    if (!cell.counted || !supersedes(it, cell.counted->submission)) return;
    cell = {.submissions = cell.submissions, .late = cell.late, .voided = cell.voided};
  }
  if (!entry.judgement || entry.judgement->verdict == Verdict::JE) {
    cell.is_unsettled = true;
    return;
  }
  const double raw = raw_score_of(it, *entry.judgement, cell);
  const double marked = rules_.marked_points ? rules_.marked_points(it) : 0;
  double score = raw * (100 - *penalty) / 100 + marked;
  if (marked < 0) score = std::max(score, 0.0);
  const bool is_minimising = entry.judgement->conditions.is_minimising && !rules_.assignment;
  if (cell.counted && !is_better(*entry.judgement, is_minimising, score, cell)) return;
  cell.counted = entry;
  std::tie(cell.score, cell.raw_score, cell.penalty_percent, cell.marked_points) =
      std::tuple(score, raw, *penalty, marked);
}

void GradebookBuilder::add(const HandIn& hand_in) {
  const bool is_for_other_problem = !hand_in.problem.empty() && !rules_.problems.empty() &&
                                    !base::contains(rules_.problems, hand_in.problem);
  if (is_for_other_problem) return;
  // Without an assignment or a problem, nothing says which assignment the files were for.
  if (rules_.assignment &&
      (hand_in.assignment.empty() ? hand_in.problem.empty()
                                  : hand_in.assignment != rules_.assignment->id))
    return;
  if (const Person& person = person_named(hand_in.user); person.is_listed) cells_[person];
}

Gradebook GradebookBuilder::finish() {
  Gradebook book{.problems = rules_.problems,
                 .has_names = rules_.roster != nullptr,
                 .assignment = rules_.assignment};
  if (book.problems.empty()) book.problems = {problems_.begin(), problems_.end()};
  std::set<std::string, text::NaturalOrder> others;
  for (const auto& [person, cells] : cells_) {
    if (!person.is_listed) others.insert(person.name);
  }
  for (std::size_t place = 0; rules_.roster && place < rules_.roster->students().size(); ++place) {
    const Student& student = rules_.roster->students()[place];
    const bool is_seen = cells_.contains({student.id, true});
    Gradebook::Row& row = book.rows.emplace_back(row_of({student.id, true}, book.problems));
    row.name = student.name;
    if (!is_seen) row.roster_status = Gradebook::RosterStatus::Absent;
  }
  for (const std::string& user : others) {
    book.rows.push_back(row_of({user}, book.problems));
    if (rules_.roster) book.rows.back().roster_status = Gradebook::RosterStatus::Unknown;
  }
  return book;
}

/// Several recorded user names may match the same student on the roster.
const GradebookBuilder::Person& GradebookBuilder::person_named(const std::string& user) {
  const auto [person, is_new] = people_.try_emplace(user, Person{user});
  if (!is_new || !rules_.roster) return person->second;
  if (const auto place = rules_.roster->find(user))
    person->second = {rules_.roster->students()[*place].id, true};
  return person->second;
}

bool GradebookBuilder::is_about(const Submission& submission) const {
  if (!rules_.problems.empty() && !base::contains(rules_.problems, submission.problem))
    return false;
  if (!rules_.assignment) return true;
  if (submission.timing != Submission::Timing::Known && !submission.assignment.empty())
    return submission.assignment == rules_.assignment->id;
  return rules_.assignment->is_open_by(submission.submitted_at);
}

/// Returns the percentage that lateness costs, or nothing if the submission is too late to count.
std::optional<double> GradebookBuilder::penalty_for(const Submission& submission,
                                                    const Person& person) const {
  const Assignment::Deadlines usual = rules_.assignment
                                          ? rules_.assignment->deadlines
                                          : Assignment::Deadlines{rules_.deadline, rules_.deadline};
  if (submission.timing == Submission::Timing::Unknown) return 0;
  Timestamp time = submission.submitted_at;
  if (submission.timing == Submission::Timing::MarkedLate) {
    if (!usual.due) return 0;
    time = *usual.due + std::chrono::seconds(1);
  }
  const auto [due, closes] =
      rules_.assignment ? rules_.assignment->deadlines_for(person.name) : usual;
  if (closes && time > *closes) return std::nullopt;
  if (!due || time <= *due || !rules_.assignment || !rules_.assignment->late) return 0;
  const auto [percent, period] = *rules_.assignment->late;
  const auto periods = (time - *due + period - std::chrono::seconds(1)) / period;
  return std::min(100.0, percent * static_cast<double>(periods));
}

double GradebookBuilder::raw_score_of(const Submission& submission,
                                      const JudgementSummary& judgement,
                                      Gradebook::Cell& cell) const {
  const std::size_t tests = judgement.conditions.test_count;
  const bool is_by_tests = rules_.gives_partial_credit && !judgement.has_points &&
                           judgement.verdict != Verdict::AC && judgement.verdict != Verdict::CE;
  const double passed = static_cast<double>(judgement.tests_passed) /
                        static_cast<double>(std::max<std::size_t>(tests, 1));
  const bool lacks_tests = is_by_tests && judgement.tests_ran != tests;
  if (rules_.assignment) {
    cell.is_unsettled |= lacks_tests;
    return rules_.assignment->find(submission.problem)->points *
           (is_by_tests ? passed : share_of(judgement));
  }
  if (!lacks_tests) return is_by_tests ? std::round(10'000 * passed) / 100 : judgement.score;
  throw InputError(
      "submission {} ran on only {} of {} tests, so its share is not known; run `judge rejudge "
      "--all --problem {}` first",
      submission.id, judgement.tests_ran, tests, text::shell_quote(submission.problem));
}

Gradebook::Row GradebookBuilder::row_of(const Person& person,
                                        const std::vector<std::string>& problems) {
  Gradebook::Row row{person.name};
  for (const std::string& problem : problems) {
    Gradebook::Cell& cell = row.cells.emplace_back(std::move(cells_[person][problem]));
    if (cell.counted && cell.counted->judgement && cell.penalty_percent == 0 &&
        cell.counted->judgement->most_score == cell.counted->judgement->score)
      cell.is_unsettled = false;
    row.total += cell.score;
  }
  return row;
}

void rank_rows(Gradebook& book, const std::vector<std::string>& unranked) {
  std::vector<Gradebook::Row>& rows = book.rows;
  const auto key_of = std::bind_front(ranking_key, std::cref(book));
  std::ranges::stable_sort(rows, std::greater(), key_of);
  const auto others = std::ranges::stable_partition(
      rows, [&](const Gradebook::Row& it) { return !base::contains(unranked, it.user); });
  for (std::size_t place = 0; place < rows.size() - others.size(); ++place) {
    const bool is_tied = place > 0 && key_of(rows[place]) == key_of(rows[place - 1]);
    rows[place].rank = is_tied ? rows[place - 1].rank : place + 1;
  }
}

std::string_view name_of(Gradebook::RosterStatus roster_status) {
  constexpr std::array kNames = {"present", "absent", "unknown"};
  return kNames.at(static_cast<std::size_t>(roster_status));
}

}  // namespace judge
