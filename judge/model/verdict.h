#pragma once

#include <cstdint>
#include <string_view>

namespace judge {

enum class Verdict : std::uint8_t { AC, WA, TLE, MLE, OLE, RTE, CE, JE };

/// "WA"
std::string_view id_of(Verdict verdict);
/// "Wrong answer"
std::string_view title_of(Verdict verdict);
/// Takes an id in either case. Throws InputError for anything else.
Verdict parse_verdict(std::string_view id);

}  // namespace judge
