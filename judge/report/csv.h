#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "judge/text/decode.h"

namespace judge {

/// Excel takes a file without this for the system's legacy encoding, and garbles Korean.
constexpr std::string_view kCsvStart = text::kByteOrderMark;

/// One record. A cell that a spreadsheet would run as a formula gets an apostrophe in front.
std::string csv_row(const std::vector<std::string>& cells);

}  // namespace judge
