checker: float
tolerance: 1e-3
languages: [python3]
raw: false
groups:
  - {name: even, points: 40, cases: [{input: 4, answer: 2}]}
  - name: odd
    points: 60
    scoring: sum
    needs: [even]
    cases: [{input: 1, answer: 0.5}, {input: 2001, answer: 1000.5}]
