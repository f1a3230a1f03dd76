// Goes down the rungs, keeping or dropping each, and returns the cheapest way to the same outcome.
#include <algorithm>
#include <cstddef>
#include <iostream>
#include <numeric>
#include <utility>
#include <vector>

namespace {

constexpr int impossible = 1000;

struct Rung {
  std::size_t gap = 0;
  int row = 0;
};

// Which traveller is on each line.
using Order = std::vector<int>;

void cross(Order& order, const Rung& rung) {
  std::swap(order[rung.gap - 1], order[rung.gap]);
}

int fewest_kept(const std::vector<Rung>& rungs, std::size_t next, Order& order, const Order& goal) {
  if (next == rungs.size()) return order == goal ? 0 : impossible;
  const int if_dropped = fewest_kept(rungs, next + 1, order, goal);
  cross(order, rungs[next]);
  const int if_kept = 1 + fewest_kept(rungs, next + 1, order, goal);
  cross(order, rungs[next]);
  return std::min(if_dropped, if_kept);
}

}  // namespace

int main() {
  std::size_t lines = 0;
  std::size_t count = 0;
  std::cin >> lines >> count;
  std::vector<Rung> rungs(count);
  for (Rung& rung : rungs) std::cin >> rung.gap >> rung.row;
  std::sort(rungs.begin(), rungs.end(), [](const Rung& a, const Rung& b) { return a.row < b.row; });

  Order start(lines);
  std::iota(start.begin(), start.end(), 0);
  Order goal = start;
  for (const Rung& rung : rungs) cross(goal, rung);
  std::cout << fewest_kept(rungs, 0, start, goal) << '\n';
}
