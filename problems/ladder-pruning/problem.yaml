title: Ladder Pruning
limits: {time: 1s, memory: 128MiB}
checker: tokens

# generator.cpp explains its flags.
groups:
  - name: samples
    sample: true
    cases:
      - name: keep-four
        input: |
          4 6
          1 1
          1 3
          2 2
          2 4
          3 3
          3 5
        answer: "4"
      - name: keep-none
        input: |
          4 6
          1 1
          2 2
          3 3
          3 4
          2 5
          1 6
        answer: "0"

  - name: edges
    cases:
      - name: smallest
        input: |
          2 1
          1 1
        answer: "1"
      - name: first-and-last-row
        input: |
          2 2
          1 15
          1 1
        answer: "0"
      - name: bottom-left
        input: |
          11 1
          1 15
        answer: "1"
      - name: top-right
        input: |
          11 1
          10 1
        answer: "1"
      - name: bottom-right
        input: |
          11 1
          10 15
        answer: "1"
      - name: four-corners  # The outcome changes if any corner is missed.
        input: |
          11 6
          10 15
          1 1
          9 8
          1 15
          2 8
          10 1
        answer: "6"
      - name: single-row
        input: |
          11 5
          9 15
          1 15
          5 15
          3 15
          7 15
        answer: "5"
      - name: middle-line-returns  # The middle line ends where it started, yet needs its rungs.
        input: |
          3 3
          1 1
          2 2
          1 3
        answer: "3"
      - name: out-of-order
        input: |
          3 3
          1 1
          2 3
          1 2
        answer: "1"
      - name: two-digit-rows  # Sorted as text, row 10 would come first.
        input: |
          3 3
          1 2
          2 9
          1 10
        answer: "3"
      - name: no-neighbours-cancel  # Two rungs can go, though none is right above another.
        input: |
          3 4
          1 1
          2 2
          1 3
          2 4
        answer: "2"
      - name: more-rungs-than-lines
        input: |
          6 12
          1 1
          3 1
          5 1
          2 2
          4 2
          1 3
          3 3
          5 3
          2 4
          4 4
          1 5
          3 5
        answer: "12"
      - name: staircase
        input: |
          11 10
          10 15
          9 14
          8 13
          7 12
          6 11
          5 10
          4 9
          3 8
          2 7
          1 6
        answer: "10"
      - name: corner-cancels
        input: |
          11 4
          10 5
          10 1
          2 3
          2 4
        answer: "0"
      - name: two-both-needed
        input: |
          3 2
          2 15
          1 14
        answer: "2"
      - name: rows-interleave
        input: |
          3 5
          1 3
          2 2
          2 4
          1 1
          2 5
        answer: "3"
      - name: three-turns  # Each gap has three rungs, yet all can go.
        input: |
          3 6
          1 1
          2 2
          1 3
          2 4
          1 5
          2 6
        answer: "0"
      - name: even-gaps-remain  # Each gap has two rungs, and all are needed.
        input: |
          4 6
          1 1
          3 2
          2 3
          1 4
          3 5
          2 6
        answer: "6"
      - name: cancels-across-gaps  # The two that can go are in different gaps.
        input: |
          11 4
          10 1
          9 2
          10 3
          9 4
        answer: "2"
      - name: first-line-crosses-all
        input: |
          11 10
          1 1
          2 2
          3 3
          4 4
          5 5
          6 6
          7 7
          8 8
          9 9
          10 10
        answer: "10"
      - name: joined-digits  # Counted from 0 and joined, orders 10 1 0 and 1 0 10 look alike.
        input: |
          11 11
          1 1
          10 2
          9 3
          8 4
          7 5
          6 6
          5 7
          4 8
          3 9
          2 10
          1 11
        answer: "11"
      - name: joined-digits-mirrored
        input: |
          11 11
          1 1
          2 2
          3 3
          4 4
          5 5
          6 6
          7 7
          8 8
          9 9
          10 10
          1 11
        answer: "11"
      - name: far-apart-pair
        input: |
          10 13
          3 3
          4 1
          9 4
          6 3
          2 2
          8 1
          1 4
          4 4
          7 4
          8 3
          9 2
          5 2
          6 1
        answer: "11"
      - name: digits-carry  # Read as a decimal number, the outcome equals that of fewer rungs.
        input: |
          11 13
          1 1
          2 2
          3 3
          4 4
          9 5
          5 6
          9 7
          6 8
          7 9
          8 10
          9 11
          10 12
          9 13
        answer: "11"
      - name: digits-carry-inverse
        input: |
          11 13
          10 1
          9 2
          8 3
          7 4
          6 5
          9 6
          5 7
          4 8
          3 9
          2 10
          9 11
          10 12
          1 13
        answer: "11"

  - name: small
    generate:
      - {name: two-lines-0, args: --lines 2 --answer 0}
      - {name: two-lines-1, args: --lines 2 --answer 1}
      - {name: three-lines-2, args: --lines 3 --answer 2}
      - {name: three-lines-3, args: --lines 3 --answer 3}
      - {name: four-lines-0, args: --lines 4 --rows 9 --rungs 8 --answer 0, seed: 1}
      - {name: four-lines-1, args: --lines 4 --rows 9 --rungs 9 --answer 1, seed: 2}
      - {name: four-lines-2, args: --lines 4 --rows 9 --rungs 8 --answer 2, seed: 3}
      - {name: four-lines-3, args: --lines 4 --rows 9 --rungs 9 --answer 3, seed: 4}
      - {name: four-lines-4, args: --lines 4 --rows 9 --rungs 8 --answer 4, seed: 5}
      - {name: four-lines-5, args: --lines 4 --rows 9 --rungs 9 --answer 5, seed: 6}
      - {name: four-lines-6, args: --lines 4 --rows 9 --rungs 8 --answer 6, seed: 7}

  # Every answer. Six is the fewest lines on which all 15 rungs can be needed.
  - name: medium
    generate:
      - {name: keep-0, args: --lines 5 --answer 0, seed: 1}
      - {name: keep-1, args: --lines 6 --answer 1, seed: 2}
      - {name: keep-2, args: --lines 7 --answer 2, seed: 3}
      - {name: keep-3, args: --lines 8 --answer 3, seed: 4}
      - {name: keep-4, args: --lines 5 --answer 4, seed: 5}
      - {name: keep-5, args: --lines 6 --answer 5, seed: 6}
      - {name: keep-6, args: --lines 7 --answer 6, seed: 7}
      - {name: keep-7, args: --lines 8 --answer 7, seed: 8}
      - {name: keep-8, args: --lines 5 --answer 8, seed: 9}
      - {name: keep-9, args: --lines 6 --answer 9, seed: 10}
      - {name: keep-10, args: --lines 7 --answer 10, seed: 11}
      - {name: keep-11, args: --lines 8 --answer 11, seed: 12}
      - {name: keep-12, args: --lines 6 --answer 12, seed: 13}
      - {name: keep-13, args: --lines 6 --answer 13, seed: 14}
      - {name: keep-14, args: --lines 6 --answer 14, seed: 15}
      - {name: keep-15, args: --lines 6 --answer 15, seed: 16}

  # Row numbers far above N and M.
  - name: sparse
    generate:
      - {name: two-lines, args: --lines 2 --rungs 3}
      - {name: three-lines, args: --lines 3 --rungs 4 --answer 2, seed: 2}
      - {name: five-lines, args: --lines 5 --rungs 5 --answer 3, seed: 3}
      - {name: eight-lines, args: --lines 8 --rungs 7 --answer 5, seed: 4}
      - {name: nine-lines, args: --lines 9 --rungs 10 --answer 4, seed: 5}
      - {name: ten-lines, args: --lines 10 --rungs 11 --answer 11, seed: 6}
      - {name: eleven-lines, args: --rungs 13 --answer 7, seed: 7}

  # Tangles on the last few lines, where a bound or a two-digit number can go wrong.
  - name: right-side
    generate:
      - {name: last-gap, args: --from 10}
      - {name: three-lines, args: --from 9 --answer 3}
      - {name: four-lines-0, args: --from 8 --answer 0}
      - {name: four-lines-0-again, args: --from 8 --answer 0, seed: 10}
      - {name: four-lines-6, args: --from 8 --answer 6, seed: 2}
      - {name: five-lines-1, args: --from 7 --answer 1}
      - {name: five-lines-10, args: --from 7 --answer 10, seed: 2}
      - {name: six-lines-15, args: --from 6 --answer 15}
      - {name: of-six-lines, args: --lines 6 --from 3 --answer 0, seed: 10}
      - {name: of-nine-lines, args: --lines 9 --from 6 --answer 0, seed: 10}
      - {name: of-ten-lines, args: --lines 10 --from 7 --answer 5}

  - name: dense
    generate:
      - {name: three-rows, args: --lines 10 --rows 3}
      - {name: three-rows-widest, args: --lines 11 --rows 3, count: 2}
      - {name: five-rows, args: --lines 7 --rows 5, count: 2}

  # Every answer again, on 11 lines with 14 or 15 rungs.
  - name: large
    generate:
      - {name: keep-0, args: --answer 0, seed: 1}
      - {name: keep-1, args: --answer 1, seed: 2}
      - {name: keep-2, args: --answer 2, seed: 3}
      - {name: keep-3, args: --answer 3, seed: 4}
      - {name: keep-4, args: --answer 4, seed: 5}
      - {name: keep-5, args: --answer 5, seed: 6}
      - {name: keep-6, args: --answer 6, seed: 7}
      - {name: keep-7, args: --answer 7, seed: 8}
      - {name: keep-8, args: --answer 8, seed: 9}
      - {name: keep-9, args: --answer 9, seed: 10}
      - {name: keep-10, args: --answer 10, seed: 11}
      - {name: keep-11, args: --answer 11, seed: 12}
      - {name: keep-12, args: --answer 12, seed: 13}
      - {name: keep-13, args: --answer 13, seed: 14}
      - {name: keep-14, args: --answer 14, seed: 15}
      - {name: keep-15, args: --answer 15, seed: 16}
      - {name: top-down, args: --lines 9 --answer 7 --order top-down}
      - {name: bottom-up, args: --lines 10 --answer 9 --order bottom-up}
      - {name: by-gap, args: --answer 9 --order by-gap, seed: 20, count: 2}
      - {name: random, args: --lines 11 --rungs 15, seed: 100, count: 6}
