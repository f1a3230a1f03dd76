#pragma once

#include <string_view>

namespace judge {

/// Whether the message of a CE is the compiler's, and not the judge's. A compiler's message quotes
/// the user's source, so it is never translated.
inline bool is_from_compiler(std::string_view message) {
  return !message.starts_with("the compiler ") && !message.starts_with("the source is over ") &&
         !message.starts_with("no class has ");
}

}  // namespace judge
