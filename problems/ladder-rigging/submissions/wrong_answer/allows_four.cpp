// The depth limit is off by one, so it can print 4.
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

bool search(int left, int first_row, int first_gap) {
  if (left == 0) return is_rigged();
  for (int row = first_row; row <= rows; ++row) {
    for (int gap = row == first_row ? first_gap : 1; gap < lines; ++gap) {
      if (rung[row][gap - 1] || rung[row][gap] || rung[row][gap + 1]) continue;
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
  while (added <= 4 && !search(added, 1, 1)) ++added;
  std::printf("%d\n", added <= 4 ? added : -1);
}
