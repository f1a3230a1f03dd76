title: 두 수의 합
limits: {time: 2s, memory: 128MiB, output: 1MiB, allowances: true}
checker: lines
practice: true
groups:
  - name: samples
    sample: true
    cases:
      - {name: small, input: 1 2, answer: 3}
  - name: files
  - name: random
    generate:
      - {name: pair, args: --size 7, count: 2, seed: 5}
