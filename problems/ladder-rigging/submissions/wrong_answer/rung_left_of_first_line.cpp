// Counts gaps from 0, and so allows a rung to the left of line 1. It takes the last line to be
// home once the others are, which then no longer follows.
#include <cstdio>

int lines, rungs, rows;
bool rung[32][12];

bool has_rung(int row, int gap) {
  return gap >= 0 && rung[row][gap];
}

bool is_rigged() {
  for (int start = 1; start < lines; ++start) {
    int line = start;
    for (int row = 1; row <= rows; ++row) line += rung[row][line] - has_rung(row, line - 1);
    if (line != start) return false;
  }
  return true;
}

bool search(int left, int first_row, int first_gap) {
  if (left == 0) return is_rigged();
  for (int row = first_row; row <= rows; ++row) {
    for (int gap = row == first_row ? first_gap : 0; gap < lines; ++gap) {
      if (has_rung(row, gap - 1) || rung[row][gap] || rung[row][gap + 1]) continue;
      rung[row][gap] = true;
      if (search(left - 1, row, gap + 1)) return true;
      rung[row][gap] = false;
    }
  }
  return false;
}

int main() {
  std::scanf("%d %d %d", &lines, &rungs, &rows);
  for (int i = 0, row, gap; i < rungs; ++i) {
    std::scanf("%d %d", &row, &gap);
    rung[row][gap] = true;
  }
  int added = 0;
  while (added <= 3 && !search(added, 1, 0)) ++added;
  std::printf("%d\n", added <= 3 ? added : -1);
}
