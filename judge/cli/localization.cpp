#include "judge/cli/localization.h"

#include <algorithm>

#include "base/environment.h"
#include "judge/support/text/utf8.h"

namespace judge::cli {

const std::string& users_language() {
  static const std::string language = [] {
    for (const char* variable : {"LC_ALL", "LC_MESSAGES", "LANG"}) {
      if (const auto locale = base::environment(variable))
        return locale->substr(0, locale->find_first_of("_."));
    }
    return std::string("en");
  }();
  return language;
}

std::string label(std::string_view english, std::size_t columns) {
  const std::string word = localized(english);
  return word + std::string(columns - std::min(columns - 1, text::width(word)), ' ');
}

}  // namespace judge::cli
