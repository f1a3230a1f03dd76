import sys

with open(sys.argv[2]) as answer:
    sys.exit(42 if abs(int(input()) - int(answer.read())) <= int(sys.argv[4]) else 43)
