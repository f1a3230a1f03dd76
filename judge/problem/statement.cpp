#include "judge/problem/statement.h"

#include "base/strings.h"
#include "judge/support/disk/files.h"
#include "judge/support/error.h"
#include "judge/support/text/names.h"

namespace judge {

std::map<std::string, fs::path> statements_of(const Problem& problem) {
  if (problem.package) return problem.package->statements;
  const fs::path folder = problem.folder();
  std::map<std::string, fs::path> statements;
  for (const std::string& name : disk::list_folder(folder)) {
    const auto parts = base::split(name, ".");
    if (parts.size() == 3 && parts[0] == "statement" && parts[2] == "md")
      statements[parts[1]] = folder / name;
    if (name == "statement.md") statements[""] = folder / name;
  }
  return statements;
}

fs::path choose_statement(const Problem& problem, const std::string& preferred) {
  const auto statements = statements_of(problem);
  for (const std::string& language : {preferred == "-" ? "" : preferred, std::string("en")}) {
    if (statements.contains(language)) return statements.at(language);
  }
  return statements.empty() ? fs::path() : statements.begin()->second;
}

std::string title_of(const Problem& problem, const std::string& language) try {
  if (problem.package && problem.package->titles.contains(language))
    return problem.package->titles.at(language);
  const auto statements = statements_of(problem);
  if (language == "en" || !statements.contains(language)) return problem.title;
  const std::string text =
      disk::read_users_text(statements.at(language), "statement", Problem::kLargestStatement);
  const std::string first = text.substr(0, text.find('\n'));
  return first.starts_with("# ") && first.find('$') == std::string::npos ? first.substr(2)
                                                                         : problem.title;
} catch (const InputError&) {
  return problem.title;  // Whoever reads the statement gets the error.
}

std::string read_statement(const fs::path& file) {
  std::string text = disk::read_users_text(file, "statement", Problem::kLargestStatement);
  if (file.extension() != ".tex") return text;
  std::string kept;
  for (const std::string_view line : base::lines_of(text)) {
    std::size_t end = 0;
    while (end < line.size() && line[end] != '%') end += line[end] == '\\' ? 2U : 1U;
    if (end > 0 || line.empty()) kept.append(line.substr(0, end)).append("\n");
  }
  if (!text.ends_with('\n') && !kept.empty()) kept.pop_back();
  return kept;
}

std::string read_statement(const Problem& problem, const std::optional<std::string>& required,
                           const std::string& preferred) {
  const auto statements = statements_of(problem);
  if (required && !statements.contains(*required)) {
    std::vector<std::string> languages;
    for (const auto& [language, path] : statements) {
      if (!language.empty()) languages.push_back(language);
    }
    throw InputError("{}", text::unknown("statement language", *required, languages));
  }
  const fs::path path = choose_statement(problem, required.value_or(preferred));
  if (path.empty()) return "";
  if (path.extension() == ".pdf")
    return fmt::format("The statement is {} in the package.\n", path.filename().string());
  return read_statement(path);
}

}  // namespace judge
