#include "judge/compile/solution.h"

#include <algorithm>

#include "judge/compile/project.h"
#include "judge/support/disk/files.h"
#include "judge/support/text/names.h"
#include "judge/support/text/regex.h"
#include "judge/support/text/scanner.h"

namespace judge {
namespace {

/// Related languages share this extension: C++17 and C++20, or Python and PyPy.
std::string extension_of(const Language& language) {
  return fs::path(language.source).extension();
}

bool is_known_as(const Language& language, const std::string& name, const Languages& languages) {
  const Language* named = languages.find(name);
  return named && extension_of(*named) == extension_of(language);
}

std::map<std::string, fs::path> included_for(const Problem& problem, const Languages& languages,
                                             const Language& language) {
  for (const auto& [name, files] : problem.included) {
    if (is_known_as(language, name, languages)) return files;
  }
  return problem.included.contains("default") ? problem.included.at("default")
                                              : std::map<std::string, fs::path>();
}

/// When files are added to a single-file source, it needs a plain name with the right extension.
std::string plain_file_name(const Source& source, const Languages& languages) {
  const fs::path name = fs::path(source.file_name).filename();
  return is_code(name, *source.language, languages)
             ? name.string()
             : name.string() + extension_of(*source.language);
}

}  // namespace

bool is_allowed(const Problem& problem, const Languages& languages, const Language& language) {
  if (problem.is_output_only || language.is_output)
    return problem.is_output_only && language.is_output;
  const auto names_it = [&](const std::string& name) {
    return is_known_as(language, name, languages);
  };
  return problem.languages.empty() || std::ranges::any_of(problem.languages, names_it);
}

void require_allowed(const Problem& problem, const Languages& languages, const Language& language) {
  if (is_allowed(problem, languages, language)) return;
  if (problem.is_output_only)
    throw UnavailableLanguage(
        "{} takes outputs, not a program; run it yourself, and submit a folder or zip of its "
        "outputs",
        problem.id);
  if (language.is_output)
    throw UnavailableLanguage("{} takes a program, not its outputs; submit the source", problem.id);
  throw UnavailableLanguage("{} does not take {}; use {}", problem.id, language.name,
                            text::joined(problem.languages, " or "));
}

Source as_solution(Source source, const Problem& problem, const Languages& languages) {
  source.min_compile_time = std::max(
      source.min_compile_time, problem.limits.compile_time_from(source.language->compile_time));
  source.min_compile_memory = problem.limits.compile_memory;
  source.accepts_dialect |= !problem.is_strict;
  if (problem.package) source.constants = problem.package->constants;
  bool includes_code = false;
  for (const auto& [name, path] : included_for(problem, languages, *source.language)) {
    if (!is_code(name, *source.language, languages)) {
      source.working_files[name] = path;
      continue;
    }
    source.included.push_back({name, disk::read_users_file(path, "included file", base::mib(8))});
    includes_code = true;
  }
  if (includes_code && !source.is_folder()) {
    source.file_name = problem.is_icpc_package() ? plain_file_name(source, languages)
                                                 : "solution" + extension_of(*source.language);
  }
  return source;
}

bool is_code(const fs::path& name, const Language& language, const Languages& languages) {
  return is_companion(name, language) ||
         is_known_as(language, name.extension().string().erase(0, 1), languages);
}

std::optional<std::string> find_driver_fault(const Source& solution) {
  static const text::Regex kStartsProcess(
      R"(\b(v?fork|popen|system|posix_spawnp?|subprocess\.\w+|multiprocessing\.\w+|ProcessBuilder|execSync|spawnSync)\s*\()");
  for (const auto& [name, bytes] : solution.included) {
    const auto call =
        kStartsProcess.find(text::without_comments(bytes, solution.language->comments));
    if (call) {
      return fmt::format(
          "the problem's own driver {} calls {}, but a submission may not start processes; the "
          "setter must change the driver",
          name, call->text);
    }
  }
  return std::nullopt;
}

}  // namespace judge
