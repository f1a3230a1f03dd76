#include "judge/scoring/standings.h"

#include <gtest/gtest.h>
#include <rapidcheck.h>

#include <algorithm>

namespace judge {
namespace {

using namespace std::chrono_literals;
using Run = ContestRecord::Run;

int below(int limit) {
  return *rc::gen::resize(rc::kNominalSize, rc::gen::inRange(0, limit));
}

/// Short and crowded, so that ties and edges are common.
ContestRecord any_record() {
  ContestRecord record{
      .contest = {.problems = {"a", "b", "c"},
                  .starts = Timestamp(1h),
                  .duration = 4min,
                  .ranking = *rc::gen::element(Contest::Ranking::Icpc, Contest::Ranking::Points),
                  .penalty = below(3) * 1min,
                  .freeze = below(3) * 1min}};
  for (int count = below(40); count > 0; --count) {
    Run run{.user = std::to_string(below(5)),
            .problem = static_cast<std::size_t>(below(3)),
            .time = Timestamp(59min + below(18) * 20s)};
    if (below(10) > 0)
      run.verdict = *rc::gen::element(Verdict::AC, Verdict::AC, Verdict::WA, Verdict::TLE,
                                      Verdict::CE, Verdict::JE);
    run.parts = run.verdict == Verdict::AC ? std::vector<double>{30, 70}
                                           : std::vector<double>{30. * below(2), 35. * below(2)};
    run.score = run.parts[0] + run.parts[1];
    record.runs.push_back(run);
  }
  std::ranges::stable_sort(record.runs, {}, &Run::time);
  return record;
}

struct NaiveCell {
  std::vector<Run> judged;
  std::size_t pending = 0;
  std::optional<std::int64_t> minute;
};

NaiveCell naive_cell(const ContestRecord& record, const StandingsView& view,
                     const std::string& user, std::size_t problem) {
  const Contest& contest = record.contest;
  NaiveCell cell;
  for (const Run& run : record.runs) {
    const auto second = (run.time - contest.starts).count();
    if (run.user != user || run.problem != problem || second < 0 || second >= 240 ||
        run.time > view.at)
      continue;
    if (run.verdict == Verdict::CE || run.verdict == Verdict::JE) continue;
    if (!run.verdict || (view.is_public && second >= 240 - contest.freeze.count())) {
      ++cell.pending;
      continue;
    }
    cell.judged.push_back(run);
    if (run.verdict == Verdict::AC && !cell.minute) cell.minute = second / 60;
    if (cell.minute && contest.ranking == Contest::Ranking::Icpc) break;
  }
  return cell;
}

/// A smaller value is a better result.
std::array<std::int64_t, 3> naive_result(const ContestRecord& record, const StandingsView& view,
                                         const std::string& user) {
  std::array<std::int64_t, 3> icpc{};
  double points = 0;
  for (std::size_t problem = 0; problem < 3; ++problem) {
    const NaiveCell cell = naive_cell(record, view, user, problem);
    for (std::size_t part = 0; part < 2 && !cell.judged.empty(); ++part)
      points += std::ranges::max(cell.judged, {}, [&](const Run& it) {
                  return it.parts[part];
                }).parts[part];
    if (cell.minute)
      icpc = {
          icpc[0] - 1,
          icpc[1] + *cell.minute + (std::ssize(cell.judged) - 1) * record.contest.penalty.count(),
          std::max(icpc[2], *cell.minute)};
  }
  return record.contest.ranking == Contest::Ranking::Icpc
             ? icpc
             : std::array<std::int64_t, 3>{-std::llround(points)};
}

TEST(StandingsProperty, TheyAreWhatANaiveCountGives) {
  EXPECT_TRUE(rc::check([] {
    const ContestRecord record = any_record();
    const StandingsView view{Timestamp(1h + below(400) * 1s), below(2) == 1};
    const std::vector<Standings::Row> rows = rank_contest(record, view).rows;
    RC_ASSERT(std::ranges::is_sorted(rows, {}, &Standings::Row::rank));
    for (const Standings::Row& row : rows) {
      const auto own = naive_result(record, view, row.user);
      const auto is_better = [&](const Standings::Row& it) {
        return naive_result(record, view, it.user) < own;
      };
      RC_ASSERT(static_cast<std::ptrdiff_t>(row.rank) ==
                1 + std::ranges::count_if(rows, is_better));
      RC_ASSERT(row.penalty.count() == own[1]);
      RC_ASSERT(std::llround(row.score) ==
                -own[0] * (record.contest.ranking == Contest::Ranking::Icpc ? 100 : 1));
      for (std::size_t problem = 0; problem < 3; ++problem) {
        const NaiveCell cell = naive_cell(record, view, row.user, problem);
        RC_ASSERT(row.cells[problem].tries == cell.judged.size());
        RC_ASSERT(row.cells[problem].pending == cell.pending);
        RC_ASSERT(row.cells[problem].solved_at.value_or(-1min).count() == cell.minute.value_or(-1));
      }
    }
  }));
}

TEST(StandingsProperty, FrozenOnesDoNotDependOnWhetherALaterTryWasAccepted) {
  EXPECT_TRUE(rc::check([] {
    ContestRecord record = any_record();
    const text::Records before = to_records(rank_contest(record, {.is_public = true}));
    for (ContestRecord::Run& run : record.runs) {
      if (run.time >= record.contest.freezes() && run.verdict == Verdict::AC)
        run = {.user = run.user, .problem = run.problem, .time = run.time, .verdict = Verdict::WA};
    }
    RC_ASSERT(to_records(rank_contest(record, {.is_public = true})) == before);
  }));
}

TEST(StandingsProperty, ARevealEndsAtTheTrueStandingsAndNeverTakesAFirstSolveBack) {
  EXPECT_TRUE(rc::check([] {
    ContestRecord record = any_record();
    const Standings truth = rank_contest(record, {});
    Standings shown = rank_contest(record, {.is_public = true});
    for (auto next = next_to_reveal(shown); next; next = next_to_reveal(shown)) {
      record.events.emplace_back(*next).made_at = record.contest.ends();
      shown = rank_contest(record, {.is_public = true});
      for (const Standings::Row& row : shown.rows) {
        const Standings::Row& last =
            *std::ranges::find(truth.rows, row.user, &Standings::Row::user);
        for (std::size_t problem = 0; problem < 3; ++problem)
          RC_ASSERT(last.cells[problem].is_first || !row.cells[problem].is_first);
      }
    }
    RC_ASSERT(to_records(shown) == to_records(truth));
  }));
}

}  // namespace
}  // namespace judge
