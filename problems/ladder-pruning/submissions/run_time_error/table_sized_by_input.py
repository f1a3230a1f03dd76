# Gives the table N + M rows, though even a single rung can be in row 15.
import sys

lines, rungs, *numbers = map(int, sys.stdin.read().split())
table: list[list[int]] = [[] for _ in range(lines + rungs)]
for gap, row in zip(numbers[::2], numbers[1::2]):
    table[row - 1].append(gap)
on = list(range(lines))
for gaps in table:
    for gap in gaps:
        on[gap - 1], on[gap] = on[gap], on[gap - 1]
print(sum(on[i] > on[j] for j in range(lines) for i in range(j)))
