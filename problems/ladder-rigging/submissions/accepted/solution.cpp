// Backtracking with a growing budget. A rung exchanges the destinations of two lines, so a ladder
// whose outcome has C cycles needs at least N - C more; a branch that cannot afford them is cut.
#include <array>
#include <bitset>
#include <cstddef>
#include <iostream>
#include <numeric>
#include <utility>
#include <vector>

namespace {

class Ladder {
 public:
  Ladder(std::size_t lines, std::size_t rows) : lines_(lines), rows_(rows) {}

  void add_rung(std::size_t row, std::size_t gap) { rows_[row - 1].set(gap); }

  int fewest_to_add() {
    for (std::size_t budget = 0; budget <= 3; ++budget) {
      if (search(0, budget)) return static_cast<int>(budget);
    }
    return -1;
  }

 private:
  static constexpr std::size_t max_lines = 10;

  std::size_t count_cycles() const {
    std::array<std::size_t, max_lines> came_from{};
    std::iota(came_from.begin(), came_from.end(), 0);
    for (const auto& row : rows_) {
      for (std::size_t gap = 1; gap < lines_; ++gap) {
        if (row[gap]) std::swap(came_from[gap - 1], came_from[gap]);
      }
    }
    std::size_t cycles = 0;
    std::bitset<max_lines> seen;
    for (std::size_t start = 0; start < lines_; ++start) {
      if (!seen[start]) ++cycles;
      for (std::size_t line = start; !seen[line]; line = came_from[line]) seen.set(line);
    }
    return cycles;
  }

  bool search(std::size_t first_row, std::size_t budget) {
    const std::size_t needed = lines_ - count_cycles();
    if (needed == 0) return true;
    if (needed > budget) return false;
    for (std::size_t row = first_row; row < rows_.size(); ++row) {
      for (std::size_t gap = 1; gap < lines_; ++gap) {
        if (rows_[row][gap - 1] || rows_[row][gap] || rows_[row][gap + 1]) continue;
        rows_[row].set(gap);
        const bool found = search(row, budget - 1);
        rows_[row].reset(gap);
        if (found) return true;
      }
    }
    return false;
  }

  std::size_t lines_;
  std::vector<std::bitset<max_lines + 1>> rows_;  // Bit g is the rung in gap g.
};

}  // namespace

int main() {
  std::size_t lines = 0;
  std::size_t rungs = 0;
  std::size_t rows = 0;
  std::cin >> lines >> rungs >> rows;
  Ladder ladder(lines, rows);
  for (std::size_t i = 0; i < rungs; ++i) {
    std::size_t row = 0;
    std::size_t gap = 0;
    std::cin >> row >> gap;
    ladder.add_rung(row, gap);
  }
  std::cout << ladder.fewest_to_add() << '\n';
}
