perl:
  extensions: [.pl]
  run: perl {source}
  allowance: {factor: 3, time: 2s}
