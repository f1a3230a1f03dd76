#pragma once

#include <fmt/format.h>

#include <string>
#include <string_view>

#include "judge/support/text/catalogue.h"
#include "judge/support/text/names.h"

namespace judge::cli {

/// The language of the user's locale, such as "ko" for ko_KR.UTF-8.
const std::string& users_language();

/// Formats the terminal's own text in that language. The catalogue lists each `english`.
template <typename... Args>
std::string localized(std::string_view english, const Args&... args) {
  return fmt::format(fmt::runtime(text::terminal_format(english, users_language())), args...);
}

/// The same for a label, padded so that the values after it line up.
std::string label(std::string_view english, std::size_t columns = 8);

/// Such as "2 tests".
inline std::string counted(std::size_t count, std::string_view noun) {
  return text::translated_phrase(text::counted(count, noun), users_language());
}

/// Translates a message that another layer has made.
inline std::string translated(std::string_view message) {
  return text::translated(message, users_language());
}

}  // namespace judge::cli
