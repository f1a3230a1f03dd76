#include "judge/cli/commands.h"
#include "judge/cli/localization.h"
#include "judge/cli/views/judgement.h"
#include "judge/json/history_json.h"
#include "judge/support/text/csv.h"
#include "judge/support/timestamp.h"

namespace judge::cli {
namespace {

void print_as_json(Caller& caller, const SubmissionQuery& query) {
  const Stream& out = standard_output();
  std::string separator = "[";
  list_submissions(caller, query, [&](const SubmissionRow& row) {
    out.write(std::exchange(separator, ",\n") + to_json(row).dump());
  });
  out.write(separator == "[" ? "[]\n" : "]\n");
}

void print_as_csv(Caller& caller, const SubmissionQuery& query) {
  const Stream& out = standard_output();
  // The heading is written with the first row, so that an invalid query prints nothing.
  std::string heading = std::string(text::kCsvStart) +
                        text::csv_row({"id", "problem", "user", "language", "submitted_at",
                                       "verdict", "score", "time_ms", "memory_kib"});
  const auto print = [&](const SubmissionRow& entry) {
    const Submission& it = entry.submission;
    std::vector<std::string> cells = {std::to_string(it.id), it.problem, it.user, it.language,
                                      to_utc_text(it.submitted_at)};
    if (const auto& result = entry.judgement; result && !it.is_void) {
      cells.insert(cells.end(), {std::string(id_of(result->verdict)), Json(result->score).dump(),
                                 Json(result->time).dump(), std::to_string(result->memory.kib())});
    }
    cells.resize(9);
    if (it.is_void) cells[5] = "void";
    out.write(std::exchange(heading, "") + text::csv_row(cells));
  };
  list_submissions(caller, query, print, /*checks_staleness=*/false);
  out.write(heading);
}

void print_as_table(Caller& caller, const SubmissionQuery& query) {
  constexpr std::size_t kScoreColumn = 8;
  Table table(standard_output(), {">id", "submitted", "user", "problem", "language", "verdict",
                                  ">time", ">memory", ">score", ""});
  bool has_stale = false;
  list_submissions(caller, query, [&](const SubmissionRow& entry) {
    const Submission& it = entry.submission;
    const auto& result = entry.judgement;
    std::vector<Span> cells = {std::to_string(it.id), submitted_text(it),  it.user, it.problem,
                               it.language,           verdict_span(result)};
    if (result && result->memory > Bytes())
      cells.insert(cells.end(), {to_text(result->time), to_text(result->memory)});
    cells.resize(kScoreColumn, "");
    cells.emplace_back(result && result->verdict != Verdict::JE ? score_text(result->score) : "");
    if (it.is_void) {
      cells.emplace_back(localized("void"), Style::Faint);
    } else if (entry.is_stale) {
      cells.emplace_back(localized("stale"), Style::Warning);
      has_stale = true;
    }
    table.add(std::move(cells));
  });
  table.has_rows() ? table.print() : standard_error().line({describe_no_match(caller, query)});
  if (has_stale)
    print_diagnostic(
        "note", "a stale result predates the problem's current tests; `judge rejudge` updates it");
}

struct ListHistory : FormatOptions {
  void declare(Syntax& syntax) {
    declare_query(syntax, query);
    syntax.number("-n,--limit N", query.limit, 0, 1'000'000'000,
                  "Show at most N; 0 shows all. By default 20, or all with --csv");
  }

  void run(Caller& caller) {
    require_one_format();
    query.limit = query.limit.value_or(as_csv ? 0 : 20);
    if (as_json) return print_as_json(caller, query);
    as_csv ? print_as_csv(caller, query) : print_as_table(caller, query);
  }

  SubmissionQuery query;
};

}  // namespace

Syntax history_command() {
  return Syntax::of<ListHistory>("history", "List submissions, newest first",
                                 {"judge history --problem ladder-rigging --since yesterday",
                                  "judge history --csv > history.csv"});
}

}  // namespace judge::cli
