#include "judge/program/source.h"

#include "base/strings.h"
#include "judge/disk/files.h"
#include "judge/model/error.h"
#include "judge/text/decode.h"
#include "judge/text/names.h"
#include "judge/text/utf8.h"

namespace judge {
namespace {

const Language& language_of(const fs::path& path, const Languages& languages) {
  if (const Language* language = languages.of_file(path)) return *language;
  std::vector<std::string> ids;
  for (const Language& language : languages.all()) ids.push_back(language.id);
  throw InputError("cannot tell the language of {} from its name; add --lang with one of {}",
                   path == "-" ? "standard input" : disk::shown(path), text::joined(ids, ", "));
}

/// Removes the comment that `text` starts with, if it is one that surely ends where it seems to.
bool skip_comment(std::string_view& text) {
  const bool is_block = text.starts_with("/*");
  if (!is_block && !text.starts_with("//")) return false;
  const auto end = is_block ? text.find("*/", 2) : text.find('\n');
  if (end == std::string_view::npos) return false;
  // A backslash or its trigraph can join two lines.
  const std::string_view comment = text.substr(0, end + 1);
  if (comment.find("?\?/") != std::string_view::npos) return false;
  for (const std::string& line : base::split(comment, "\n")) {
    if (base::trim(line).ends_with('\\')) return false;
  }
  text.remove_prefix(end + (is_block ? 2 : 1));
  return true;
}

}  // namespace

Source read_source(const fs::path& path, const Languages& languages,
                   const std::optional<std::string>& language_id) {
  Source source;
  if (language_id) source.language = &languages.named(*language_id);
  source.file_name = path == "-" ? "stdin" : text::composed(path.filename().string());
  source.bytes = disk::read_users_file(path, "source", Source::kLargest);

  const std::string text = text_of(source);
  if (base::trim(text).empty()) {
    throw InputError("the source {} is empty; save your program in it first", source.file_name);
  }
  if (text.find('\0') != std::string::npos) {
    throw InputError("{} is a binary file; submit the source code, not a program or an archive",
                     source.file_name);
  }
  if (!language_id) source.language = &language_of(path, languages);
  return source;
}

std::string text_of(const Source& source) {
  return text::decoded(source.bytes);
}

bool starts_with_line(std::string_view text, std::string_view line) {
  do {
    text = base::trim(text);
  } while (skip_comment(text));
  const auto squeezed = [](std::string_view words) { return text::joined(base::split(words), ""); };
  const std::string_view first = text.substr(0, text.find('\n'));
  // The last word must be there as it is: "< bits/stdc++.h >" names another header.
  return squeezed(first).starts_with(squeezed(line)) &&
         first.find(line.substr(line.rfind(' ') + 1)) != std::string_view::npos;
}

}  // namespace judge
