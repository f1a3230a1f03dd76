import sys

with open(sys.argv[2]) as answer, open(sys.argv[3]) as output:
    sys.exit(answer.read().split() != output.read().split())
