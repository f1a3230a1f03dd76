#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "judge/model/contest.h"
#include "judge/model/judgement.h"
#include "judge/model/problem.h"
#include "judge/support/text/csv.h"

namespace judge {

// The ranking of a contest, as a pure function of what has been recorded.

/// Everything that standings derive from.
struct ContestRecord {
  /// A submission to one of the contest's problems that is not void.
  struct Run {
    std::int64_t id = 0;
    std::string user;
    /// Its place among the contest's problems.
    std::size_t problem = 0;
    Timestamp time;
    /// Empty until it has been graded.
    std::optional<Verdict> verdict;
    double score = 0;
    /// In a contest ranked by points, what `split_score` gives.
    std::vector<double> parts;
    std::string language;
    std::int64_t judgement = 0;
    Timestamp judged_at;
  };

  /// Whether the run counts in the ranking: it is in time, and neither unranked nor virtual.
  bool is_official(const Run& run, const ContestState& state) const;
  const std::string& name_of(const std::string& user) const;

  Contest contest;
  /// Oldest first.
  std::vector<Run> runs;
  std::vector<ContestEvent> events;
  /// The staff, and those who have joined only another contest that overlaps this one.
  std::vector<std::string> unranked;
  std::map<std::string, std::string> display_names;
};

struct StandingsView {
  /// Leaves out what happened later.
  std::optional<Timestamp> at;
  /// Hides the results that the freeze hides from contestants.
  bool is_public = false;
  /// Adds this user's virtual participation, and shows the others as they stood at the same time
  /// after their own start.
  std::string virtual_user;
};

struct Standings {
  struct Cell {
    /// Under ICPC ranking, those after the accepted one are not counted.
    std::size_t tries = 0;
    /// The tries that have not been graded, or that the freeze hides.
    std::size_t pending = 0;
    std::optional<std::chrono::minutes> solved_at;
    double score = 0;
    /// When the score last rose.
    std::chrono::minutes scored_at{};
    bool is_first = false;
    bool is_frozen = false;
    bool is_just_revealed = false;
  };
  struct Row {
    std::string user;
    std::string name;
    bool is_virtual = false;
    std::size_t rank = 0;
    std::size_t solved = 0;
    std::chrono::minutes penalty{};
    std::chrono::minutes last_solve{};
    double score = 0;
    std::vector<Cell> cells;
  };
  /// A user's solves that do not count, of problems that they did not solve in the contest.
  struct LateSolver {
    std::string user;
    std::string name;
    std::set<std::size_t> problems;
  };

  Contest contest;
  /// In rank order, and by user within a rank.
  std::vector<Row> rows;
  /// Empty while anything is frozen, as a late solve would say what was not solved in time.
  std::vector<LateSolver> late;
};

Standings rank_contest(const ContestRecord& record, const StandingsView& view);

/// A heading and a record for each row, for a spreadsheet.
text::Records to_records(const Standings& standings);

/// The result that the reveal shows next: the leftmost frozen one in the lowest row that has any.
std::optional<ContestEvent> next_to_reveal(const Standings& standings);

/// Splits a score into the parts whose best results add up under IOI ranking: the innermost groups
/// that are only ever summed, and whatever is left. Empty if the score is less than their sum.
std::vector<double> split_score(const std::vector<ScoreGroup>& scoring,
                                const std::vector<GroupScore>& groups, double score);

}  // namespace judge
