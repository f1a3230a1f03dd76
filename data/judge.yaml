# The settings of this workspace. Every key is optional; remove the "#" before one to set it.

explain: generated        # A student who fails a hidden test may ask for a generated failing input.
# solutions: solved       # Whoever has solved a problem may read the others' solutions.
# title: Algorithms, spring 2026
# timezone: Asia/Seoul    # For every time that is typed or shown. By default the host's.
# roster: roster.csv      # The class list, as CSV or XLSX.
# staff: [ta-park]        # These users may see everything, mark and rejudge.
# scores: own             # What a student sees of others' scores: own, anonymous or all.
# time_factor: 1.5        # Multiplies every time limit. `judge doctor` suggests one.
# trust: [headers]        # Folders outside a package into which its symbolic links may lead.
