#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "judge/grading/site.h"
#include "judge/model/problem.h"

namespace judge {

struct Picture {
  enum class Format : std::uint8_t { Text, Svg };

  static constexpr Bytes kLargestInput = base::kib(64);
  static constexpr Bytes kLargest = base::mib(4);

  Format format = Format::Text;
  /// As untrusted as any program's output.
  std::string text;
};

/// What the problem's visualizer makes of an input, which may be in another format than `wanted`.
/// Empty if there is none, it draws nothing, or the input is too large. Throws JudgeError if it
/// fails.
std::optional<Picture> draw(Site& site, const Problem& problem, const Content& input,
                            Picture::Format wanted);

}  // namespace judge
