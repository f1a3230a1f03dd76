#include <setter.h>

#include <set>
#include <utility>

int main() {
  setter::Input input;
  const int lines = input.integer("N", 2, 11);
  input.space();
  const int rungs = input.integer("M", 1, 15);
  input.newline();

  std::set<std::pair<int, int>> taken;
  for (int i = 0; i < rungs; ++i) {
    const int gap = input.integer("gap", 1, lines - 1);
    input.space();
    const int row = input.integer("row", 1, 15);
    input.newline();
    input.require(taken.insert({row, gap}).second, "this rung is listed twice");
    input.require(taken.count({row, gap - 1}) == 0, "this rung touches the one to its left");
    input.require(taken.count({row, gap + 1}) == 0, "this rung touches the one to its right");
  }
  input.end();
}
