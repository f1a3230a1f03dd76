import sys

most = int(sys.argv[2]) if sys.argv[1:] else 9
sys.exit(42 if sys.stdin.read() in [f"{it}\n" for it in range(1, most + 1)] else 43)
