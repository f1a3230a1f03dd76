#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "judge/model/contest.h"
#include "judge/model/roster.h"
#include "judge/support/common.h"
#include "judge/support/quantity.h"

namespace judge {

/// What a contestant sees of the scores of others.
enum class ScoreVisibility : std::uint8_t { Own, Anonymous, All };

/// What a workspace's judge.yaml says.
struct WorkspaceSettings {
  std::string title;
  /// Empty for the host's zone.
  std::string time_zone;
  /// Empty if there is no roster.
  fs::path roster_file;
  /// The users who may see everything, mark and rejudge.
  std::vector<std::string> staff;
  std::optional<ScoreVisibility> scores;
  /// A contestant who fails a hidden test may have a generated input that fails their program.
  bool explains = false;
  /// A contestant who has solved a problem may read the solutions of others.
  bool shares_solutions = false;
  /// Multiplies every time limit, for a slow host.
  double time_factor = 1;
  /// Folders outside a package into which its symbolic links may lead.
  std::vector<fs::path> trusted_folders;
};

/// What a file in assignments/ says.
struct Assignment {
  struct Item {
    std::string problem;
    double points = 100;
  };
  /// Takes `percent` of the score for each `period` that has begun since the work was due.
  struct LatePenalty {
    double percent = 0;
    std::chrono::seconds period = std::chrono::hours(24);
  };
  /// The last second that is on time, and the last that counts at all.
  struct Deadlines {
    std::optional<Timestamp> due;
    std::optional<Timestamp> closes;
  };

  /// Applies the student's extension, if they have one.
  Deadlines deadlines_for(const std::string& user) const;
  bool is_open_by(Timestamp time) const { return !opens || *opens <= time; }
  /// Whether it is too late for every student, including those with an extension.
  bool has_closed_by(Timestamp time) const;
  /// Returns null if the problem is not part of the assignment.
  const Item* find(std::string_view problem) const;
  std::vector<std::string> problems() const;
  double most_score() const;

  std::string id;
  std::string title;
  std::vector<Item> items;
  std::optional<Timestamp> opens;
  Deadlines deadlines;
  std::optional<LatePenalty> late;
  /// The new `due` of each student who has an extension.
  std::map<std::string, Timestamp> extensions;
  /// The last submission counts, and not the best.
  bool counts_last = false;
  /// A problem without points is scored by the share of its tests that passed.
  bool gives_partial_credit = false;
  double weight = 1;
  /// Generated inputs and the reference's answers are offered although it is open.
  bool explains = false;
};

/// The people, the assignments and the contests of a workspace at one moment.
struct Course {
  /// Returns the roster's id for a student under any spelling, and any other name unchanged.
  std::string user_of(const std::string& name) const;
  ScoreVisibility score_visibility() const;
  /// The problems that are only in assignments that have not opened by then, and those of contests
  /// that have not started. A running contest opens its problems in any case.
  std::vector<std::string> hidden_problems(Timestamp time) const;
  /// Whether an assignment needs the problem's submissions to run on every test.
  bool gives_partial_credit(std::string_view problem) const;

  WorkspaceSettings settings;
  /// Null if judge.yaml names none.
  std::shared_ptr<const Roster> roster;
  /// In the order in which they are due.
  std::vector<Assignment> assignments;
  /// In the order in which they start.
  std::vector<Contest> contests;
  /// Mistakes in files of which a server is still using the last good version.
  std::vector<std::string> errors;
  /// The problems that such files mention. They may be meant to stay hidden.
  std::set<std::string> problems_in_doubt;
};

}  // namespace judge
