#pragma once

#include <cstddef>
#include <string_view>

#include "judge/cli/terminal.h"
#include "judge/model/excerpt.h"

namespace judge::cli {

/// Which lines to show of an excerpt that has no mark.
enum class Keep : std::uint8_t { Start, End };

/// As `most_lines`: every line, uncut.
constexpr std::size_t kEverything = 1 << 20;

/// At most `most_lines` numbered lines under a heading, cut to the terminal's width, with a caret
/// beneath the mark.
void print_excerpt(const Stream& stream, std::string_view heading, const Excerpt& excerpt,
                   std::size_t most_lines, Keep keep = Keep::Start);

}  // namespace judge::cli
