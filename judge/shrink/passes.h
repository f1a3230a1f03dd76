#pragma once

#include "judge/shrink/shrinking.h"

// Each pass offers one kind of change, at every place where it could apply.
namespace judge::shrink {

/// Where the first line is one number, it may count cases of several lines each.
void drop_cases(Shrinking& shrinking);
void drop_lines(Shrinking& shrinking);
/// From one line, or as columns from a block of lines.
void drop_words(Shrinking& shrinking);
/// From one word, or as columns from a grid.
void drop_letters(Shrinking& shrinking);
/// A vertex of a graph, say: the lines that mention it go, and later ones are renumbered.
void drop_labels(Shrinking& shrinking);
void drop_two_lines(Shrinking& shrinking);
void drop_three_lines(Shrinking& shrinking);
/// Makes up for a dropped line by changing another number by one.
void drop_line_and_nudge(Shrinking& shrinking);

void lower_numbers(Shrinking& shrinking);
void lower_letters(Shrinking& shrinking);

}  // namespace judge::shrink
