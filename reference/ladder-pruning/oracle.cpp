// Tries every subset of the rungs and walks down the ladder for each. It prunes nothing, so that
// it shares no idea with the reference.
#include <algorithm>
#include <array>
#include <cstddef>
#include <iostream>
#include <vector>

namespace {

constexpr std::size_t max_lines = 11;
constexpr std::size_t rows = 15;

struct Rung {
  std::size_t gap = 0;
  std::size_t row = 0;
};

std::vector<std::size_t> outcome(std::size_t lines, const std::vector<Rung>& rungs) {
  // Indexed by row and gap, both from 1. Gaps 0 and N stay empty.
  std::array<std::array<bool, max_lines + 1>, rows + 1> has_rung{};
  for (const Rung& rung : rungs) has_rung[rung.row][rung.gap] = true;

  std::vector<std::size_t> ending_lines;
  for (std::size_t start = 1; start <= lines; ++start) {
    std::size_t line = start;
    for (std::size_t row = 1; row <= rows; ++row) {
      if (has_rung[row][line]) {
        ++line;
      } else if (has_rung[row][line - 1]) {
        --line;
      }
    }
    ending_lines.push_back(line);
  }
  return ending_lines;
}

}  // namespace

int main() {
  std::size_t lines = 0;
  std::size_t count = 0;
  std::cin >> lines >> count;
  std::vector<Rung> rungs(count);
  for (Rung& rung : rungs) std::cin >> rung.gap >> rung.row;

  const std::vector<std::size_t> wanted = outcome(lines, rungs);
  std::size_t fewest = count;
  for (unsigned subset = 0; subset < (1U << count); ++subset) {
    std::vector<Rung> kept;
    for (std::size_t i = 0; i < count; ++i) {
      if ((subset & (1U << i)) != 0) kept.push_back(rungs[i]);
    }
    if (outcome(lines, kept) == wanted) fewest = std::min(fewest, kept.size());
  }
  std::cout << fewest << '\n';
}
