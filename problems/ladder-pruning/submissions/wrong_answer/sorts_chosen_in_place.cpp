// Sorts the list of chosen rungs in place, so backtracking pops the wrong one.
#include <algorithm>
#include <cstdio>
#include <utility>
#include <vector>

int lines, rungs, best;
std::vector<std::pair<int, int>> given, chosen;
std::vector<int> goal;

std::vector<int> outcome(std::vector<std::pair<int, int>>& ladder) {
  std::sort(ladder.begin(), ladder.end());
  std::vector<int> on;
  for (int line = 0; line < lines; ++line) on.push_back(line);
  for (const auto& [row, gap] : ladder) std::swap(on[gap - 1], on[gap]);
  return on;
}

void search(int next) {
  if (next == rungs) {
    if (outcome(chosen) == goal) best = std::min<int>(best, chosen.size());
    return;
  }
  chosen.push_back(given[next]);
  search(next + 1);
  chosen.pop_back();
  search(next + 1);
}

int main() {
  std::scanf("%d %d", &lines, &rungs);
  given.resize(rungs);
  for (auto& [row, gap] : given) std::scanf("%d %d", &gap, &row);
  auto all = given;
  goal = outcome(all);
  best = rungs;
  search(0);
  std::printf("%d\n", best);
}
