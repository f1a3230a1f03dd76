title: Sum
languages: [python3]
checker: hustoj
groups:
  - {name: samples, sample: true, cases: [{input: 1 2, answer: 3}]}
