#include "judge/service/contests/standings.h"

#include <fmt/format.h>

#include "judge/cli/commands.h"
#include "judge/cli/localization.h"
#include "judge/cli/table.h"
#include "judge/json/contest_json.h"
#include "judge/support/text/csv.h"
#include "judge/support/text/names.h"
#include "judge/support/timestamp.h"

namespace judge::cli {

namespace {

bool is_icpc(const Standings& standings) {
  return standings.contest.ranking == Contest::Ranking::Icpc;
}

/// Such as "2/31*" for a first solve at the second try in minute 31, or "1/- 2?" for a rejected try
/// and two pending ones.
Span describe(const Standings& standings, const Standings::Cell& cell) {
  std::vector<std::string> parts;
  if (cell.tries > 0) {
    const std::string minute = cell.solved_at ? std::to_string(cell.solved_at->count()) : "-";
    parts.push_back(
        (is_icpc(standings) ? fmt::format("{}/{}", cell.tries, minute) : score_text(cell.score)) +
        (cell.is_first ? "*" : ""));
  }
  if (cell.pending > 0) parts.push_back(fmt::format("{}?", cell.pending));
  const Style unsolved = cell.pending > 0 || cell.score > 0 ? Style::Warning : Style::Bad;
  return {text::joined(parts, " "), cell.solved_at ? Style::Good : unsolved};
}

void print_standings(const Standings& standings) {
  if (standings.rows.empty())
    return standard_error().line({localized("nobody has joined or submitted yet")});
  std::vector<std::string> headings = {">rank", "user", ">solved",
                                       is_icpc(standings) ? ">penalty" : ">score"};
  for (std::size_t place = 0; place < standings.contest.problems.size(); ++place)
    headings.push_back(">" + letter_of(place));
  Table table(standard_output(), headings);
  for (const Standings::Row& row : standings.rows) {
    std::vector<Span> cells = {
        std::to_string(row.rank),
        row.user + (row.name == row.user ? "" : " " + row.name) +
            (row.is_virtual ? " (virtual)" : ""),
        std::to_string(row.solved),
        is_icpc(standings) ? std::to_string(row.penalty.count()) : score_text(row.score)};
    for (const Standings::Cell& cell : row.cells) cells.push_back(describe(standings, cell));
    table.add(cells);
  }
  table.print();
}

text::Records late_records(const Standings& standings) {
  text::Records records = {{"user", "name", "solved after the contest"}};
  for (const auto& [user, name, problems] : standings.late)
    records.push_back({user, name, text::joined(base::map_to_vector(problems, letter_of), " ")});
  return records;
}

void print_late_solvers(const Standings& standings) {
  const text::Records records = late_records(standings);
  Table table(standard_output(), records[0]);
  for (std::size_t row = 1; row < records.size(); ++row)
    table.add({records[row].begin(), records[row].end()});
  table.print();
}

struct ShowStandings : FormatOptions {
  void declare(Syntax& syntax) {
    syntax.value("CONTEST", request.contest, "A contest's id");
    syntax.value("--at WHEN", at, "As they stood at that time");
    syntax.flag("--frozen", request.is_frozen,
                "What contestants see, with the frozen tries pending");
    syntax.value("--virtual USER", request.virtual_user, "What this virtual participant sees");
    syntax.flag("--late", shows_late, "Instead, list the solves that came after the end");
  }

  void run(Caller& caller) {
    require_one_format();
    if (at) request.at = parse_timestamp(*at, now());
    const Standings standings =
        compute_standings(caller.service, authorize_standings(caller, request));
    if (as_json)
      return print_json(shows_late ? late_solvers_to_json(standings) : to_json(standings));
    if (as_csv)
      return standard_output().write(
          text::to_csv(shows_late ? late_records(standings) : to_records(standings)));
    if (shows_late) return print_late_solvers(standings);
    print_standings(standings);
    if (standings.late.empty()) return;
    standard_output().line();
    print_late_solvers(standings);
  }

  StandingsRequest request;
  std::optional<std::string> at;
  bool shows_late = false;
};

struct Reveal : JsonOption {
  void declare(Syntax& syntax) {
    syntax.value("CONTEST", id, "A contest's id");
    syntax.flag("--all", reveals_all, "Thaw the standings at once");
  }

  void run(Caller& caller) const {
    const Standings standings = reveal_results(caller, id, reveals_all);
    as_json ? print_json(to_json(standings)) : print_standings(standings);
    if (!next_to_reveal(standings)) print_diagnostic("note", "nothing is frozen any more");
  }

  std::string id;
  bool reveals_all = false;
};

}  // namespace

Syntax standings_command() {
  return Syntax::of<ShowStandings>(
      "standings", "Show a contest's ranking",
      {"judge standings spring", "judge standings spring --frozen --csv"});
}

Syntax reveal_command() {
  return Syntax::of<Reveal>("reveal", "Show contestants the next frozen result, from the bottom",
                            {"judge contest reveal spring --all"});
}

}  // namespace judge::cli
