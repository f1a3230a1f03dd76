// Call the way down from one starting line of the given ladder a path. An added rung moves two
// travellers onto each other's paths, so after one sweep that notes which paths pass each free
// place, trying a rung is one swap. A swap changes the number of cycles by one, which bounds how
// many more are needed.
#include <array>
#include <cstddef>
#include <iostream>
#include <numeric>
#include <utility>
#include <vector>

namespace {

constexpr std::size_t max_lines = 10;
constexpr std::size_t max_rows = 30;
constexpr int max_added = 3;

// Lines beyond the Nth stay where they are, which changes no answer.
using Permutation = std::array<std::size_t, max_lines>;

struct FreePlace {
  std::size_t row;
  std::size_t gap;
  std::size_t left_path;
  std::size_t right_path;
};

int swaps_to_sort(Permutation values) {
  int swaps = 0;
  for (std::size_t i = 0; i < values.size(); ++i) {
    for (; values[i] != i; ++swaps) std::swap(values[i], values[values[i]]);
  }
  return swaps;
}

// The traveller now on path p has to finish on path goal[p]. Places are in reading order, and
// those before `first` are already decided.
bool can_finish(const std::vector<FreePlace>& places, std::size_t first, Permutation goal,
                int budget) {
  const int needed = swaps_to_sort(goal);
  if (needed == 0) return true;
  if (needed > budget) return false;
  for (std::size_t i = first; i < places.size(); ++i) {
    const FreePlace& place = places[i];
    const bool touches_next = i + 1 < places.size() && places[i + 1].row == place.row &&
                              places[i + 1].gap == place.gap + 1;
    std::swap(goal[place.left_path], goal[place.right_path]);
    if (can_finish(places, touches_next ? i + 2 : i + 1, goal, budget - 1)) return true;
    std::swap(goal[place.left_path], goal[place.right_path]);
  }
  return false;
}

}  // namespace

int main() {
  std::size_t lines = 0;
  std::size_t rungs = 0;
  std::size_t rows = 0;
  std::cin >> lines >> rungs >> rows;

  // Gaps 0 and N stay empty, so every real gap has two neighbours.
  std::array<std::array<bool, max_lines + 1>, max_rows + 1> has_rung{};
  for (std::size_t i = 0; i < rungs; ++i) {
    std::size_t row = 0;
    std::size_t gap = 0;
    std::cin >> row >> gap;
    has_rung[row][gap] = true;
  }

  Permutation path_on{};
  std::iota(path_on.begin(), path_on.end(), 0);
  std::vector<FreePlace> places;
  for (std::size_t row = 1; row <= rows; ++row) {
    for (std::size_t gap = 1; gap < lines; ++gap) {
      if (has_rung[row][gap]) {
        std::swap(path_on[gap - 1], path_on[gap]);
      } else if (!has_rung[row][gap - 1] && !has_rung[row][gap + 1]) {
        places.push_back({row, gap, path_on[gap - 1], path_on[gap]});
      }
    }
  }

  // Traveller t starts on path t and has to finish on the path that ends on line t.
  int added = swaps_to_sort(path_on);
  while (added <= max_added && !can_finish(places, 0, path_on, added)) added += 2;
  std::cout << (added <= max_added ? added : -1) << '\n';
}
