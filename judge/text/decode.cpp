#include "judge/text/decode.h"

#include <iconv.h>

#include <cstdint>
#include <optional>
#include <utility>

#include "judge/text/utf8.h"

namespace judge::text {
namespace {

/// Empty unless all of `bytes` is valid in that encoding.
std::optional<std::string> converted(std::string_view bytes, const char* encoding) {
  iconv_t converter = iconv_open("UTF-8", encoding);
  if (reinterpret_cast<std::intptr_t>(converter) == -1) return std::nullopt;
  std::string text(2 * bytes.size(), '\0');  // Two bytes become at most three.
  char* in = const_cast<char*>(bytes.data());
  char* out = text.data();
  std::size_t in_left = bytes.size();
  std::size_t out_left = text.size();
  iconv(converter, &in, &in_left, &out, &out_left);
  iconv_close(converter);
  if (in_left > 0) return std::nullopt;
  text.resize(text.size() - out_left);
  return text;
}

/// Null if it is not UTF-16. Without a mark, its first two characters must be ASCII.
const char* utf16_flavour(std::string_view start) {
  if (start.starts_with("\xFF\xFE")) return "UTF-16LE";
  if (start.starts_with("\xFE\xFF")) return "UTF-16BE";
  const auto is_ascii_at = [&](std::size_t low, std::size_t high) {
    return start[high] == '\0' && start[low] >= '\t' && start[low] <= '~';
  };
  if (start.size() < 4) return nullptr;
  if (is_ascii_at(0, 1) && is_ascii_at(2, 3)) return "UTF-16LE";
  return is_ascii_at(1, 0) && is_ascii_at(3, 2) ? "UTF-16BE" : nullptr;
}

}  // namespace

bool is_utf16(std::string_view start) {
  return utf16_flavour(start) != nullptr;
}

std::string decoded(std::string_view bytes) {
  std::optional<std::string> text;
  if (const char* flavour = utf16_flavour(bytes)) {
    text = converted(bytes, flavour);
  } else if (!bytes.starts_with(kByteOrderMark) && !is_utf8(bytes)) {
    text = converted(bytes, "CP949");
  }
  if (text) bytes = *text;
  if (bytes.starts_with(kByteOrderMark)) bytes.remove_prefix(kByteOrderMark.size());
  return LineBreaks().unify(bytes);
}

std::string LineBreaks::unify(std::string_view piece) {
  std::string text;
  text.reserve(piece.size());
  for (const char c : piece) {
    const bool ends_crlf = std::exchange(is_after_cr_, c == '\r') && c == '\n';
    if (!ends_crlf) text += c == '\r' ? '\n' : c;
  }
  return text;
}

}  // namespace judge::text
