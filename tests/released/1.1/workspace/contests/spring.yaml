title: Spring Contest
problems: [sum, word]
starts: 2026-04-04 13:00
duration: 2h30m
ranking: icpc
penalty: 10m
freeze: 1h
feedback: tests
explain: generated
