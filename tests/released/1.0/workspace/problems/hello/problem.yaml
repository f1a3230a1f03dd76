problem_format_version: 2025-09
name: Hello
limits: {time_limit: 2}
