title: Largest Run
limits: {time: 1s, memory: 256MiB}
checker: tokens
groups:
  - name: samples
    sample: true
    cases:
      - name: mixed
        input: |
          5
          2 -5 3 -1 4
        answer: 6
  - name: edges
    cases:
      - name: all-negative
        input: |
          3
          -7 -2 -4
        answer: -2
      - name: largest-numbers
        input: |
          3
          1000000000 1000000000 1000000000
        answer: 3000000000
  - name: random
    generate:  # After a change here, run `judge test build`.
      - {name: small, args: --count 8, count: 3}
      - {name: large, args: --count 1000, count: 2}
