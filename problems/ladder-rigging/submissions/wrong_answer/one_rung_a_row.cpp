// Goes on from the next row, so no two added rungs share one.
#include <cstdio>

int lines, rungs, rows;
bool rung[32][12];

bool is_rigged() {
  for (int start = 1; start <= lines; ++start) {
    int line = start;
    for (int row = 1; row <= rows; ++row) line += rung[row][line] - rung[row][line - 1];
    if (line != start) return false;
  }
  return true;
}

bool search(int left, int first_row) {
  if (left == 0) return is_rigged();
  for (int row = first_row; row <= rows; ++row) {
    for (int gap = 1; gap < lines; ++gap) {
      if (rung[row][gap - 1] || rung[row][gap] || rung[row][gap + 1]) continue;
      rung[row][gap] = true;
      if (search(left - 1, row + 1)) return true;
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
  while (added <= 3 && !search(added, 1)) ++added;
  std::printf("%d\n", added <= 3 ? added : -1);
}
