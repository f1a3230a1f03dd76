#include "tests/end_to_end/saved_forms.h"

#include "base/strings.h"
#include "tests/support/process.h"

namespace end_to_end {

std::string encoded(const std::string& text, const char* encoding) {
  return support::run({{"iconv", "-f", "UTF-8", "-t", encoding}, text}).out;
}

std::map<std::string, std::string> forms_of(const std::string& text) {
  const std::string crlf = base::replace_all(text, "\n", "\r\n");
  return {{"BOM", "\xEF\xBB\xBF" + text},
          {"CRLF", crlf},
          {"CR", base::replace_all(text, "\n", "\r")},
          {"no final line break", text.substr(0, text.size() - 1)},
          {"CP949", encoded(crlf, "CP949")},
          {"UTF-16", encoded(crlf, "UTF-16")},
          {"UTF-16BE without a mark", encoded(text, "UTF-16BE")}};
}

}  // namespace end_to_end
