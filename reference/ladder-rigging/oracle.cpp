// Tries every legal set of up to three rungs and walks down the ladder for each. It prunes
// nothing, so that it shares no idea with the reference.
#include <array>
#include <cstddef>
#include <iostream>

namespace {

struct Ladder {
  std::size_t lines = 0;
  std::size_t rows = 0;
  // Indexed by row and gap, both from 1. Gaps 0 and N stay empty.
  std::array<std::array<bool, 11>, 31> has_rung{};
};

std::size_t ending_line(const Ladder& ladder, std::size_t line) {
  for (std::size_t row = 1; row <= ladder.rows; ++row) {
    if (ladder.has_rung[row][line]) {
      ++line;
    } else if (ladder.has_rung[row][line - 1]) {
      --line;
    }
  }
  return line;
}

bool is_rigged(const Ladder& ladder) {
  for (std::size_t line = 1; line <= ladder.lines; ++line) {
    if (ending_line(ladder, line) != line) return false;
  }
  return true;
}

// Whether exactly `count` more rungs do it. Places are numbered in reading order, and only those
// from `first` on are used, so each set comes up once.
bool can_rig(Ladder& ladder, int count, std::size_t first) {
  if (count == 0) return is_rigged(ladder);
  const std::size_t gaps = ladder.lines - 1;
  for (std::size_t place = first; place < ladder.rows * gaps; ++place) {
    auto& row = ladder.has_rung[place / gaps + 1];
    const std::size_t gap = place % gaps + 1;
    if (row[gap - 1] || row[gap] || row[gap + 1]) continue;
    row[gap] = true;
    const bool rigged = can_rig(ladder, count - 1, place + 1);
    row[gap] = false;
    if (rigged) return true;
  }
  return false;
}

int fewest_rungs(Ladder ladder) {
  for (int count = 0; count <= 3; ++count) {
    if (can_rig(ladder, count, 0)) return count;
  }
  return -1;
}

}  // namespace

int main() {
  Ladder ladder;
  int rungs = 0;
  std::cin >> ladder.lines >> rungs >> ladder.rows;
  for (int i = 0; i < rungs; ++i) {
    std::size_t row = 0;
    std::size_t gap = 0;
    std::cin >> row >> gap;
    ladder.has_rung[row][gap] = true;
  }
  std::cout << fewest_rungs(ladder) << '\n';
}
