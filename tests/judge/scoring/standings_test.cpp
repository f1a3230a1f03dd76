#include "judge/scoring/standings.h"

#include <fmt/format.h>
#include <gmock/gmock.h>

#include <algorithm>

#include "base/strings.h"
#include "judge/support/text/names.h"

namespace judge {
namespace {

using namespace std::chrono_literals;
using enum ContestEvent::Kind;

constexpr Timestamp kStart(1'000'000min);

/// A contest of 300 minutes on A and B, frozen for the last 60. Each run is like "kim A 31:05 WA",
/// or has "?" if it is not graded yet.
ContestRecord record_of(std::string_view runs) {
  ContestRecord record{
      .contest = {.problems = {"a", "b"}, .starts = kStart, .duration = 300min, .freeze = 60min},
      .unranked = {"ta"}};
  for (const std::string& run : base::split(runs, ",")) {
    const auto words = base::split(run, " :");
    const auto verdict = words[4] == "?" ? std::nullopt : std::optional(parse_verdict(words[4]));
    record.runs.push_back({.user = words[0],
                           .problem = words[1] == "A" ? 0U : 1U,
                           .time = kStart + std::stoi(words[2]) * 1min + std::stoi(words[3]) * 1s,
                           .verdict = verdict,
                           .score = verdict == Verdict::AC ? 100. : 0.});
  }
  std::ranges::stable_sort(record.runs, {}, &ContestRecord::Run::time);
  return record;
}

/// Each row as its rank, user, penalty and cells. A cell is its tries, "+" or "*" for a solve or a
/// first solve, and "?" for each pending try.
std::string digest(const Standings& standings) {
  std::vector<std::string> rows;
  for (const Standings::Row& row : standings.rows) {
    std::string& text =
        rows.emplace_back(fmt::format("{} {} {}", row.rank, row.user, row.penalty.count()));
    for (const Standings::Cell& cell : row.cells) {
      const char* solve = cell.is_first ? "*" : "+";
      text += fmt::format(" {}{}{}", cell.tries, cell.solved_at ? solve : "",
                          std::string(cell.pending, '?'));
    }
  }
  return text::joined(rows, ", ");
}

TEST(Standings, IcpcRankingAtItsEdges) {
  const std::vector<std::pair<const char*, const char*>> table = {
      // Minutes are whole, and only tries before the solve cost.
      {"kim A 31:59 AC", "1 kim 31 1* 0"},
      {"kim A 1:00 WA, kim A 2:00 TLE, kim A 9:00 AC, kim A 9:01 WA, kim A 10:00 AC",
       "1 kim 49 3* 0"},
      {"kim A 5:00 WA, kim B 7:00 AC", "1 kim 7 1 1*"},
      {"kim A 1:00 CE, kim A 2:00 JE, kim A 3:00 AC", "1 kim 3 1* 0"},
      {"kim A 5:00 WA, kim A 5:00 AC", "1 kim 25 2* 0"},
      // The start is in the contest, and the end is not.
      {"kim A -1:59 AC, kim B 0:00 AC", "1 kim 0 0 1*"},
      {"kim A 299:59 AC, kim B 300:00 AC, lee A 300:00 AC", "1 kim 299 1* 0"},
      // Solves, then the penalty, then the last solve in minutes.
      {"kim A 1:00 AC, lee A 200:00 AC, lee B 200:00 AC", "1 lee 400 1+ 1*, 2 kim 1 1* 0"},
      {"kim A 1:00 WA, kim A 2:00 AC, lee A 21:00 AC", "1 lee 21 1+ 0, 2 kim 22 2* 0"},
      {"kim A 10:00 AC, kim B 50:00 AC, lee A 20:00 AC, lee B 40:00 AC",
       "1 lee 60 1+ 1*, 2 kim 60 1* 1+"},
      {"lee A 10:01 AC, kim A 10:58 AC, park A 11:00 AC",
       "1 kim 10 1+ 0, 1 lee 10 1* 0, 3 park 11 1+ 0"},
      {"t10 A 1:00 WA, t9 A 1:00 CE", "1 t9 0 0 0, 1 t10 0 1 0"},
      // A first solve is shared within a second, and waits for earlier tries to be graded.
      {"kim A 3:00 AC, lee A 3:00 AC", "1 kim 3 1* 0, 1 lee 3 1* 0"},
      {"kim A 2:00 ?, lee A 3:00 AC, lee A 4:00 ?", "1 lee 3 1+ 0, 2 kim 0 0? 0"},
      {"ta A 1:00 AC, kim A 2:00 AC", "1 kim 2 1* 0"},
  };
  for (const auto& [runs, expected] : table)
    EXPECT_EQ(digest(rank_contest(record_of(runs), {})), expected) << runs;
}

TEST(Standings, TheFreezeHidesLaterTriesUntilTheyAreRevealedFromTheBottom) {
  ContestRecord record = record_of(
      "kim A 239:59 AC, kim A 250:00 WA, kim B 280:00 WA, lee A 240:00 AC, lee A 241:00 WA, lee B "
      "290:00 AC, park B 260:00 AC");
  std::vector<std::string> steps;
  for (Standings it = rank_contest(record, {.is_public = true});;
       it = rank_contest(record, {.is_public = true})) {
    steps.push_back(digest(it));
    const auto next = next_to_reveal(it);
    if (!next) break;
    record.events.emplace_back(*next).made_at = record.contest.ends();
  }
  EXPECT_THAT(steps, testing::ElementsAre("1 kim 239 1* 0?, 2 lee 0 0?? 0?, 2 park 0 0 0?",
                                          "1 kim 239 1* 0?, 2 park 260 0 1*, 3 lee 0 0?? 0?",
                                          "1 kim 239 1* 0?, 2 lee 240 1+ 0?, 3 park 260 0 1*",
                                          "1 lee 530 1+ 1+, 2 kim 239 1* 0?, 3 park 260 0 1*",
                                          digest(rank_contest(record, {}))));
}

TEST(Standings, AThawFromBeforeTheEndDoesNotCount) {
  ContestRecord record = record_of("kim A 250:00 AC");
  record.events = {{.kind = Thawed, .made_at = kStart - 24h}};
  EXPECT_EQ(digest(rank_contest(record, {.is_public = true})), "1 kim 0 0? 0");
  record.events.push_back({.kind = Thawed, .made_at = kStart + 6h});
  EXPECT_EQ(digest(rank_contest(record, {.is_public = true})), "1 kim 250 1* 0");
  EXPECT_EQ(digest(rank_contest(record, {.at = kStart + 5h, .is_public = true})), "1 kim 0 0? 0");
}

TEST(Standings, AVirtualParticipantMeetsTheOthersAsTheyStood) {
  ContestRecord record = record_of(
      "kim A 10:00 AC, kim B 30:00 AC, lee A 999:00 WA, lee A 1005:00 AC, lee B 1300:00 AC");
  record.events = {{.kind = StartedVirtually, .user = "lee", .made_at = kStart + 1000min}};
  const auto at = [&](auto minute) {
    return digest(rank_contest(record, {.at = kStart + minute, .virtual_user = "lee"}));
  };
  EXPECT_EQ(at(1004min), "1 lee 0 0 0");
  EXPECT_EQ(at(1029min), "1 lee 5 1+ 0, 2 kim 10 1* 0");
  EXPECT_EQ(at(9999min), "1 kim 40 1* 1*, 2 lee 5 1+ 0");
  EXPECT_EQ(digest(rank_contest(record, {})), "1 kim 40 1* 1*");
}

TEST(Standings, LateSolvesStandApartAndWaitForTheThaw) {
  ContestRecord record = record_of(
      "kim A 10:00 AC, kim A 301:00 AC, kim B 250:00 WA, kim B 302:00 AC, lee A 400:00 AC");
  record.events = {{.kind = Joined, .user = "park", .made_at = kStart},
                   {.kind = Joined, .user = "lee", .made_at = kStart + 6h}};
  const Standings standings = rank_contest(record, {});
  EXPECT_EQ(digest(standings), "1 kim 10 1* 1, 2 park 0 0 0");
  ASSERT_EQ(standings.late.size(), 2U);
  EXPECT_THAT(standings.late[0].problems, testing::ElementsAre(1));
  EXPECT_THAT(rank_contest(record, {.is_public = true}).late, testing::IsEmpty());
}

TEST(Standings, PointsAddEachGroupsBestAndEqualTotalsShareARank) {
  ContestRecord record = record_of("kim A 1:00 WA, kim A 2:00 WA, lee A 200:00 WA, park A 1:00 WA");
  record.contest.ranking = Contest::Ranking::Points;
  const std::vector<std::vector<double>> parts = {{0.1, 0}, {0.1, 0}, {0, 0.2}, {0.3, 0}};
  for (std::size_t run = 0; run < parts.size(); ++run) {
    record.runs[run].parts = parts[run];
    record.runs[run].score = parts[run][0] + parts[run][1];
  }
  const Standings standings = rank_contest(record, {});
  EXPECT_EQ(digest(standings), "1 kim 0 2 0, 1 lee 0 1 0, 3 park 0 1 0");
  EXPECT_EQ(standings.rows[0].score, 0.3);
}

TEST(Standings, OnlyGroupsThatAreSummedCountApart) {
  using enum ScoreGroup::Rule;
  std::vector<ScoreGroup> scoring = {{},
                                     {.name = "sample", .counts = false},
                                     {.name = "secret"},
                                     {.name = "one", .parent = "secret", .rule = Min},
                                     {.name = "two", .parent = "secret", .rule = Max},
                                     {.name = "inner", .parent = "two"}};
  const std::vector<GroupScore> groups = {
      {"sample", 5}, {"secret", 33}, {"one", 10}, {"two", 20}, {"inner", 20}};
  EXPECT_THAT(split_score(scoring, groups, 33), testing::ElementsAre(10, 20, 3));
  EXPECT_THAT(split_score(scoring, groups, 0), testing::IsEmpty());
  scoring[0].rule = Min;
  EXPECT_THAT(split_score(scoring, groups, 33), testing::ElementsAre(33));
}

TEST(Standings, LettersGoOnAfterZ) {
  EXPECT_EQ(letter_of(0) + letter_of(25) + letter_of(26) + letter_of(52), "AZAABA");
}

}  // namespace
}  // namespace judge
