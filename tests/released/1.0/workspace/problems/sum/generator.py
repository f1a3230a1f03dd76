import sys

print(sys.argv[2], sys.argv[4])
