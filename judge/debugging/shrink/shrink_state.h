#pragma once

#include <cstdint>
#include <string>
#include <unordered_map>
#include <utility>

#include "judge/debugging/shrink/counts.h"
#include "judge/debugging/shrink/shrink.h"

// The shrinker's passes. Each tries one kind of simplification everywhere that it could apply.

namespace judge::shrink {

/// Holds the smallest failing input so far. Passes call `offer` to propose smaller ones.
class ShrinkState {
 public:
  struct OutOfTime {};
  enum class Outcome : std::uint8_t { Invalid, Rejected, Accepted };

  ShrinkState(const std::string& input, const ShrinkChecks& checks)
      : checks_(checks), original_(input), text_(input), lines_(parse(input)) {}

  const std::string& original() const { return original_; }
  const std::string& text() const { return text_; }
  /// The referenced lines change whenever a candidate is accepted.
  const Lines& lines() const { return lines_; }

  /// Makes the passes start from other lines. What they offer must still be smaller than `text`.
  void set_working_lines(Lines lines) { lines_ = std::move(lines); }

  /// This and `offer` may throw OutOfTime.
  Outcome try_candidate(const Lines& candidate);
  /// Returns whether the candidate was accepted.
  bool offer(const Lines& candidate) { return try_candidate(candidate) == Outcome::Accepted; }
  /// Tries each guess in turn, decreasing its counts by `dropped`, until the candidate is valid.
  bool offer(const Lines& candidate, const std::vector<Counts>& guesses, std::size_t dropped);

 private:
  const ShrinkChecks& checks_;
  const std::string& original_;
  std::string text_;
  Lines lines_;
  /// Keyed by the candidate's hash. A collision only causes one candidate to be skipped.
  std::unordered_map<std::size_t, Outcome> rejected_;
};

/// Removes whole cases, if the first line is a single number that may be a case count.
void drop_cases(ShrinkState& state);
/// In a list of edges, removes those that close cycles, and merges vertices into their parents in a
/// spanning tree. A connected graph stays connected, and a tree stays a tree.
void contract_graph(ShrinkState& state);
/// Removes vertices from a list of parents, and attaches their children further up.
void drop_from_parents(ShrinkState& state);
/// Removes values from permutations, in rows or in a column, and renumbers the rest.
void drop_from_permutations(ShrinkState& state);
void drop_lines(ShrinkState& state);
/// Removes words from one line, or columns of words from a block of lines.
void drop_words(ShrinkState& state);
/// Removes letters from one word, or columns from a grid of letters.
void drop_letters(ShrinkState& state);
/// Removes a numbered item, such as a vertex, with the lines that use it, and renumbers the rest.
void drop_labels(ShrinkState& state);
/// Raises the large numbers while it removes others, since an overflow then needs fewer of them.
void raise_and_drop(ShrinkState& state);
void drop_two_lines(ShrinkState& state);
void drop_three_lines(ShrinkState& state);
/// Removes a line and compensates by changing another number by one.
void drop_line_and_adjust(ShrinkState& state);

/// Replaces the numbers of a line by their ranks, which keeps a sorted or distinct list so.
void lower_to_ranks(ShrinkState& state);
void lower_numbers(ShrinkState& state);
void lower_letters(ShrinkState& state);

}  // namespace judge::shrink
