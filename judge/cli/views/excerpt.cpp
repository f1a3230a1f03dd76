#include "judge/cli/views/excerpt.h"

#include <algorithm>
#include <vector>

#include "base/strings.h"
#include "judge/cli/localization.h"
#include "judge/support/text/utf8.h"

namespace judge::cli {
namespace {

constexpr std::string_view kEllipsis = "...";

struct Line {
  std::string_view text;
  std::optional<std::size_t> mark;
};

/// Splits an excerpt into lines. If the mark follows the last line break, an empty line is added
/// for it.
std::vector<Line> lines_of(const Excerpt& excerpt) {
  std::vector<Line> lines;
  const std::string_view text = excerpt.text;
  for (std::size_t start = 0; start < text.size() || excerpt.mark == start;) {
    const std::size_t end = std::min(text.find('\n', start), text.size());
    Line& line = lines.emplace_back(Line{text.substr(start, end - start)});
    if (excerpt.mark && *excerpt.mark >= start && *excerpt.mark <= end)
      line.mark = *excerpt.mark - start;
    start = end + 1;
  }
  return lines;
}

std::string visible(std::string_view bytes) {
  return text::printable(base::replace_all(bytes, "\t", "    "));
}

std::string cut_to(const std::string& text, std::size_t columns) {
  if (text::width(text) <= columns) return text;
  return std::string(text::fit(text, columns - kEllipsis.size())).append(kEllipsis);
}

void print_line(const Stream& stream, const std::string& number, const Line& line,
                std::size_t columns_left) {
  const std::size_t mark = line.mark.value_or(0);
  // Drop text from the left until the mark is visible.
  std::string before = visible(line.text.substr(0, mark));
  if (const std::size_t width = text::width(before); width > columns_left * 2 / 3) {
    before.replace(0, text::fit(before, width - columns_left / 2).size(), kEllipsis);
  }
  const std::string after =
      cut_to(visible(line.text.substr(mark, 4 * columns_left)), columns_left - text::width(before));
  stream.line({{number + " | ", Style::Faint}, before, after});
  if (!line.mark) return;
  stream.line({{std::string(number.size(), ' ') + " | ", Style::Faint},
               std::string(text::width(before), ' '),
               {"^", Style::Bad}});
}

}  // namespace

void print_excerpt(const Stream& stream, std::string_view heading, const Excerpt& excerpt,
                   std::size_t max_lines, Keep keep) {
  if (excerpt.text.empty()) {
    stream.line({{heading, Style::Bold}, {localized(" (empty)"), Style::Faint}});
    return;
  }
  const std::vector<Line> lines = lines_of(excerpt);
  const std::size_t count = std::min(max_lines, lines.size());
  std::size_t first = keep == Keep::End ? lines.size() - count : 0;
  const auto marked =
      std::ranges::find_if(lines, [](const Line& it) { return it.mark.has_value(); });
  if (marked != lines.end()) {
    const auto index = static_cast<std::size_t>(marked - lines.begin());
    first = std::min(index - std::min(index, count / 2), lines.size() - count);
  }

  const bool has_more = first + count < lines.size() || !excerpt.reaches_end;
  stream.line({{heading, Style::Bold},
               {has_more || first > 0 ? localized(" (in part)") : "", Style::Faint}});
  const std::size_t gutter = std::to_string(excerpt.first_line + first + count).size() + 2;
  const std::size_t columns_left =
      max_lines == kAllLines ? kAllLines : std::max<std::size_t>(stream.columns(), 40) - gutter - 4;
  for (std::size_t index = first; index < first + count; ++index) {
    print_line(stream, fmt::format("{:>{}}", excerpt.first_line + index, gutter), lines[index],
               columns_left);
  }
}

}  // namespace judge::cli
