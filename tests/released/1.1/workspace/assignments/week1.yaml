title: Week 1
problems: [{id: twice, points: 50}]
opens: 2026-03-02
due: 2026-03-08
closes: 2026-03-12
late: {percent: 10, per: 1d}
extensions: {"2024003": 2026-03-11}
counts: last
partial: true
weight: 3
explain: generated
