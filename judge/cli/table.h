#pragma once

#include <string>
#include <vector>

#include "judge/cli/terminal.h"

namespace judge::cli {

/// Prints aligned columns, allowing for wide characters such as Korean. Rows are printed in
/// batches, so memory use does not grow with their number.
class Table {
 public:
  /// A heading that starts with ">" aligns its column to the right. With only empty headings, no
  /// heading line is printed. A heading is translated, unless it goes on with "'", as a user's name
  /// for something must.
  Table(const Stream& stream, const std::vector<std::string>& headings);

  /// Widens the columns to fit a future row, so that rows printed one at a time still line up.
  void reserve_widths(const std::vector<Span>& cells);
  void add(std::vector<Span> cells);
  /// Prints the rows that have been added since the last call.
  void print();
  /// Whether `add` has been called. The headings do not count.
  bool has_rows() const { return has_rows_; }

 private:
  const Stream& stream_;
  bool has_rows_ = false;
  std::vector<bool> is_right_aligned_;
  std::vector<std::size_t> widths_;
  std::vector<std::vector<Span>> rows_;
};

}  // namespace judge::cli
