#pragma once

#include <string>
#include <vector>

#include "judge/cli/terminal.h"

namespace judge::cli {

/// Columns that line up, whatever the script. Rows are printed in batches, so any number of them
/// takes constant memory.
class Table {
 public:
  /// A heading that starts with ">" aligns its column to the right. With only empty headings, no
  /// heading line is printed.
  Table(const Stream& stream, const std::vector<std::string>& headings);

  /// Widens the columns for a row that is yet to come, so that rows can be printed one by one.
  void make_room(const std::vector<Span>& cells);
  void add(std::vector<Span> cells);
  /// Prints the rows that are still waiting.
  void print();

 private:
  const Stream& stream_;
  std::vector<bool> is_right_aligned_;
  std::vector<std::size_t> widths_;
  std::vector<std::vector<Span>> rows_;
};

}  // namespace judge::cli
