#include <setter.h>

#include <set>
#include <utility>

int main() {
  setter::Input input;
  const int lines = input.integer("N", 2, 10);
  input.space();
  const int rungs = input.integer("M", 0, (lines - 1) * 30);
  input.space();
  const int rows = input.integer("H", 1, 30);
  input.newline();
  input.require(rungs <= (lines - 1) * rows, "M must be at most (N - 1) * H");

  std::set<std::pair<int, int>> taken;
  for (int i = 0; i < rungs; ++i) {
    const int row = input.integer("row", 1, rows);
    input.space();
    const int gap = input.integer("gap", 1, lines - 1);
    input.newline();
    input.require(taken.insert({row, gap}).second, "this rung is listed twice");
    input.require(taken.count({row, gap - 1}) == 0, "this rung touches the one to its left");
    input.require(taken.count({row, gap + 1}) == 0, "this rung touches the one to its right");
  }
  input.end();
}
