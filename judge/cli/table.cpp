#include "judge/cli/table.h"

#include <algorithm>

#include "judge/cli/localization.h"
#include "judge/support/text/utf8.h"

namespace judge::cli {

Table::Table(const Stream& stream, const std::vector<std::string>& headings)
    : stream_(stream), widths_(headings.size()) {
  std::vector<Span> cells;
  for (const std::string& heading : headings) {
    is_right_aligned_.push_back(heading.starts_with('>'));
    const std::string english = heading.substr(is_right_aligned_.back() ? 1 : 0);
    cells.emplace_back(english.starts_with('\'') ? std::string_view(english).substr(1)
                                                 : text::terminal_format(english, users_language()),
                       Style::Faint);
  }
  if (!std::ranges::all_of(cells, [](const Span& cell) { return cell.text.empty(); })) add(cells);
  has_rows_ = false;
}

void Table::reserve_widths(const std::vector<Span>& cells) {
  for (std::size_t column = 0; column < cells.size(); ++column)
    widths_.at(column) = std::max(widths_.at(column), text::width(cells[column].text));
}

void Table::add(std::vector<Span> cells) {
  constexpr std::size_t kBatch = 2000;
  while (!cells.empty() && cells.back().text.empty()) cells.pop_back();
  reserve_widths(cells);
  has_rows_ = true;
  rows_.push_back(std::move(cells));
  if (rows_.size() == kBatch) print();
}

void Table::print() {
  for (const std::vector<Span>& cells : rows_) {
    std::string line;
    for (std::size_t column = 0; column < cells.size(); ++column) {
      const std::string padding(widths_[column] - text::width(cells[column].text), ' ');
      if (is_right_aligned_[column]) line += padding;
      line += stream_.styled(cells[column]);
      if (column + 1 < cells.size()) line += (is_right_aligned_[column] ? "" : padding) + "  ";
    }
    stream_.write(line + '\n');
  }
  rows_.clear();
}

}  // namespace judge::cli
