// Prints the size of the first solution that a depth-first search meets, not of the smallest.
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

int found = -1;

bool search(int added, int first_row, int first_gap) {
  if (is_rigged()) found = added;
  if (found >= 0 || added == 3) return found >= 0;
  for (int row = first_row; row <= rows; ++row) {
    for (int gap = row == first_row ? first_gap : 1; gap < lines; ++gap) {
      if (rung[row][gap - 1] || rung[row][gap] || rung[row][gap + 1]) continue;
      rung[row][gap] = true;
      if (search(added + 1, row, gap + 1)) return true;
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
  search(0, 1, 1);
  std::printf("%d\n", found);
}
