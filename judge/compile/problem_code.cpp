#include "judge/compile/problem_code.h"

#include <algorithm>

#include "base/fd.h"
#include "judge/compile/project.h"
#include "judge/compile/toolchain.h"
#include "judge/support/disk/files.h"

namespace judge {
namespace {

constexpr Bytes kLargestFolder = base::mib(64);
constexpr std::size_t kMaxEntries = 10'000;

const Language& script_language() {
  static const Language kScript = {.id = "script",
                                   .name = "a build or run script",
                                   .toolchain = {"/etc/java*"},
                                   .source = "run",
                                   .compile = {"{kit}/compile_script.sh", "{source}"},
                                   // Unlike the kernel, a shell runs a script that has no #! line.
                                   .run = {"sh", "-c", R"(exec "$0" "$@")", "{program}/run"},
                                   .is_script = true};
  return kScript;
}

Source read_script_folder(const fs::path& folder, const Problem& problem) {
  std::vector<disk::NamedBytes> files;
  Bytes budget = kLargestFolder;
  for (const fs::path& name : disk::list_tree(folder, {kMaxEntries, problem.link_boundary()})) {
    files.push_back({name, disk::read_users_file(folder / name, "program", budget)});
    budget = budget - Bytes(files.back().bytes.size());
  }
  return {.file_name = folder.filename().string() + "/",
          .bytes = disk::pack(files),
          .language = &script_language(),
          .entry = fs::exists(folder / "build") ? "build" : "run"};
}

/// Goes by the extension. For a folder, it uses the first file that has a known extension.
std::string language_name_of(const ProgramFile& code, const Problem& problem,
                             const Languages& languages) {
  if (!code.language.empty()) return code.language;
  const std::vector<fs::path> names =
      fs::is_directory(code.path)
          ? disk::list_tree(code.path, {kMaxEntries, problem.link_boundary()})
          : std::vector{fs::path()};
  std::string found;
  for (const fs::path& name : names) {
    const fs::path path = name.empty() ? code.path : code.path / name;
    const Language* language = languages.of_file(path);
    if (!language && !fs::is_directory(code.path)) return path.extension();
    if (!language || (!found.empty() && found != "c")) continue;
    found = language->id;
    if (!problem.package) continue;
    const std::string start = base::Fd::open(path).read(Bytes(100));
    if (start.starts_with("#!") && start.find("python2") < start.find('\n')) return "python2";
    if (path.extension() == ".C") found = "cpp";
  }
  return found.empty() && !names.empty() ? names[0].extension().string() : found;
}

/// Returns the languages to try, in order. Contest systems have a recent C++, and run PyPy.
std::vector<const Language*> language_candidates(const Language& language, const Problem& problem,
                                                 const Languages& languages, Author author) {
  if (!problem.package)
    return {&language, language.id == "cpp17" ? languages.find("cpp20") : nullptr};
  const bool is_icpc_example = author == Author::Contestant && problem.is_icpc_package();
  if (language.id == "cpp17") return {languages.find("cpp20"), &language, languages.find("cpp23")};
  if (language.id == "python3" && is_icpc_example) return {languages.find("pypy3"), &language};
  if (language.id == "pypy3") return {&language, languages.find("python3")};
  return {&language};
}

/// A setter's program may use the headers beside it, such as testlib.h.
void add_headers(Source& source, const ProgramFile& code, const Problem& problem) {
  std::vector<fs::path> folders =
      problem.package ? problem.package->header_folders : std::vector<fs::path>();
  if (!problem.package && code.path.parent_path().filename() == "generators")
    folders.push_back(problem.folder());
  folders.insert(folders.begin(), code.path.parent_path());
  for (const fs::path& folder : folders) {
    for (const std::string& name : disk::list_folder(folder)) {
      const bool is_known = base::contains(source.included, name, &disk::NamedBytes::name);
      if (is_known || !is_companion(name, *source.language) || !fs::is_regular_file(folder / name))
        continue;
      if (problem.package && !disk::stays_inside(folder / name, problem.link_boundary())) continue;
      source.included.push_back(
          {name, disk::read_users_file(folder / name, "header", base::mib(8))});
    }
  }
}

/// Adds the non-code files in a program's folder. The program may include them, or open them either
/// beside itself or in its working folder.
void add_data(Source& source, const fs::path& folder, const Problem& problem,
              const Languages& languages) {
  constexpr std::size_t kMaxWorkingFiles = 50;
  Bytes budget = kLargestFolder;
  for (const fs::path& name : disk::list_tree(folder, {kMaxEntries, problem.link_boundary()})) {
    if (is_code(name, *source.language, languages)) continue;
    source.data.push_back({name, disk::read_users_file(folder / name, "program's file", budget)});
    budget = budget - Bytes(source.data.back().bytes.size());
    if (source.data.size() <= kMaxWorkingFiles) source.working_files[name] = folder / name;
  }
}

Source read_code(const ProgramFile& code, const Problem& problem, const Languages& languages,
                 const Language& language, Author author) {
  Source source = read_source(code.path, languages,
                              {.language = language.id,
                               .entry = code.entry,
                               .boundary = problem.link_boundary(),
                               .may_be_empty = problem.package && author == Author::Contestant});
  const bool is_icpc_example = problem.is_icpc_package() && author == Author::Contestant;
  if (!source.is_folder() && !is_icpc_example) add_headers(source, code, problem);
  if ((problem.package || author == Author::Setter) && fs::is_directory(code.path))
    add_data(source, code.path, problem, languages);
  if (!problem.package && source.included.empty())
    source.file_name = disk::display_path(source.is_folder() ? code.path / "" : code.path);
  return source;
}

std::vector<Source> read_candidates(const ProgramFile& code, const Problem& problem,
                                    const Languages& languages, Author author) {
  std::vector<Source> sources;
  const std::string name = language_name_of(code, problem, languages);
  const Language* language = languages.find(name);
  if (!language && problem.is_output_only && author == Author::Contestant)
    language = &output_language();
  if (!language)
    throw UnavailableLanguage(R"(the language "{}" is not installed; languages.yaml can add it)",
                              name.empty() ? code.path.filename().string() : name);
  for (const Language* candidate : language_candidates(*language, problem, languages, author)) {
    if (candidate && Toolchain::is_installed(*candidate))
      sources.push_back(read_code(code, problem, languages, *candidate, author));
  }
  try {
    if (sources.empty()) require_installed(*language);
  } catch (const InputError& error) {
    throw UnavailableLanguage("{}", error.what());
  }
  return sources;
}

}  // namespace

std::vector<Source> sources_of(const ProgramFile& code, const Problem& problem,
                               const Languages& languages, Author author) {
  if (problem.package) disk::require_inside(code.path, problem.link_boundary());
  std::vector<Source> sources;
  if (author == Author::Setter &&
      (fs::is_regular_file(code.path / "build") || fs::is_regular_file(code.path / "run"))) {
    sources.push_back(read_script_folder(code.path, problem));
  } else {
    sources = read_candidates(code, problem, languages, author);
  }
  for (Source& source : sources) {
    source.author = author;
    source.has_constants = true;
    if (problem.package) source.constants = problem.package->constants;
    if (author == Author::Setter) {
      source.min_compile_time = problem.limits.compile_time_from(120s);
      source.min_compile_memory = problem.limits.compile_memory;
    }
    // Polygon runs on Windows, so even the solutions in its packages may print with %I64d.
    source.accepts_dialect =
        author == Author::Setter || (problem.package && !problem.is_icpc_package());
  }
  return sources;
}

}  // namespace judge
