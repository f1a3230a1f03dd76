// A contest's server, while its contestants watch the standings and submit.

#include <fmt/format.h>

#include <algorithm>
#include <atomic>
#include <thread>

#include "judge/db/schema.h"
#include "judge/support/timestamp.h"
#include "tests/bench/server.h"
#include "tests/support/large_history.h"

namespace bench {
namespace {

using namespace std::chrono_literals;
using Clock = std::chrono::steady_clock;

constexpr int kContestants = 300;
constexpr std::array kPages = {"/contests/cup", "/problems/sum", "/contests/cup/standings",
                               "/api/contests/cup/standings"};

/// Calls `step` at fixed intervals, until it is destroyed.
std::jthread every(Clock::duration interval, Clock::duration delay, const Work& step) {
  return std::jthread([=](const std::stop_token& stop) {
    for (Clock::time_point next = Clock::now() + delay; !stop.stop_requested(); next += interval) {
      std::this_thread::sleep_until(next);
      step();
    }
  });
}

/// A contest on 11 problems that is 3,000 submissions old. Returns the contestants' tokens.
std::vector<std::string> set_up_contest(const Workbench& bench) {
  std::string problems = "sum";
  bench.add_sums("sum", 5);
  for (int problem = 0; problem < 10; ++problem) {
    bench.add_sums(fmt::format("p{}", problem), 1);
    problems += fmt::format(", p{}", problem);
  }
  bench.folder.write("contests/cup.yaml",
                     fmt::format("problems: [{}]\nstarts: {}\nduration: 5h", problems,
                                 judge::to_utc_text(judge::now() - 4h)));
  support::fill_history(bench.folder / "history.db", 3000);
  judge::open_history(bench.folder / "history.db")
      .execute(
          "UPDATE submissions SET user = 'u' || (id % 300), problem = 'p' || (id / 300 * id % 10),"
          " submitted_at = strftime('%Y-%m-%dT%H:%M:%SZ', 'now', (-4 * id) || ' seconds')");
  return add_users(bench, kContestants);
}

/// Each contestant has the standings open, and asks for what that page's script asks for.
struct Crowd {
  Crowd(const Server& server, const std::vector<std::string>& tokens) {
    for (int place = 0; const std::string& token : tokens) {
      const auto delay = 10ms * place++;
      threads.push_back(every(2s, delay, [&] { server.call(token, "GET", kPages.back()); }));
      threads.push_back(
          every(3s, delay, [&] { server.call(token, "GET", "/api/contests/cup/status"); }));
    }
    std::this_thread::sleep_for(3s);
  }
  ~Crowd() {
    for (std::jthread& it : threads) it.request_stop();
  }

  std::vector<std::jthread> threads;
};

/// The sorted latencies of each page.
std::vector<std::vector<double>> time_pages(const Server& server, const std::string& token) {
  std::vector<std::vector<double>> times(kPages.size());
  for (int round = 0; round < 400; ++round) {
    for (std::size_t page = 0; page < kPages.size(); ++page) {
      times[page].push_back(race(1, {[&] { server.call(token, "GET", kPages.at(page)); }})[0]);
      std::this_thread::sleep_for(10ms);
    }
  }
  for (std::vector<double>& it : times) std::ranges::sort(it);
  return times;
}

}  // namespace

void time_contest() {
  const Workbench bench;
  const std::vector<std::string> tokens = set_up_contest(bench);
  const Server server(bench);
  std::atomic<std::size_t> count = 0;
  const Work submit = [&] {
    const std::size_t number = ++count;
    server.submit(tokens[number % tokens.size()],
                  fmt::format("print(sum(map(int, input().split())))  # {}\n", number));
  };
  const Work grade_a_burst = [&] {
    for (int each = 0; each < 200; ++each) submit();
    while (server.has_pending(server.owner())) std::this_thread::sleep_for(50ms);
  };

  const auto idle = time_pages(server, tokens[0]);
  const double alone = race(3, {grade_a_burst})[0];
  const Crowd crowd(server, tokens);
  const double watched = race(3, {grade_a_burst})[0];
  const std::jthread submitter = every(200ms, 0s, submit);
  const auto busy = time_pages(server, tokens[0]);

  print_heading("300 contestants watch the standings, and 5 submissions arrive a second");
  const auto p99 = [](const std::vector<double>& times) { return times[times.size() * 99 / 100]; };
  for (std::size_t page = 0; page < kPages.size(); ++page) {
    print_row(fmt::format("{}, idle median", kPages.at(page)), idle[page][idle[page].size() / 2]);
    print_row("  idle, 99th percentile", p99(idle[page]));
    print_row("  busy, 99th percentile", p99(busy[page]),
              fmt::format("{:.1f}x, {:.1f}x the median", p99(busy[page]) / p99(idle[page]),
                          p99(busy[page]) / idle[page][idle[page].size() / 2]),
              "target 10x");
  }
  print_row("200 submissions at once, unwatched", alone);
  print_row("the same, watched", watched, fmt::format("{:.0f}% of the rate", 100 * alone / watched),
            "target 80%");
}

}  // namespace bench
