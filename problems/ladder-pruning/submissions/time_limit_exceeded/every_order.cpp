// Builds each set of rungs in every order: M! steps rather than 2^M.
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

int fewest(int kept, long long goal) {
  int best = outcome(kept) == goal ? __builtin_popcount(kept) : rungs;
  for (int i = 0; i < rungs; ++i) {
    if (kept >> i & 1) continue;
    const int count = fewest(kept | 1 << i, goal);
    if (count < best) best = count;
  }
  return best;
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
  std::printf("%d\n", fewest(0, goal));
}
