title: Programming 1
timezone: Asia/Seoul
roster: class.csv
staff: [assistant]
scores: anonymous
explain: generated
solutions: solved
time_factor: 2
trust: [shared]
