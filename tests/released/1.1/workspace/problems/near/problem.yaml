title: Near
output_only: true
checker: icpc
groups:
  - {name: all, points: 10, scoring: sum, checker_args: "1", cases: [{input: 4, answer: 4}]}
