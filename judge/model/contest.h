#pragma once

#include <algorithm>
#include <array>
#include <chrono>
#include <cstdint>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "judge/support/quantity.h"

namespace judge {

/// What a file in contests/ says.
struct Contest {
  enum class Ranking : std::uint8_t { Icpc, Points };
  /// What a contestant learns of the hidden tests while the contest runs.
  enum class Feedback : std::uint8_t { Verdict, Tests };

  /// The first second that is no longer part of the contest.
  Timestamp ends() const { return starts + duration; }
  Timestamp freezes() const { return ends() - freeze; }
  bool has_freeze() const { return freeze.count() > 0; }
  /// Whether it is another contest that has one of the same problems at the same time.
  bool overlaps(const Contest& other) const;
  /// The problem's place in `problems`, if it has one.
  std::optional<std::size_t> find(std::string_view problem) const;

  std::string id;
  std::string title;
  std::vector<std::string> problems;
  Timestamp starts;
  std::chrono::seconds duration{};
  Ranking ranking = Ranking::Icpc;
  std::chrono::minutes penalty{20};
  /// How long before the end the standings freeze.
  std::chrono::seconds freeze{};
  Feedback feedback = Feedback::Verdict;
  /// Generated inputs and the reference's answers are offered although it is running.
  bool explains = false;
};

/// The label of the problem at that place: A to Z, and then AA, AB and so on.
std::string letter_of(std::size_t place);

/// Something other than a submission that somebody did in a contest.
struct ContestEvent {
  enum class Kind : std::uint8_t { Joined, StartedVirtually, Revealed, Thawed, ChangedLink };

  Kind kind = Kind::Joined;
  /// Empty for Thawed and ChangedLink.
  std::string user;
  /// For Revealed, the problem. For ChangedLink, the link's secret, or "" if it was closed.
  std::string detail;
  Timestamp made_at;
};

/// What a contest's events add up to.
struct ContestState {
  ContestState() = default;
  /// `events` are oldest first. Those that the contest's dates rule out are ignored, so that a
  /// rehearsal's thaw does not count once the contest has been moved to its real day.
  ContestState(const Contest& contest, const std::vector<ContestEvent>& events,
               Timestamp until = Timestamp::max());

  /// The users who joined before the end.
  std::set<std::string> joined;
  std::map<std::string, Timestamp> virtual_starts;
  /// The frozen results that have been revealed, in order, as a user and a problem.
  std::vector<std::pair<std::string, std::string>> revealed;
  std::optional<Timestamp> thawed_at;
  /// Empty unless people may join.
  std::string link_secret;
};

/// Where a contest stands for one user. A virtual participant's clock has its own start.
struct ContestClock {
  enum class Phase : std::uint8_t { Upcoming, Running, Ended };

  ContestClock(const Contest& contest, const ContestState& state, const std::string& user,
               Timestamp time);

  /// Until the start, or else until the end. It is 0 afterwards.
  std::chrono::seconds time_left() const {
    return now < starts ? starts - now : std::max(ends, now) - now;
  }

  Timestamp now;
  Timestamp starts;
  Timestamp ends;
  Phase phase = Phase::Upcoming;
  /// The user's virtual participation is running.
  bool is_virtual = false;
  /// The freeze has begun, and the owner has not thawed it.
  bool is_frozen = false;
};

constexpr std::string_view name_of(ContestClock::Phase phase) {
  constexpr std::array kNames = {"upcoming", "running", "ended"};
  return kNames.at(static_cast<std::size_t>(phase));
}

/// A contestant's question, an answer from the staff, or an announcement.
struct Clarification {
  bool is_question() const { return !asker.empty() && reply_to == 0; }
  std::string_view kind() const {
    if (is_question()) return "question";
    return reply_to == 0 ? "announcement" : "answer";
  }

  std::int64_t id = 0;
  /// Who asked this question, or who alone gets this answer. Empty if it is for everyone.
  std::string asker;
  /// For an answer, the question's id and text.
  std::int64_t reply_to = 0;
  std::string question;
  /// Empty if it is about the whole contest.
  std::string problem;
  std::string text;
  Timestamp made_at;
};

}  // namespace judge
