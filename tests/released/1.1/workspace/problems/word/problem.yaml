title: Word
tags: [text]
languages: [python3]
ignore_case: true
keep_lines: true
input_file: word.in
output_file: word.out
dialect: strict
groups:
  - {name: samples, sample: true, cases: [{input: a b, answer: A B}]}
