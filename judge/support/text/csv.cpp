#include "judge/support/text/csv.h"

#include <algorithm>

#include "base/ranges.h"
#include "base/strings.h"
#include "judge/support/text/names.h"
#include "judge/support/text/utf8.h"

namespace judge::text {
namespace {

/// An opening quote that is never closed is just a character. So is one whose next quote, on a
/// later line, does not end a cell: that is a slip, which must not swallow the rows in between.
bool starts_quoted_cell(std::string_view text, char delimiter) {
  const std::size_t end = text.starts_with('"') ? text.find('"', 1) : std::string_view::npos;
  if (end == std::string_view::npos) return false;
  return text.substr(0, end).find('\n') == std::string_view::npos || end + 1 == text.size() ||
         base::contains(std::string{'"', ' ', '\r', '\n', delimiter}, text[end + 1]);
}

/// Removes one cell from the start of `text`, and stops at the delimiter or the line break.
std::string take_cell(std::string_view& text, char delimiter) {
  std::string cell;
  while (text.starts_with(' ')) text.remove_prefix(1);
  const bool is_quoted = starts_quoted_cell(text, delimiter);
  for (bool is_first = true;
       is_quoted && text.starts_with('"') && text.find('"', 1) != std::string_view::npos;
       is_first = false) {
    const std::size_t end = text.find('"', 1);
    if (!is_first) cell += '"';
    cell += text.substr(1, end - 1);
    text.remove_prefix(end + 1);
  }
  const std::size_t end = std::min(text.find_first_of(std::string{delimiter, '\n'}), text.size());
  cell += text.substr(0, end);
  text.remove_prefix(end);
  return std::string(base::trim(base::replace_all(cell, "\u00A0", " ")));
}

Records split_at(std::string_view text, char delimiter) {
  Records records;
  for (bool starts_record = true; !text.empty();) {
    if (starts_record) records.emplace_back();
    records.back().push_back(take_cell(text, delimiter));
    starts_record = !text.starts_with(delimiter);
    text.remove_prefix(std::min<std::size_t>(1, text.size()));
  }
  return records;
}

}  // namespace

Records read_delimited(std::string_view text) {
  if (text.starts_with("sep=") && text.size() > 5 && text[5] == '\n') {
    Records records = split_at(text.substr(6), text[4]);
    records.emplace(records.begin());  // This keeps the row numbers right.
    return records;
  }
  // Choose the delimiter that splits the most lines. A comma loses a tie, since names contain
  // commas.
  Records best;
  std::ptrdiff_t most = -1;
  for (const char delimiter : {'\t', ';', ','}) {
    Records records = split_at(text, delimiter);
    const std::ptrdiff_t count =
        std::ranges::count_if(records, [](const auto& cells) { return cells.size() > 1; });
    if (count <= most) continue;
    most = count;
    best = std::move(records);
  }
  return best;
}

std::string csv_row(const std::vector<std::string>& cells) {
  const auto escape = [](const std::string& cell) {
    std::string field = printable(cell);
    if (base::trim(field).find_first_of("=+-@") == 0) field.insert(0, 1, '\'');
    // Some spreadsheets split at semicolons.
    if (field.find_first_of(",;\"") == std::string::npos) return field;
    return '"' + base::replace_all(field, "\"", "\"\"") + '"';
  };
  return joined(base::map_to_vector(cells, escape), ",") + "\r\n";
}

std::string csv_for_import(const Records& records) {
  const auto quote = [](const std::string& cell) {
    const bool is_formula = base::trim(cell).find_first_of("=+-@") == 0 &&
                            cell.find_first_not_of("0123456789.,", 1) != std::string::npos;
    return (is_formula ? "\"'" : "\"") + base::replace_all(printable_lines(cell), "\"", "\"\"") +
           '"';
  };
  std::string csv(kCsvStart);
  for (const auto& cells : records) csv += joined(base::map_to_vector(cells, quote), ",") + "\r\n";
  return csv;
}

std::string to_csv(const Records& records) {
  return std::string(kCsvStart) + joined(base::map_to_vector(records, csv_row), "");
}

}  // namespace judge::text
