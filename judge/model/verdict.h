#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace judge {

enum class Verdict : std::uint8_t { AC, WA, TLE, MLE, OLE, RTE, CE, JE };

inline constexpr std::array kVerdicts = {Verdict::AC,  Verdict::WA,  Verdict::TLE, Verdict::MLE,
                                         Verdict::OLE, Verdict::RTE, Verdict::CE,  Verdict::JE};

/// "WA"
std::string_view id_of(Verdict verdict);
/// "Wrong answer"
std::string_view title_of(Verdict verdict);
/// Takes an id in either case. Throws InputError for anything else.
Verdict parse_verdict(std::string_view id);

}  // namespace judge
