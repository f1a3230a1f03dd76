#include "judge/web/highlight.h"

#include <fmt/format.h>

#include <algorithm>

#include "base/strings.h"
#include "judge/support/text/utf8.h"
#include "judge/web/http.h"

namespace judge::web {
namespace {

std::string escape(std::string_view bytes) {
  return text::html_escaped(text::printable_lines(bytes));
}

/// Returns the start of the line that is `count` lines before the line containing `position`.
std::size_t lines_back(std::string_view text, std::size_t position, std::size_t count) {
  for (; position > 0; --position) {
    if (text[position - 1] == '\n' && count-- == 0) break;
  }
  return position;
}

std::size_t lines_forward(std::string_view text, std::size_t position, std::size_t count) {
  while (position < text.size() && count > 0) count -= text[position++] == '\n' ? 1U : 0U;
  return position;
}

}  // namespace

std::string numbered(std::string_view source) {
  constexpr std::string_view kLine = R"(<span class="line">)";
  if (source.ends_with('\n')) source.remove_suffix(1);
  return fmt::format("{}{}</span>", kLine,
                     base::replace_all(escape(source), "\n", fmt::format("</span>\n{}", kLine)));
}

std::string marked(const Excerpt& excerpt, std::size_t max_lines) {
  const std::string_view text = excerpt.text;
  const std::size_t mark = std::min(excerpt.mark.value_or(0), text.size());
  const std::size_t start = lines_back(text, mark, max_lines / 2);
  const std::size_t end = lines_forward(text, start, max_lines);
  std::string html = start > 0 || excerpt.offset > 0 ? "…\n" : "";
  if (excerpt.mark) {
    const std::size_t word =
        mark == 0 ? 0 : std::max(start, text.find_last_of(base::kBlanks, mark - 1) + 1);
    const std::size_t after = std::min(text.find_first_of(base::kBlanks, mark), end);
    html += fmt::format("{}<mark>{}</mark>{}", escape(text.substr(start, word - start)),
                        escape(text.substr(word, after - word)),
                        escape(text.substr(after, end - after)));
  } else {
    html += escape(text.substr(start, end - start));
  }
  return end < text.size() || !excerpt.reaches_end ? html + "…" : html;
}

}  // namespace judge::web
