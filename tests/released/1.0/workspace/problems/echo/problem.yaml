interactor: icpc
passes: 1
limits: {checker_time: 10s}
groups:
  - {name: words, cases: [{input: ladder}]}
