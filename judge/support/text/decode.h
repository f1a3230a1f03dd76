#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "judge/support/text/scanner.h"

// Converts text from the encodings that users save files in (UTF-8, UTF-16, CP949) to UTF-8.
namespace judge::text {

/// Whether a file that begins with `start` is UTF-16, going by its byte-order mark or zero bytes.
bool is_utf16(std::string_view start);

/// Whether `bytes` is valid UTF-8, and not CP949 that is valid by chance, such as "홀" and "짝".
bool is_likely_utf8(std::string_view bytes);

/// Whether `name` is an encoding that iconv knows.
bool is_encoding(const std::string& name);

/// Converts a text file to UTF-8 with LF line breaks and no byte-order mark. Bytes that are not
/// valid in any of the three encodings are left unchanged.
std::string decoded(std::string_view bytes);

/// Like `decoded`, but obeys `encoding` if it is not empty, and else a "coding:" comment.
std::string decoded_as(std::string_view bytes, const std::string& encoding);

/// Like `decoded`, for source code. An empty `encoding` means that it is detected. Undecodable
/// bytes in comments become "?", because many compilers reject them even there.
std::string decoded_source(std::string_view bytes, const std::vector<CommentSyntax>& comments,
                           const std::string& encoding);

/// Converts a file name to UTF-8 in NFC. Korean Windows writes names in CP949, and macOS in NFD.
std::string decoded_name(std::string_view bytes);

/// Removes the whitespace at the end of each line, and the empty lines at the end of the text.
std::string without_trailing_blanks(std::string_view text);

/// Converts CRLF and CR to LF in text that is read in chunks, even if a CRLF spans two chunks.
class NewlineNormalizer {
 public:
  std::string unify(std::string_view piece);

 private:
  bool is_after_cr_ = false;
};

constexpr std::string_view kByteOrderMark = "\xEF\xBB\xBF";

/// Throws InputError if `text` is not Base64.
std::string from_base64(std::string_view text);

}  // namespace judge::text
