import sys

sys.exit(len(input().split()) != 2)
