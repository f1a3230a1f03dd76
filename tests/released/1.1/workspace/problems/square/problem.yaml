title: Square
unreachable:
  largest N: only two inputs are valid
groups:
  - {name: samples, sample: true, cases: [{input: 2, answer: 4}]}
