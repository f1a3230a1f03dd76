#include <algorithm>
#include <numeric>
#include <ranges>
#include <span>

#include "judge/debugging/shrink/shrink_state.h"
#include "judge/support/text/names.h"

namespace judge::shrink {
namespace {

void drop_known_cases(ShrinkState& state, std::vector<Span> cases) {
  const auto case_count = [&] { return cases.size(); };
  for_each_range(0, case_count, [&](Span some) {
    const std::size_t first_row = cases[some.first].first;
    const Span rows = {first_row, cases[some.end() - 1].end() - first_row};
    if (!state.offer(without(state.lines(), rows), {{Position()}}, some.count)) return;
    cases = without(cases, some);
    for (Span& later : std::span(cases).subspan(some.first)) later.first -= rows.count;
  });
}

/// `places` must be in ascending order.
bool drop_these_lines(ShrinkState& state, Lines lines, const std::vector<std::size_t>& places) {
  const auto guesses = counts_of_lines(state.lines(), places.front());
  for (const std::size_t place : places | std::views::reverse)
    lines = without(std::move(lines), {place, 1});
  return state.offer(lines, guesses, places.size());
}

/// Offers a candidate that lacks `columns`. If that is rejected and the block is a square matrix,
/// offers it again without the matching rows.
void offer_without_columns(ShrinkState& state, const Lines& candidate,
                           const std::vector<Counts>& guesses, Span& rows, Span columns,
                           bool is_square) {
  if (state.offer(candidate, guesses, columns.count) || !is_square) return;
  const Lines smaller = without(candidate, {rows.first + columns.first, columns.count});
  if (state.offer(smaller, guesses, columns.count)) rows.count -= columns.count;
}

/// Removes columns of words from `rows`, which are equally long.
void drop_columns(ShrinkState& state, Span rows, std::size_t first) {
  const Lines& lines = state.lines();
  const auto row_size = [&] { return lines[rows.first].size(); };
  for_each_range(first, row_size, [&](Span columns) {
    const std::size_t width = row_size() - first;
    const auto guesses = counts_of_items(lines, {rows.first, first}, width);
    Lines candidate = lines;
    for (std::size_t row = rows.first; row < rows.end(); ++row)
      candidate[row] = without(lines[row], columns);
    const bool is_square = first == 0 && rows.count == width && columns.count < width;
    offer_without_columns(state, candidate, guesses, rows, columns, is_square);
  });
}

/// Like `drop_columns`, but for the letters of one word in each of `rows`.
void drop_letter_columns(ShrinkState& state, Span rows, std::size_t word) {
  const Lines& lines = state.lines();
  const auto width = [&] { return letters_of(lines[rows.first][word]).size(); };
  for_each_range(0, width, [&](Span columns) {
    if (columns.count == width()) return;
    const auto guesses = counts_of_items(lines, {rows.first, word}, width());
    Lines candidate = lines;
    for (std::size_t row = rows.first; row < rows.end(); ++row)
      candidate[row][word] = text::joined(without(letters_of(lines[row][word]), columns), "");
    offer_without_columns(state, candidate, guesses, rows, columns, rows.count == width());
  });
}

}  // namespace

void drop_cases(ShrinkState& state) {
  constexpr std::size_t kMaxEnds = 4;
  const Lines& lines = state.lines();
  if (const std::vector<Span> cases = cases_in(lines); !cases.empty())
    return drop_known_cases(state, cases);
  // Otherwise a case may start at any line that is as wide as the first case's.
  for (std::size_t start = lines.size(); start-- > 1;) {
    const std::int64_t cases = lines[0].size() == 1 ? number_in(lines[0][0]).value_or(0) : 0;
    if (cases < 2 || cases > (std::ssize(lines) - 1) / 2) return;
    const auto opens_case = [&](std::size_t row) {
      return row == lines.size() || lines[row].size() == lines[1].size();
    };
    if (start >= lines.size() || !opens_case(start)) continue;
    for (std::size_t end = start + 2, tried = 0; end <= lines.size() && tried < kMaxEnds; ++end) {
      if (!opens_case(end)) continue;
      ++tried;
      const Lines alone = without(without(lines, {end, lines.size() - end}), {1, start - 1});
      if (state.offer(alone, {{Position()}}, static_cast<std::size_t>(cases - 1))) return;
      if (state.offer(without(lines, {start, end - start}), {{Position()}}, 1)) break;
    }
  }
}

void drop_lines(ShrinkState& state) {
  const Lines& lines = state.lines();
  const auto drop = [&](Span rows) {
    state.offer(without(lines, rows), counts_of_lines(lines, rows.first), rows.count);
  };
  std::vector<Span> cases = cases_in(lines);
  if (cases.size() < 2) cases = {{0, lines.size()}};
  for (const Span it : cases | std::views::reverse) {
    const std::size_t after = lines.size() - it.end();
    for_each_range(it.first, [&] { return lines.size() - after; }, drop);
  }
}

void drop_words(ShrinkState& state) {
  constexpr std::size_t kMaxSeparateArrays = 3;
  const Lines& lines = state.lines();
  for (std::size_t row = 0; row < lines.size(); ++row) {
    const Span block = block_around(lines, row);
    const bool counts_itself =
        !lines[row].empty() && number_in(lines[row][0]) == std::ssize(lines[row]) - 1;
    if (counts_itself) {
      drop_columns(state, {row, 1}, 1);
      continue;
    }
    // The header may happen to be as wide as the rows.
    if (row == block.first || (row == 1 && block.first == 0))
      drop_columns(state, {row, block.end() - row}, 0);
    if (block.count > kMaxSeparateArrays) continue;
    drop_columns(state, {row, 1}, 0);
  }
}

void drop_letters(ShrinkState& state) {
  const Lines& lines = state.lines();
  for (std::size_t row = 0; row < lines.size(); ++row) {
    for (std::size_t word = 0; word < lines[row].size(); ++word) {
      const std::size_t width = letters_of(lines[row][word]).size();
      if (width < 2) continue;
      // A number is treated as a string of digits only if another number gives its length.
      if (number_in(lines[row][word]) &&
          (lines[row].size() > 2 || counts_of_items(lines, {row, word}, width).size() == 1))
        continue;
      const auto is_alike = [&](std::size_t other) {
        return other < lines.size() && lines[other].size() == lines[row].size() &&
               letters_of(lines[other][word]).size() == width;
      };
      Span grid = {row, 1};
      while (!is_alike(row - 1) && is_alike(grid.end())) ++grid.count;
      if (grid.count > 1) drop_letter_columns(state, grid, word);
      drop_letter_columns(state, {row, 1}, word);
    }
  }
}

void raise_and_drop(ShrinkState& state) {
  constexpr std::int64_t kLarge = 1000;
  const auto size_at = [](const Lines& in, Position at) {
    return std::abs(number_in(in[at.line][at.word]).value_or(0));
  };
  std::int64_t limit = kLarge;  // The next power of ten is likely to be the problem's limit.
  for (const Lines original = parse(state.original()); const Position it : numbers_in(original)) {
    while (limit < size_at(original, it) && limit <= INT64_MAX / 10) limit *= 10;
  }
  Lines raised = state.lines();
  for (const Position it : numbers_in(raised)) {
    std::string& word = raised[it.line][it.word];
    if (size_at(raised, it) >= kLarge) word = std::to_string(word[0] == '-' ? -limit : limit);
  }
  if (raised == state.lines()) return;
  state.set_working_lines(raised);
  for (const auto pass : {contract_graph, drop_lines, drop_words}) pass(state);
  state.set_working_lines(parse(state.text()));
}

void drop_two_lines(ShrinkState& state) {
  constexpr std::size_t kMaxLines = 48;
  constexpr std::size_t kFarthestAmongMany = 4;
  const Lines& lines = state.lines();
  // Lines that cancel each other tend to be alike, so those are tried first.
  std::vector<std::size_t> order(lines.empty() ? 0 : lines.size() - 1);
  std::iota(order.begin(), order.end(), 1);
  std::ranges::stable_sort(
      order, {}, [&](std::size_t row) { return lines[row].empty() ? "" : lines[row].back(); });
  for (std::size_t gap = 1;
       gap < order.size() && (lines.size() <= kMaxLines || gap <= kFarthestAmongMany); ++gap) {
    for (std::size_t at = 0; at + gap < order.size(); ++at) {
      const auto [first, second] = std::minmax(order[at], order[at + gap]);
      if (drop_these_lines(state, lines, {first, second})) return;
    }
  }
}

void drop_three_lines(ShrinkState& state) {
  constexpr std::size_t kMaxLines = 12;
  const Lines& lines = state.lines();
  for (std::size_t third = 3; third < lines.size() && lines.size() <= kMaxLines; ++third) {
    for (std::size_t second = 2; second < third; ++second) {
      for (std::size_t first = 1; first < second; ++first) {
        if (drop_these_lines(state, lines, {first, second, third})) return;
      }
    }
  }
}

void drop_line_and_adjust(ShrinkState& state) {
  constexpr std::size_t kMaxNumbers = 24;
  const Lines& lines = state.lines();
  const std::vector<Position> numbers = numbers_in(lines);
  for (std::size_t dropped = 1; dropped < lines.size() && numbers.size() <= kMaxNumbers;
       ++dropped) {
    for (const auto [row, word] : numbers) {
      const std::int64_t value = number_in(lines[row][word]).value_or(0);
      if (row == dropped || value == INT64_MAX) continue;
      for (const std::int64_t adjusted : {value - 1, value + 1}) {
        Lines candidate = lines;
        candidate[row][word] = std::to_string(adjusted);
        if (drop_these_lines(state, candidate, {dropped})) return;
      }
    }
  }
}

}  // namespace judge::shrink
