// Takes the rungs in the order of the input, not from the top down.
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
  for (int i = 0; i < rungs; ++i) std::scanf("%d %d", &gap[i], &row[i]);
  const long long goal = outcome((1 << rungs) - 1);
  int best = rungs;
  for (int kept = 0; kept < 1 << rungs; ++kept) {
    const int count = __builtin_popcount(kept);
    if (count < best && outcome(kept) == goal) best = count;
  }
  std::printf("%d\n", best);
}
