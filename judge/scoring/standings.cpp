#include "judge/scoring/standings.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <numeric>
#include <set>
#include <tuple>

#include "base/ranges.h"
#include "judge/support/text/names.h"

namespace judge {

namespace {

using Run = ContestRecord::Run;
using std::chrono::minutes;

/// Adds up the runs of one user on one problem, oldest first.
class CellBuilder {
 public:
  /// `elapsed` is the time since the user's start.
  void add(const Contest& contest, const Run& run, std::chrono::seconds elapsed, bool is_hidden) {
    const bool is_icpc = contest.ranking == Contest::Ranking::Icpc;
    if (run.verdict == Verdict::CE || run.verdict == Verdict::JE || (is_icpc && cell.solved_at))
      return;
    if (is_hidden || !run.verdict) {
      ++cell.pending;
      cell.is_frozen |= is_hidden;
      first_chance = std::min(first_chance, run.time);
      return;
    }
    ++cell.tries;
    const auto minute = std::chrono::floor<minutes>(elapsed);
    if (run.verdict == Verdict::AC && !cell.solved_at) {
      cell.solved_at = minute;
      solve_time = run.time;
      first_chance = std::min(first_chance, run.time);
    }
    if (is_icpc && !cell.solved_at) return;
    best_parts_.resize(std::max(best_parts_.size(), run.parts.size()));
    for (std::size_t part = 0; part < run.parts.size(); ++part)
      best_parts_[part] = std::max(best_parts_[part], run.parts[part]);
    const double score =
        rounded_score(std::max(run.score, std::reduce(best_parts_.begin(), best_parts_.end())));
    if (score > cell.score) std::tie(cell.score, cell.scored_at) = std::pair(score, minute);
  }

  Standings::Cell cell;
  std::optional<Timestamp> solve_time;
  /// The time of the earliest try that was accepted or may yet be.
  Timestamp first_chance = Timestamp::max();

 private:
  std::vector<double> best_parts_;
};

/// The cells of each user.
using Table = std::map<std::string, std::vector<CellBuilder>, text::NaturalOrder>;

/// A solve is the first only once no earlier try can turn out to be accepted.
void mark_first_solves(Table& table, std::size_t problem) {
  Timestamp earliest = Timestamp::max();
  for (const auto& [user, cells] : table)
    earliest = std::min(earliest, cells[problem].first_chance);
  for (auto& [user, cells] : table)
    cells[problem].cell.is_first = cells[problem].solve_time == earliest;
}

Standings::Row row_of(const ContestRecord& record, const std::string& user,
                      const std::vector<CellBuilder>& cells) {
  Standings::Row row{user, record.name_of(user)};
  row.cells = base::map_to_vector(cells, &CellBuilder::cell);
  for (const Standings::Cell& cell : row.cells) {
    row.score = rounded_score(row.score + cell.score);
    if (!cell.solved_at) continue;
    ++row.solved;
    row.last_solve = std::max(row.last_solve, *cell.solved_at);
    if (record.contest.ranking == Contest::Ranking::Icpc)
      row.penalty += *cell.solved_at + record.contest.penalty * static_cast<int>(cell.tries - 1);
  }
  return row;
}

void assign_ranks(std::vector<Standings::Row>& rows, Contest::Ranking ranking) {
  const auto key = [&](const Standings::Row& row) {
    return ranking == Contest::Ranking::Icpc
               ? std::tuple(-static_cast<double>(row.solved), row.penalty, row.last_solve)
               : std::tuple(-std::round(row.score / kScoreEpsilon), minutes(), minutes());
  };
  std::ranges::stable_sort(rows, {}, key);
  for (std::size_t place = 0; place < rows.size(); ++place) {
    const bool is_tied = place > 0 && key(rows[place]) == key(rows[place - 1]);
    rows[place].rank = is_tied ? rows[place - 1].rank : place + 1;
  }
}

/// The official results of the runs up to `until`.
Table official_table(const ContestRecord& record, const ContestState& state, Timestamp until,
                     bool is_frozen) {
  const Contest& contest = record.contest;
  const std::set revealed(state.revealed.begin(), state.revealed.end());
  Table table;
  const auto cells_of = [&](const std::string& user) -> auto& {
    return table.try_emplace(user, contest.problems.size()).first->second;
  };
  for (const std::string& user : state.joined) {
    if (record.is_official({.user = user, .time = contest.ends() - std::chrono::seconds(1)}, state))
      cells_of(user);
  }
  for (const Run& run : record.runs) {
    if (run.time > until || !record.is_official(run, state)) continue;
    const std::pair place(run.user, contest.problems[run.problem]);
    CellBuilder& builder = cells_of(run.user)[run.problem];
    builder.add(contest, run, run.time - contest.starts,
                is_frozen && run.time >= contest.freezes() && !revealed.contains(place));
    builder.cell.is_just_revealed =
        is_frozen && !revealed.empty() && place == state.revealed.back();
  }
  for (std::size_t problem = 0; problem < contest.problems.size(); ++problem)
    mark_first_solves(table, problem);
  return table;
}

Standings::Row virtual_row(const ContestRecord& record, const std::string& user, Timestamp start,
                           Timestamp until) {
  const Contest& contest = record.contest;
  std::vector<CellBuilder> cells(contest.problems.size());
  for (const Run& run : record.runs) {
    if (run.user == user && run.time >= start && run.time <= until &&
        run.time < start + contest.duration)
      cells[run.problem].add(contest, run, run.time - start, /*is_hidden=*/false);
  }
  Standings::Row row = row_of(record, user, cells);
  row.is_virtual = true;
  return row;
}

std::vector<Standings::LateSolver> late_solvers(const ContestRecord& record, const Table& table,
                                                Timestamp until) {
  std::map<std::string, std::set<std::size_t>, text::NaturalOrder> solved;
  for (const Run& run : record.runs) {
    const bool was_solved = table.contains(run.user) && table.at(run.user)[run.problem].solve_time;
    if (run.verdict == Verdict::AC && run.time >= record.contest.ends() && run.time <= until &&
        !was_solved && !base::contains(record.unranked, run.user))
      solved[run.user].insert(run.problem);
  }
  return base::map_to_vector(solved, [&](const auto& it) {
    return Standings::LateSolver{it.first, record.name_of(it.first), it.second};
  });
}

}  // namespace

bool ContestRecord::is_official(const Run& run, const ContestState& state) const {
  const auto own_start = state.virtual_starts.find(run.user);
  return contest.starts <= run.time && run.time < contest.ends() &&
         !base::contains(unranked, run.user) &&
         (own_start == state.virtual_starts.end() || run.time < own_start->second);
}

const std::string& ContestRecord::name_of(const std::string& user) const {
  const auto found = display_names.find(user);
  return found == display_names.end() ? user : found->second;
}

Standings rank_contest(const ContestRecord& record, const StandingsView& view) {
  const Contest& contest = record.contest;
  const Timestamp until = view.at.value_or(Timestamp::max());
  const ContestState state(contest, record.events, until);
  const bool is_frozen = view.is_public && contest.has_freeze() && !state.thawed_at;
  const auto own_start = state.virtual_starts.find(view.virtual_user);
  const bool is_virtual = own_start != state.virtual_starts.end();

  const Table table = official_table(
      record, state, is_virtual ? until - (own_start->second - contest.starts) : until, is_frozen);
  Standings standings{contest};
  for (const auto& [user, cells] : table) standings.rows.push_back(row_of(record, user, cells));
  if (is_virtual)
    standings.rows.push_back(virtual_row(record, own_start->first, own_start->second, until));
  assign_ranks(standings.rows, contest.ranking);
  if (!is_virtual && !next_to_reveal(standings))
    standings.late = late_solvers(record, table, until);
  return standings;
}

text::Records to_records(const Standings& standings) {
  text::Records records = {{"rank", "user", "name", "solved", "penalty_minutes", "score"}};
  for (std::size_t place = 0; place < standings.contest.problems.size(); ++place) {
    for (const char* column : {"tries", "pending", "solved_at_minutes", "score"})
      records[0].push_back(letter_of(place) + " " + column);
  }
  for (const Standings::Row& row : standings.rows) {
    records.push_back({std::to_string(row.rank), row.user, row.name, std::to_string(row.solved),
                       std::to_string(row.penalty.count()), score_text(row.score)});
    for (const Standings::Cell& cell : row.cells)
      records.back().insert(
          records.back().end(),
          {std::to_string(cell.tries), std::to_string(cell.pending),
           cell.solved_at ? std::to_string(cell.solved_at->count()) : "", score_text(cell.score)});
  }
  return records;
}

std::optional<ContestEvent> next_to_reveal(const Standings& standings) {
  for (auto row = standings.rows.rbegin(); row != standings.rows.rend(); ++row) {
    for (std::size_t problem = 0; problem < row->cells.size(); ++problem) {
      if (row->cells[problem].is_frozen)
        return ContestEvent{ContestEvent::Kind::Revealed, row->user,
                            standings.contest.problems[problem]};
    }
  }
  return std::nullopt;
}

std::vector<double> split_score(const std::vector<ScoreGroup>& scoring,
                                const std::vector<GroupScore>& groups, double score) {
  std::vector<double> parts;
  std::set<std::string> summed;
  for (const ScoreGroup& group : scoring) {  // A parent comes before its children.
    if (!group.name.empty() && !(group.counts && summed.contains(group.parent))) continue;
    const bool has_children = std::ranges::any_of(
        scoring, [&](const ScoreGroup& it) { return !it.name.empty() && it.parent == group.name; });
    if (has_children && group.rule == ScoreGroup::Rule::Sum) {
      summed.insert(group.name);
    } else if (!group.name.empty()) {
      const auto found = std::ranges::find(groups, group.name, &GroupScore::name);
      parts.push_back(found == groups.end() ? 0 : found->score);
    }
  }
  parts.push_back(score - std::reduce(parts.begin(), parts.end()));
  return parts.back() < -kScoreEpsilon ? std::vector<double>() : parts;
}

}  // namespace judge
