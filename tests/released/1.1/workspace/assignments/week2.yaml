title: Week 2
problems: [twice]
opens: 2026-03-16
due: 2026-03-22
