#include "judge/disk/content.h"

#include "judge/text/decode.h"

namespace judge::disk {
namespace {

using base::Fd;

bool is_clean(const TextSource& source) {
  Cursor cursor(source);
  if (cursor.ahead().starts_with(text::kByteOrderMark) || text::is_utf16(cursor.ahead()))
    return false;
  char last = '\n';
  for (; !cursor.ahead().empty(); cursor.advance(cursor.ahead().size())) {
    if (cursor.ahead().find('\r') != std::string_view::npos) return false;
    last = cursor.ahead().back();
  }
  return last == '\n';
}

Fd cleaned(const Fd& file) {
  Fd clean = Fd::in_memory("cleaned");
  char last = '\n';
  const auto append = [&](const std::string& piece) {
    clean.write(piece);
    if (!piece.empty()) last = piece.back();
  };
  const TextSource source = source_of(file);
  if (Cursor cursor(source); text::is_utf16(cursor.ahead())) {
    append(text::decoded(file.reopen().read(file.size())));
  } else {
    if (cursor.ahead().starts_with(text::kByteOrderMark))
      cursor.advance(text::kByteOrderMark.size());
    for (text::LineBreaks breaks; !cursor.ahead().empty(); cursor.advance(cursor.ahead().size())) {
      append(breaks.unify(cursor.ahead()));
    }
  }
  if (last != '\n') clean.write("\n");
  return clean;
}

Fd open_stored(const Content& content) {
  if (const auto* path = std::get_if<fs::path>(&content))
    return Fd::open(*path, O_RDONLY | O_NONBLOCK);
  Fd file = Fd::in_memory("inline");
  file.write(std::get<std::string>(content));
  return file;
}

}  // namespace

Bytes size_of(const Content& content) {
  const auto* path = std::get_if<fs::path>(&content);
  return Bytes(path ? fs::file_size(*path) : std::get<std::string>(content).size());
}

Fd open_content(const Content& content, const Problem& problem) {
  return as_test_data(open_stored(content), problem);
}

Fd as_test_data(Fd file, const Problem& problem) {
  return problem.keeps_raw_bytes || is_clean(source_of(file)) ? std::move(file) : cleaned(file);
}

TextSource source_of(const Fd& file) {
  return [&file](Bytes offset, std::span<char> buffer) { return file.read_at(offset, buffer); };
}

}  // namespace judge::disk
