// The answer is the outcome's inversion count. No fewer will do, because a rung changes that count
// by one. No more are needed, because two rungs at which the same two travellers cross can both
// go, and once no pair crosses twice, each rung left is one inversion.
#include <algorithm>
#include <cstddef>
#include <iostream>
#include <numeric>
#include <utility>
#include <vector>

int main() {
  std::size_t lines = 0;
  std::size_t count = 0;
  std::cin >> lines >> count;
  std::vector<std::pair<int, std::size_t>> rungs(count);
  for (auto& [row, gap] : rungs) std::cin >> gap >> row;
  std::sort(rungs.begin(), rungs.end());

  std::vector<int> outcome(lines);
  std::iota(outcome.begin(), outcome.end(), 0);
  for (const auto& [row, gap] : rungs) std::swap(outcome[gap - 1], outcome[gap]);

  int inversions = 0;
  for (std::size_t right = 0; right < lines; ++right) {
    for (std::size_t left = 0; left < right; ++left) {
      if (outcome[left] > outcome[right]) ++inversions;
    }
  }
  std::cout << inversions << '\n';
}
