#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "judge/model/course.h"
#include "judge/model/submission.h"
#include "judge/support/text/names.h"

namespace judge {

/// A table of scores by user and problem. It is computed from the latest judgements, not stored.
struct Gradebook {
  struct Rules {
    /// Problem names as recorded in the history. Empty means all problems with a submission.
    std::vector<std::string> problems;
    /// Count each user's last submission instead of the best one.
    bool counts_last = false;
    std::optional<Timestamp> deadline;
    /// Score a pass/fail problem by the percentage of tests that passed.
    bool gives_partial_credit = false;
    std::shared_ptr<const Roster> roster;
    /// If set, its problems, dates and points take the place of the first four members.
    std::optional<Assignment> assignment;
    /// The points that marks add to a submission.
    std::function<double(const Submission&)> marked_points;
  };

  struct Cell {
    /// The submission that counts. Empty if none that came in time has a verdict.
    std::optional<SubmissionRow> counted;
    /// This is `raw_score`, less `penalty_percent` of it, plus `marked_points`. A negative mark
    /// cannot take it below 0.
    double score = 0;
    double raw_score = 0;
    double penalty_percent = 0;
    double marked_points = 0;
    /// The numbers of submissions that came in time to count, that came too late, and that are
    /// void.
    std::size_t submissions = 0;
    std::size_t late = 0;
    std::size_t voided = 0;
    /// A submission that is pending, JE or not run on every test could still change the score.
    bool is_unsettled = false;
  };

  /// An Absent student is on the roster but handed in nothing. An Unknown user is not on it.
  enum class RosterStatus : std::uint8_t { Present, Absent, Unknown };

  struct Row {
    /// The student's id if the user is on the roster, and otherwise the recorded user name.
    std::string user;
    std::string name;
    RosterStatus roster_status = RosterStatus::Present;
    std::vector<Cell> cells;
    double total = 0;
    /// Counted from 1. It is 0 until `rank_rows` has been called.
    std::size_t rank = 0;
  };

  std::vector<std::string> problems;
  /// Students in roster order, followed by the other users sorted by name.
  std::vector<Row> rows;
  bool has_names = false;
  std::optional<Assignment> assignment;
};

/// Builds a gradebook from submissions that it is shown once each, in constant memory per cell.
class GradebookBuilder {
 public:
  explicit GradebookBuilder(Gradebook::Rules rules);

  /// Add each user's submissions newest first. Outside an assignment, it throws InputError if
  /// partial credit needs tests that were not run.
  void add(const SubmissionRow& entry);
  /// Keeps a student from being absent, although none of their files could be graded.
  void add(const HandIn& hand_in);
  Gradebook finish();

 private:
  struct Person {
    std::string name;
    bool is_listed = false;

    auto operator<=>(const Person&) const = default;
  };

  const Person& person_named(const std::string& user);
  bool is_about(const Submission& submission) const;
  std::optional<double> penalty_for(const Submission& submission, const Person& person) const;
  double raw_score_of(const Submission& submission, const JudgementSummary& judgement,
                      Gradebook::Cell& cell) const;
  Gradebook::Row row_of(const Person& person, const std::vector<std::string>& problems);

  Gradebook::Rules rules_;
  std::set<std::string, text::NaturalOrder> problems_;
  std::unordered_map<std::string, Person> people_;
  std::map<Person, std::map<std::string, Gradebook::Cell>> cells_;
};

/// Sorts the rows by total, best first, and gives each its rank. Equal totals share a rank. The
/// `unranked` users come last, and have none.
void rank_rows(Gradebook& book, const std::vector<std::string>& unranked = {});

std::string_view name_of(Gradebook::RosterStatus roster_status);

}  // namespace judge
