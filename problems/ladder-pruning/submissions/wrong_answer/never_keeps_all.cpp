// Never tries the set of all rungs, and prints 0 if nothing smaller works.
#include <cstdio>

int lines, rungs, gap[15], row[15];

// The order of the travellers below the rungs in `kept`, as one number.
long long outcome(int kept) {
  int on[12];
  for (int line = 1; line <= lines; ++line) on[line] = line;
  for (int i = 0; i < rungs; ++i) {
    if (!(kept >> i & 1)) continue;
    const int left = on[gap[i]];
    on[gap[i]] = on[gap[i] + 1];
    on[gap[i] + 1] = left;
  }
  long long code = 0;
  for (int line = 1; line <= lines; ++line) code = code * 16 + on[line];
  return code;
}

int main() {
  std::scanf("%d %d", &lines, &rungs);
  for (int i = 0, g, r; i < rungs; ++i) {
    std::scanf("%d %d", &g, &r);
    int at = i;
    for (; at > 0 && row[at - 1] > r; --at) gap[at] = gap[at - 1], row[at] = row[at - 1];
    gap[at] = g, row[at] = r;
  }
  const long long goal = outcome((1 << rungs) - 1);
  int best = 99;
  for (int kept = 0; kept < (1 << rungs) - 1; ++kept) {
    const int count = __builtin_popcount(kept);
    if (count < best && outcome(kept) == goal) best = count;
  }
  std::printf("%d\n", best == 99 ? 0 : best);
}
