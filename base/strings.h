#pragma once

#include <charconv>
#include <concepts>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace base {

constexpr std::string_view kBlanks = " \t\n\r\f\v";

constexpr bool is_digit(char c) {
  return c >= '0' && c <= '9';
}

/// A to Z in either case, whatever the locale.
constexpr bool is_letter(char c) {
  return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
}

bool has_digit(std::string_view text);
std::string_view leading_digits(std::string_view text);

std::string_view trim(std::string_view text);

/// The empty ones too, without their line breaks. The last need not have one.
std::vector<std::string_view> lines_of(std::string_view text);

/// The non-empty pieces of `text` between any of the characters in `separators`.
std::vector<std::string> split(std::string_view text, std::string_view separators = kBlanks);

/// Whether `word` is one of the `words`, which blanks separate.
bool is_among(std::string_view word, std::string_view words);

std::string replace_all(std::string_view text, std::string_view from, std::string_view to);

/// With A to Z in lower case, whatever the locale.
std::string lower_ascii(std::string_view text);

/// The number that the whole of `text` spells, if it does.
template <typename Number>
std::optional<Number> parse_number(std::string_view text) {
  Number value{};
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
  if (error != std::errc() || end != text.data() + text.size()) return std::nullopt;
  return value;
}

}  // namespace base
