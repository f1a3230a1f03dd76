#include <algorithm>

#include "judge/cli/commands.h"
#include "judge/cli/localization.h"
#include "judge/json/history_json.h"
#include "judge/service/scores.h"
#include "judge/support/text/names.h"

namespace judge::cli {
namespace {

constexpr std::size_t kMaxFailedTests = 10;

/// Draws a histogram bar. Its length is rounded up, so that any count above zero is visible.
std::string bar_of(std::size_t count, std::size_t max_count) {
  constexpr std::size_t kLongest = 40;
  std::string bar;
  for (std::size_t cell = 0; cell * max_count < count * kLongest; ++cell) bar += "█";
  return bar;
}

void print_verdicts(const Stream& out, const Statistics& statistics) {
  Table table(out, {"verdict", ">count", ">share", ""});
  const auto add = [&](const Span& label, std::size_t count) {
    table.add({label,
               std::to_string(count),
               fmt::format("{:.0f}%", 100 * static_cast<double>(count) /
                                          static_cast<double>(statistics.submissions)),
               {bar_of(count, statistics.submissions), label.style}});
  };
  for (const auto& [verdict, count] : statistics.verdicts) add(verdict, count);
  if (statistics.pending > 0) add({localized("pending"), Style::Faint}, statistics.pending);
  out.line();
  table.print();
}

void print_times(const Stream& out, const std::vector<Statistics::Bin>& bins) {
  if (bins.empty()) return;
  const std::size_t max_count = std::ranges::max(bins, {}, &Statistics::Bin::count).count;
  Table table(out, {">time", ">accepted", ""});
  for (const auto& [below, count] : bins)
    table.add(
        {localized("under {}", to_text(below)), std::to_string(count), bar_of(count, max_count)});
  out.line();
  table.print();
}

void print_failed_tests(const Stream& out, std::vector<Statistics::FailedTest> failed_tests) {
  if (failed_tests.empty()) return;
  failed_tests.resize(std::min(failed_tests.size(), kMaxFailedTests));
  Table table(out, {"first failure", ">users", ">of those, unsolved", ">submissions"});
  for (const auto& it : failed_tests)
    table.add({it.test, std::to_string(it.users), std::to_string(it.stuck),
               std::to_string(it.submissions)});
  out.line();
  table.print();
}

struct Stats : JsonOption {
  void declare(Syntax& syntax) {
    syntax.value("PROBLEM", problem, "A problem's id, or a package's path");
  }

  void run(Caller& caller) const {
    const auto [name, statistics] = show_statistics(caller, problem);
    if (as_json) return print_json(to_json(statistics, name));
    const Stream& out = standard_output();
    out.line({{name, Style::Bold},
              localized("  {}; solved by {} of {}", counted(statistics.submissions, "submission"),
                        statistics.solvers, counted(statistics.users, "user"))});
    if (statistics.submissions > 0) print_verdicts(out, statistics);
    print_times(out, statistics.times);
    print_failed_tests(out, statistics.failed_tests);
  }

  std::string problem;
};

}  // namespace

Syntax stats_command() {
  return Syntax::of<Stats>("stats",
                           "Show a problem's verdicts, times, and the tests that stop most people",
                           {"judge stats ladder-rigging"});
}

}  // namespace judge::cli
