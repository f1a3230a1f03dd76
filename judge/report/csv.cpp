#include "judge/report/csv.h"

#include "base/strings.h"
#include "judge/text/names.h"
#include "judge/text/utf8.h"

namespace judge {

std::string csv_row(const std::vector<std::string>& cells) {
  std::vector<std::string> fields;
  for (const std::string& cell : cells) {
    std::string field = text::printable(cell);
    if (base::trim(field).find_first_of("=+-@") == 0) field.insert(0, 1, '\'');
    // Some spreadsheets split at semicolons.
    if (field.find_first_of(",;\"") != std::string::npos) {
      field = '"' + base::replace_all(field, "\"", "\"\"") + '"';
    }
    fields.push_back(std::move(field));
  }
  return text::joined(fields, ",") + "\r\n";
}

}  // namespace judge
