# Prints the fewest exchanges that sort the outcome, without asking if there is room for them.
import sys

lines, _, rows, *numbers = map(int, sys.stdin.read().split())
on = list(range(lines))
for _, gap in sorted(zip(numbers[::2], numbers[1::2])):
    on[gap - 1], on[gap] = on[gap], on[gap - 1]
swaps = 0
for line in range(lines):
    while (other := on[line]) != line:
        on[line], on[other] = on[other], other
        swaps += 1
print(swaps if swaps <= 3 else -1)
