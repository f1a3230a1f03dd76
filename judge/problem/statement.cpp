#include "judge/problem/statement.h"

#include <algorithm>

#include "base/strings.h"
#include "judge/disk/files.h"
#include "judge/model/error.h"
#include "judge/text/names.h"

namespace judge {

std::string read_statement(const Problem& problem, const std::optional<std::string>& required,
                           const std::string& preferred) {
  const fs::path folder = problem.definition.parent_path();
  std::vector<std::string> languages;
  for (const std::string& name : disk::list_folder(folder)) {
    const auto parts = base::split(name, ".");
    if (parts.size() == 3 && parts[0] == "statement" && parts[2] == "md")
      languages.push_back(parts[1]);
  }
  if (required && std::ranges::count(languages, *required) == 0) {
    throw InputError("{}", text::unknown("statement language", *required, languages));
  }
  std::vector<std::string> names = {"statement." + required.value_or(preferred) + ".md",
                                    "statement.en.md", "statement.md"};
  if (!languages.empty()) names.push_back("statement." + languages[0] + ".md");
  for (const std::string& name : names) {
    if (fs::exists(folder / name))
      return disk::read_users_text(folder / name, "statement", base::mib(4));
  }
  return "";
}

}  // namespace judge
