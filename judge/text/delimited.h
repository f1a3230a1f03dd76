#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace judge::text {

using Records = std::vector<std::vector<std::string>>;

/// Reads a table as spreadsheets save it: with commas, semicolons or tabs, whichever it has, and
/// with quotes. `text` is decoded. Cells lose the blanks around them.
Records read_delimited(std::string_view text);

}  // namespace judge::text
