# Counts the empty run, whose sum is 0.
input()
best = ending_here = 0
for number in map(int, input().split()):
    ending_here = max(ending_here + number, 0)
    best = max(best, ending_here)
print(best)
