# Sums how far each line moves, and halves that because a rung moves two lines.
# But a line may have to step aside and come back.
import sys

lines, _, *numbers = map(int, sys.stdin.read().split())
on = list(range(lines))
for _, gap in sorted(zip(numbers[1::2], numbers[::2])):
    on[gap - 1], on[gap] = on[gap], on[gap - 1]
print(sum(abs(line - start) for line, start in enumerate(on)) // 2)
