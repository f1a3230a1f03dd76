title: Twice
tags: [arithmetic]
languages: [python3]
validator: icpc
groups:
  - {name: samples, sample: true, cases: [{input: 1, answer: 2}]}
  - {name: small, points: 30, validator_args: --most 5, cases: [{input: 5, answer: 10}]}
  - {name: large, points: 70, generate: [{name: nine, generator: largest}]}
submissions:
  partially_accepted/small.py: {score: 30, small: AC, large: WA}
