import sys

assert sys.stdin.read() in ("2\n", "3\n")
