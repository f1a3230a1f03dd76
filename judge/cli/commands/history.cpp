#include "judge/history/history.h"

#include "judge/cli/commands.h"
#include "judge/cli/csv.h"
#include "judge/cli/judgement_json.h"
#include "judge/cli/session.h"
#include "judge/cli/table.h"
#include "judge/disk/archive.h"
#include "judge/model/timestamp.h"
#include "judge/problem/package.h"
#include "judge/text/utf8.h"

namespace judge::cli {
namespace {

using Entry = History::Entry<Summary>;
/// Calls its argument for each entry.
using Entries = std::function<void(const std::function<void(const Entry&)>&)>;

void print_as_json(const Entries& entries) {
  const Stream& out = standard_output();
  out.write("[");
  const char* separator = "";
  entries([&](const Entry& entry) {
    out.write(std::exchange(separator, ",\n") +
              Json::object(members_of(entry.submission, entry.judgement)).dump());
  });
  out.write("]\n");
}

void print_as_csv(const Entries& entries) {
  const Stream& out = standard_output();
  out.write(kCsvStart);
  out.write(csv_row({"id", "problem", "user", "language", "submitted_at", "verdict", "score",
                     "time_ms", "memory_kib"}));
  entries([&](const Entry& entry) {
    const Submission& it = entry.submission;
    std::vector<std::string> cells = {std::to_string(it.id), it.problem, it.user, it.language,
                                      to_utc_text(it.submitted_at)};
    if (const auto& result = entry.judgement) {
      cells.insert(cells.end(), {std::string(id_of(result->verdict)), Json(result->score).dump(),
                                 Json(result->time).dump(), std::to_string(result->memory.kib())});
    }
    cells.resize(9);
    out.write(csv_row(cells));
  });
}

void print_as_table(const Entries& entries) {
  Table table(standard_output(), {">id", "submitted", "user", "problem", "language", "verdict",
                                  ">time", ">memory", ">score"});
  bool is_empty = true;
  entries([&](const Entry& entry) {
    const Submission& it = entry.submission;
    std::vector<Span> cells = {std::to_string(it.id), to_local_text(it.submitted_at), it.user,
                               it.problem, it.language};
    if (const auto& result = entry.judgement) {
      cells.emplace_back(id_of(result->verdict), style_of(result->verdict));
      if (result->memory > Bytes())
        cells.insert(cells.end(), {to_text(result->time), to_text(result->memory),
                                   fmt::format("{:.6g}", result->score)});
    } else {
      cells.emplace_back("pending", Style::Faint);
    }
    table.add(std::move(cells));
    is_empty = false;
  });
  is_empty ? standard_error().line({"no submissions found"}) : table.print();
}

/// `problem` is such a name already, or else the path of a package.
std::string recorded_name(const std::string& problem, const std::optional<History>& history) {
  const bool is_path = problem.find('/') != std::string::npos || disk::is_archive(problem);
  if (!history || !is_path || !is_package(problem)) return text::composed(problem);
  const Problem read = read_package(problem);
  return history->name_of_package(read.package->identity).value_or(read.id);
}

struct ListHistory : Reporting {
  void declare(Syntax& syntax) {
    syntax.value("--user U", user, "Only this user's");
    syntax.value("--problem ID", problem, "Only this problem's");
    syntax.value("--verdict V", verdict, "Only with this verdict");
    syntax.value("--since WHEN", since, "Only from then on: 2026-03-02, yesterday, 2h");
    syntax.number("-n,--limit N", limit, 0, 1'000'000'000,
                  "At most so many; 0 is all. By default 20, and all with --csv");
    syntax.flag("--csv", as_csv, "Print CSV, for a spreadsheet");
    declare_json(syntax);
  }

  Exit run(Session& session) const {
    if (as_csv && as_json) throw InputError("--csv and --json exclude each other; choose one");
    History::Filter filter{.limit = limit.value_or(as_csv ? 0 : 20)};
    if (user) filter.user = user_name(user);
    if (verdict) filter.verdict = parse_verdict(*verdict);
    if (since) filter.since = parse_timestamp(*since, now());

    const std::optional<History> history = History::open_existing(session.history_path());
    if (problem) filter.problem = recorded_name(*problem, history);
    const Entries entries = [&](const auto& visit) {
      if (history) history->list(filter, visit);
    };
    if (as_json) {
      print_as_json(entries);
    } else if (as_csv) {
      print_as_csv(entries);
    } else {
      print_as_table(entries);
    }
    return Exit::Success;
  }

  std::optional<std::string> user;
  std::optional<std::string> problem;
  std::optional<std::string> verdict;
  std::optional<std::string> since;
  std::optional<std::int64_t> limit;
  bool as_csv = false;
};

}  // namespace

void declare_history(Syntax& judge) {
  judge.command<ListHistory>("history", "List submissions, newest first");
}

}  // namespace judge::cli
