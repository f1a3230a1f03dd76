import sys

word = open(sys.argv[1]).read().strip()
print(word, flush=True)
sys.exit(42 if input() == word else 43)
