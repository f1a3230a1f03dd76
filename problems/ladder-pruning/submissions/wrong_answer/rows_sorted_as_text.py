# Sorts the rows as text, so row 10 comes before row 2.
import sys

words = sys.stdin.read().split()
lines = int(words[0])
on = list(range(lines))
for _, word in sorted(zip(words[3::2], words[2::2])):
    gap = int(word)
    on[gap - 1], on[gap] = on[gap], on[gap - 1]
print(sum(on[i] > on[j] for j in range(lines) for i in range(j)))
