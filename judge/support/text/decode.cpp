#include "judge/support/text/decode.h"

#include <iconv.h>
#include <sodium.h>

#include <algorithm>
#include <cerrno>
#include <memory>
#include <utility>

#include "base/strings.h"
#include "judge/support/error.h"
#include "judge/support/text/regex.h"
#include "judge/support/text/utf8.h"

namespace judge::text {
namespace {

using Converter = std::unique_ptr<void, int (*)(iconv_t)>;

/// Returns null if iconv does not know the encoding.
Converter open_converter(const std::string& encoding) {
  // These are the names that Java, Eclipse and Windows use for CP949.
  const bool is_cp949 =
      base::is_among(base::lower_ascii(encoding), "ms949 x-windows-949 windows-949 ks_c_5601-1987");
  iconv_t handle = iconv_open("UTF-8", is_cp949 ? "CP949" : encoding.c_str());
  return {reinterpret_cast<std::intptr_t>(handle) == -1 ? nullptr : handle, iconv_close};
}

/// Converts to UTF-8. Each invalid code unit becomes the byte 0xFF, which is invalid in UTF-8 too.
std::string convert(std::string_view bytes, const std::string& encoding, std::size_t unit = 1) {
  const Converter converter = open_converter(encoding);
  std::string text;
  std::string buffer(4096, '\0');
  while (!bytes.empty()) {
    char* in = const_cast<char*>(bytes.data());
    char* out = buffer.data();
    std::size_t in_left = bytes.size();
    std::size_t out_left = buffer.size();
    const bool is_full = converter &&
                         iconv(converter.get(), &in, &in_left, &out, &out_left) == SIZE_MAX &&
                         errno == E2BIG;
    const bool is_invalid = in_left > 0 && !is_full;
    text.append(buffer.data(), out).append(is_invalid ? "\xFF" : "");
    bytes.remove_prefix(std::min(bytes.size() - in_left + (is_invalid ? unit : 0), bytes.size()));
  }
  return text;
}

/// Returns `bytes` in UTF-8 if they are all valid in `encoding`, and `fallback` if they are not.
std::string convert_or(std::string_view bytes, const char* encoding, std::string_view fallback) {
  const std::string text = convert(bytes, encoding);
  return text.find('\xFF') == std::string::npos ? text : std::string(fallback);
}

/// Returns null unless `start` is a UTF-16 byte-order mark, or two ASCII characters in UTF-16.
const char* utf16_encoding(std::string_view start) {
  const auto is_ascii = [&](std::size_t at) {
    return start.size() >= 4 && start[at ^ 1] == '\0' && start[at] >= '\t' && start[at] <= '~';
  };
  if (start.starts_with("\xFF\xFE") || (is_ascii(0) && is_ascii(2))) return "UTF-16LE";
  return start.starts_with("\xFE\xFF") || (is_ascii(1) && is_ascii(3)) ? "UTF-16BE" : nullptr;
}

std::string normalize(std::string_view text) {
  return NewlineNormalizer().unify(
      text.substr(text.starts_with(kByteOrderMark) ? kByteOrderMark.size() : 0));
}

std::string rewrite_comments(std::string_view source, const std::vector<CommentSyntax>& comments,
                             const auto& rewrite) {
  std::string result;
  for (const Token& token : scan(source, comments))
    result += token.kind == Token::Kind::Comment ? rewrite(token.text) : std::string(token.text);
  return result;
}

std::string mask_non_ascii(std::string_view comment) {
  std::string result(comment);
  for (bool follows_non_ascii = false; char& c : result) {
    const bool is_non_ascii = (c & 0x80) != 0;
    // In Shift JIS and Big5, the second byte of a character can equal a backslash.
    if (is_non_ascii || (follows_non_ascii && c == '\\')) c = '?';
    follows_non_ascii = is_non_ascii;
  }
  return result;
}

/// Returns the encoding that a comment in the first two lines declares, as in Python and Ruby.
std::optional<std::string> declared_encoding(std::string_view bytes) {
  static const Regex kDeclaration(R"(^\s*#.*coding[:=]\s*([-_.[:alnum:]]+))");
  const auto match = kDeclaration.find(bytes.substr(0, bytes.find('\n', bytes.find('\n') + 1)));
  if (!match) return std::nullopt;
  // Python takes hyphens and underscores alike, and iconv has only some of the spellings.
  const std::string name = base::replace_all(base::lower_ascii(match->text), "_", "-");
  // iconv's Shift JIS would turn each backslash into a yen sign.
  if (base::is_among(name, "shift-jis shiftjis sjis s-jis")) return "CP932";
  // Windows saves these two as supersets, which have more characters.
  if (base::is_among(name, "euc-kr euckr ks-c-5601-1987")) return "CP949";
  if (name == "gb2312") return "GBK";
  return is_encoding(name) ? name : base::replace_all(name, "-", "");
}

/// CP949 and its like can be valid UTF-8 by chance, but hardly ever with three-byte characters.
bool has_long_character(std::string_view utf8) {
  return std::ranges::any_of(utf8, [](unsigned char c) { return c >= 0xE0; });
}

std::string source_in_utf8(std::string_view bytes, const std::vector<CommentSyntax>& comments,
                           const std::string& encoding) {
  // A byte-order mark overrides `encoding`, which may have been given for a whole class. The mark
  // of UTF-32 starts like that of UTF-16.
  if (is_utf16(bytes) && !bytes.starts_with(std::string_view("\xFF\xFE\0\0", 4)))
    return normalize(convert(bytes, utf16_encoding(bytes), 2));
  if (bytes.starts_with(kByteOrderMark)) return normalize(bytes);
  if (!encoding.empty()) return normalize(convert(bytes, encoding));
  // An editor that converts a file to UTF-8 leaves the declaration as it was.
  if (const auto declared = declared_encoding(bytes);
      declared && is_encoding(*declared) && !(is_utf8(bytes) && has_long_character(bytes))) {
    const std::string text = convert(bytes, *declared);
    if (text.find('\xFF') == std::string::npos) return normalize(text);
  }
  if (is_likely_utf8(bytes)) return normalize(bytes);
  // Comments may be pasted from a file in another encoding, so only the code decides.
  const std::string code = rewrite_comments(bytes, comments, mask_non_ascii);
  if (!is_utf8(code)) return normalize(convert_or(bytes, "CP949", decoded(code)));

  return normalize(has_long_character(code) ? bytes : convert_or(bytes, "CP949", bytes));
}

}  // namespace

bool is_utf16(std::string_view start) {
  return utf16_encoding(start) != nullptr;
}

bool is_likely_utf8(std::string_view bytes) {
  // The CP949 syllables that are also valid UTF-8 start with C2 to C8. Read as UTF-8, those from C6
  // on are letters that hardly anyone writes, and C2 A6 is the equally rare broken bar.
  const auto has = [&](const char* part) { return bytes.find(part) != std::string_view::npos; };
  const auto rules_out_cp949 = [](unsigned char c) { return c > 0xC8 || (c >= 0x80 && c < 0xA1); };
  return is_utf8(bytes) && (!(has("\xC6") || has("\xC7") || has("\xC8") || has("\xC2\xA6")) ||
                            std::ranges::any_of(bytes, rules_out_cp949));
}

bool is_encoding(const std::string& name) {
  // iconv takes an empty name for the locale's encoding, and a slash for the start of options.
  return !name.empty() && name.find('/') == std::string::npos && open_converter(name);
}

std::string decoded(std::string_view bytes) {
  if (is_utf16(bytes)) return normalize(convert_or(bytes, utf16_encoding(bytes), bytes));
  if (bytes.starts_with(kByteOrderMark) || is_likely_utf8(bytes)) return normalize(bytes);
  return normalize(convert_or(bytes, "CP949", bytes));
}

std::string decoded_as(std::string_view bytes, const std::string& encoding) {
  const bool is_named = !encoding.empty() || declared_encoding(bytes);
  return is_named ? source_in_utf8(bytes, {}, encoding) : decoded(bytes);
}

std::string decoded_source(std::string_view bytes, const std::vector<CommentSyntax>& comments,
                           const std::string& encoding) {
  std::string text = source_in_utf8(bytes, comments, encoding);
  if (text.ends_with('\x1A')) text.pop_back();  // The end-of-file marker of DOS.
  const auto repair = [](std::string_view comment) {
    return is_utf8(comment) ? std::string(comment) : mask_non_ascii(comment);
  };
  if (!is_utf8(text)) text = rewrite_comments(text, comments, repair);
  if (!is_utf8(text)) return text;
  // Python and Ruby obey a "coding:" comment in the first two lines, which names the old encoding.
  const std::size_t head = text.find('\n', text.find('\n') + 1);
  const auto disable = [](std::string_view comment) {
    return base::replace_all(base::replace_all(comment, "coding:", "coding "),
                             "coding=", "coding ");
  };
  return text.replace(0, head, rewrite_comments(text.substr(0, head), comments, disable));
}

std::string decoded_name(std::string_view bytes) {
  return is_likely_utf8(bytes) ? to_nfc(bytes) : convert_or(bytes, "CP949", as_valid_utf8(bytes));
}

std::string without_trailing_blanks(std::string_view text) {
  std::string result;
  result.reserve(text.size() + 1);
  for (const char c : text.substr(0, text.find_last_not_of(base::kBlanks) + 1)) {
    if (c == '\n') result.erase(result.find_last_not_of(" \t") + 1);
    result += c;
  }
  if (!result.empty()) result += '\n';
  return result;
}

std::string NewlineNormalizer::unify(std::string_view piece) {
  std::string text;
  text.reserve(piece.size());
  for (const char c : piece) {
    const bool ends_crlf = std::exchange(is_after_cr_, c == '\r') && c == '\n';
    if (!ends_crlf) text += c == '\r' ? '\n' : c;
  }
  return text;
}

std::string from_base64(std::string_view text) {
  std::string bytes(text.size(), '\0');
  std::size_t size = 0;
  if (sodium_base642bin(reinterpret_cast<unsigned char*>(bytes.data()), bytes.size(), text.data(),
                        text.size(), "\r\n", &size, nullptr, sodium_base64_VARIANT_ORIGINAL) != 0)
    throw InputError("a file's content is not Base64; encode it again");
  return bytes.substr(0, size);
}

}  // namespace judge::text
