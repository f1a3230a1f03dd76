#pragma once

#include <string>
#include <string_view>

// The one place where text comes in, however it was saved.
namespace judge::text {

/// Whether a file that starts like this is UTF-16: by its byte-order mark, or by where its zeros
/// are.
bool is_utf16(std::string_view start);

/// UTF-8 without a byte-order mark, and with LF for every line break. It takes UTF-16 and CP949
/// too; bytes that make sense in none of them stay as they are.
std::string decoded(std::string_view bytes);

/// Turns CRLF and CR into LF, in text that arrives in pieces.
class LineBreaks {
 public:
  std::string unify(std::string_view piece);

 private:
  bool is_after_cr_ = false;
};

constexpr std::string_view kByteOrderMark = "\xEF\xBB\xBF";

}  // namespace judge::text
