#include "judge/scoring/gradebook.h"

#include <gmock/gmock.h>

#include "judge/scoring/statistics.h"
#include "judge/support/error.h"

namespace judge {
namespace {

using namespace std::chrono_literals;

SubmissionRow row(const std::string& user, const std::string& problem,
                  std::optional<Verdict> verdict, double score = 0, int minute = 0) {
  SubmissionRow it{{.problem = problem, .user = user, .submitted_at = Timestamp(minute * 1min)}};
  if (!verdict) return it;
  it.judgement = {
      {.verdict = *verdict, .score = score, .time = 3ms}, {.test_count = 3}, 100, 0, {}, 3, 2};
  return it;
}

/// The rows must be newest first.
SubmissionList list_of(const std::vector<SubmissionRow>& rows) {
  return [rows](const RowVisitor& visit) { std::ranges::for_each(rows, visit); };
}

Gradebook gradebook_of(const std::vector<SubmissionRow>& rows, const Gradebook::Rules& rules = {}) {
  GradebookBuilder builder(rules);
  for (const SubmissionRow& it : rows) builder.add(it);
  return builder.finish();
}

double total_of(const std::vector<SubmissionRow>& rows, const Gradebook::Rules& rules) {
  return gradebook_of(rows, rules).rows.at(0).total;
}

TEST(Gradebook, TheRulesChooseWhichSubmissionCounts) {
  const std::vector rows = {row("kim", "a", Verdict::WA, 10, 30),
                            row("kim", "a", Verdict::AC, 100, 20),
                            row("kim", "a", Verdict::WA, 40, 10)};
  EXPECT_EQ(total_of(rows, {}), 100);
  EXPECT_EQ(total_of(rows, {.counts_last = true}), 10);
  EXPECT_EQ(total_of(rows, {.deadline = Timestamp(10min)}), 40);
  EXPECT_EQ(total_of(rows, {.counts_last = true, .deadline = Timestamp(25min)}), 100);
}

TEST(Gradebook, TheLowestAcceptedScoreRanksFirstWhereLowerIsBetter) {
  std::vector rows = {row("a", "p", Verdict::WA, 0), row("b", "p", Verdict::AC, 9),
                      row("c", "p", Verdict::WA, 0), row("c", "p", Verdict::AC, 4),
                      row("c", "p", Verdict::AC, 12)};
  for (SubmissionRow& it : rows) {
    if (it.judgement) it.judgement->conditions.is_minimising = true;
  }
  Gradebook book = gradebook_of(rows);
  rank_rows(book);
  EXPECT_EQ(book.rows[0].total, 4);
  EXPECT_EQ(book.rows[1].total, 9);
  EXPECT_EQ(book.rows[2].user, "a");

  book.assignment.emplace();  // There, a total is a number of points.
  rank_rows(book);
  EXPECT_EQ(book.rows[0].total, 9);
}

TEST(Gradebook, PartialCreditIsTheShareOfTestsAndNeedsAllOfThem) {
  const std::vector rows = {row("kim", "a", Verdict::WA)};
  EXPECT_EQ(total_of(rows, {.gives_partial_credit = true}), 66.67);
  std::vector stopped_early = rows;
  stopped_early[0].judgement = {{Verdict::WA}, {.test_count = 3}};
  EXPECT_THROW(gradebook_of(stopped_early, {.gives_partial_credit = true}), InputError);
}

TEST(Gradebook, APendingSubmissionOrAJudgeErrorLeavesAScoreOpenUnlessItIsFull) {
  const Gradebook book =
      gradebook_of({row("kim", "a", std::nullopt), row("kim", "a", Verdict::AC, 100),
                    row("kim", "b", Verdict::JE), row("kim", "b", Verdict::WA, 30)});
  EXPECT_FALSE(book.rows.at(0).cells.at(0).is_unsettled);
  EXPECT_TRUE(book.rows.at(0).cells.at(1).is_unsettled);
  EXPECT_EQ(book.rows.at(0).total, 130);
}

TEST(Gradebook, LatenessCostsEachPeriodBegunAndAnExtensionMovesBothDates) {
  const Assignment week{.id = "w",
                        .items = {{"a", 50}},
                        .opens = Timestamp(10min),
                        .deadlines = {Timestamp(100min), Timestamp(400min)},
                        .late = {{30, 1h}},
                        .extensions = {{"lee", Timestamp(200min)}}};
  for (const auto& [user, minute, score] :
       std::vector<std::tuple<std::string, int, double>>{{"kim", 10, 50},
                                                         {"kim", 100, 50},
                                                         {"kim", 101, 35},
                                                         {"kim", 160, 35},
                                                         {"kim", 161, 20},
                                                         {"kim", 400, 0},
                                                         {"lee", 200, 50},
                                                         {"lee", 201, 35}}) {
    EXPECT_EQ(total_of({row(user, "a", Verdict::AC, 100, minute)}, {.assignment = week}), score)
        << user << minute;
  }
  const auto cell_at = [&](const std::string& user, int minute) {
    return gradebook_of({row(user, "a", Verdict::AC, 100, minute)}, {.assignment = week})
        .rows.at(0)
        .cells[0];
  };
  EXPECT_EQ(cell_at("kim", 401).late, 1U);
  EXPECT_EQ(cell_at("lee", 500).late, 0U);
  EXPECT_EQ(cell_at("lee", 501).late, 1U);
  EXPECT_THAT(gradebook_of({row("kim", "a", Verdict::AC, 100, 9)}, {.assignment = week}).rows,
              testing::IsEmpty());
}

TEST(Gradebook, WorkOfUnknownTimeIsOnTimeUnlessThePlatformMarksItLate) {
  Assignment week{.id = "w", .items = {{"a"}}, .deadlines = {Timestamp(100min)}, .late = {{10}}};
  std::vector rows = {row("kim", "a", Verdict::AC, 100, 99'999)};
  rows[0].submission.timing = Submission::Timing::Unknown;
  EXPECT_EQ(total_of(rows, {.assignment = week}), 100);
  EXPECT_EQ(total_of(rows, {.deadline = Timestamp(100min)}), 100);
  rows[0].submission.timing = Submission::Timing::MarkedLate;
  EXPECT_EQ(total_of(rows, {.assignment = week}), 90);
  EXPECT_EQ(total_of(rows, {.deadline = Timestamp(100min)}), 0);
  week.extensions["kim"] = Timestamp(200min);
  EXPECT_EQ(total_of(rows, {.assignment = week}), 100);
  rows[0].submission.assignment = "another";
  EXPECT_THAT(gradebook_of(rows, {.assignment = week}).rows, testing::IsEmpty());
}

TEST(Gradebook, ALaterImportWithItsTrueTimeIsTheLast) {
  std::vector rows = {row("kim", "a", Verdict::WA, 0, 90), row("kim", "a", Verdict::AC, 100, 50)};
  rows[0].submission.timing = Submission::Timing::Unknown;
  rows[1].submission.assignment = "w";
  rows[1].submission.id = 2;
  EXPECT_EQ(total_of(rows, {.counts_last = true}), 100);
}

TEST(Gradebook, EqualTotalsShareARank) {
  Gradebook book = gradebook_of({row("a", "p", Verdict::WA, 5), row("b", "p", Verdict::WA, 70),
                                 row("c", "p", Verdict::AC, 100), row("d", "p", Verdict::WA, 70)});
  rank_rows(book);
  std::string ranks;
  for (const Gradebook::Row& it : book.rows) ranks += it.user + std::to_string(it.rank);
  EXPECT_EQ(ranks, "c1b2d2a4");
}

TEST(Statistics, AUserIsStuckOnATestUntilTheySolveTheProblem) {
  const Statistics it =
      statistics_of(list_of({row("kim", "a", Verdict::AC, 100), row("kim", "a", Verdict::WA),
                             row("lee", "a", Verdict::WA), row("lee", "a", std::nullopt)}),
                    [](const JudgementSummary&) { return "all/3"; });
  EXPECT_EQ(std::tuple(it.submissions, it.pending, it.users, it.solvers),
            std::tuple(4U, 1U, 2U, 1U));
  EXPECT_EQ(it.times.at(0).below, 5ms);
  EXPECT_EQ(std::tuple(it.failed_tests.at(0).users, it.failed_tests.at(0).stuck),
            std::tuple(2U, 1U));
}

}  // namespace

}  // namespace judge
