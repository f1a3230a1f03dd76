#include "judge/problem/package.h"

#include <algorithm>

#include "base/strings.h"
#include "judge/problem/formats/icpc/icpc.h"
#include "judge/problem/formats/loose_files/test_folder.h"
#include "judge/problem/formats/polygon/polygon.h"
#include "judge/problem/test_data.h"
#include "judge/scoring/score_calculator.h"
#include "judge/support/disk/archive.h"
#include "judge/support/disk/file_stamp.h"
#include "judge/support/disk/files.h"
#include "judge/support/disk/hash.h"
#include "judge/support/disk/temp_folder.h"
#include "judge/support/error.h"
#include "judge/support/text/decode.h"
#include "judge/support/text/regex.h"

namespace judge {
namespace {

bool has(const fs::path& folder, const char* name) {
  std::error_code unreadable;
  return fs::exists(folder / name, unreadable);
}

bool is_polygon(const fs::path& folder) {
  return has(folder, "problem.xml") && !has(folder, "problem.yaml");
}

/// Our own format has a problem.yaml too, but it lists groups.
bool is_icpc(const fs::path& folder) {
  const base::Fd file = base::Fd::try_open(folder / "problem.yaml", O_RDONLY | O_NONBLOCK);
  const std::string yaml = file && fs::is_regular_file(folder / "problem.yaml")
                               ? text::decoded(file.read(base::mib(16)))
                               : "";
  if (text::Regex(R"re(^( *|[{].*)"?groups"? *:)re").find(yaml)) return false;
  return has(folder, "data/secret") || has(folder, "data/sample") ||
         has(folder, "problem_statement") ||
         yaml.find("problem_format_version") != std::string::npos;
}

/// An archive may hold the package's folder, or just what is in it.
fs::path root_within(fs::path folder, const fs::path& archive) {
  const auto is_described = [](const fs::path& it) {
    return is_contest_package(it) || has(it, "problem.yaml");
  };
  while (!is_contest_package(folder)) {
    const auto names = disk::list_folder(folder);
    const auto holds_problem = [&](const std::string& it) { return is_described(folder / it); };
    if (names.size() == 1 && fs::is_directory(fs::symlink_status(folder / names[0]))) {
      folder /= names[0];
    } else if (is_described(folder) || std::ranges::any_of(names, holds_problem)) {
      throw InputError(
          "{} is no problem package, as it has neither a problem.xml nor a data/secret; if it "
          "holds several, unpack it",
          disk::display_path(archive));
    } else {
      break;
    }
  }
  return folder;
}

/// A workspace's problem that has lost its problem.yaml is not taken for one.
bool is_test_folder(const fs::path& path) {
  std::error_code absent;
  const auto holds_problem = [&](const std::string& it) {
    return has(path / it, "problem.yaml") || has(path / it, "problem.xml");
  };
  return fs::is_directory(path, absent) && !has(path, "problem.yaml") &&
         (fs::absolute(path) / "").lexically_normal().parent_path().parent_path().filename() !=
             "problems" &&
         std::ranges::none_of(disk::list_folder(path), holds_problem);
}

/// Hashes the package's name with its own identifier, or else with its title and first input.
std::string identity_of(const Problem& problem, const Package& package) {
  if (!package.identity.empty()) return disk::hash_of_list({package.name, package.identity});
  const bool has_input = !problem.tests.empty() && !problem.tests[0].generation;
  return disk::hash_of_list(
      {package.name, problem.title,
       has_input ? disk::hash_of(open_test_data(problem.tests[0].input, problem)) : ""});
}

/// Whether a verdict depends on this file of an ICPC package. Polygon's reader checks each path
/// that its manifest names.
bool is_needed_for_verdicts(const fs::path& root, const fs::path& link) {
  const std::string top = *link.lexically_relative(root).begin();
  std::error_code dangling;
  if (top == "data")
    return fs::is_directory(link, dangling) || !link.has_extension() ||
           base::is_among(link.extension().string(), ".in .ans .out .yaml .files");
  return base::is_among(top, "problem.yaml problem.xml domjudge-problem.ini") ||
         (fs::exists(link, dangling) &&
          base::is_among(top, "include output_validator output_validators graders"));
}

/// Refuses a link that cannot be followed if a verdict depends on it, and otherwise warns of it.
void check_links(const fs::path& root, const Problem& problem, Package& package) {
  disk::Boundary boundary = problem.trusted_folders;
  boundary.insert(boundary.begin(), root);
  const auto is_ignored = [&](const fs::path& path) {
    const std::string fault = fs::is_symlink(path) ? disk::link_fault(path, boundary) : "";
    if (fault.empty()) return false;
    if (is_needed_for_verdicts(root, path)) throw InputError("{}", fault);
    package.warnings.push_back("ignored a link: " + fault);
    package.ignored_links.push_back(path);
    return true;
  };
  disk::list_tree(root, {disk::kMaxArchiveEntries, boundary, is_ignored});
}

void read_folder(const fs::path& root, Problem& problem, Package& package) {
  if (is_contest_package(root)) {
    check_links(root, problem, package);
    is_polygon(root) ? polygon::read(root, problem, package) : icpc::read(root, problem, package);
  } else {
    loose_files::read(root, problem, package);
  }
  check_needs(problem.scoring);
  if (problem.title.empty()) problem.title = problem.id;
  for (const Test& test : problem.tests) {
    if (!base::contains(problem.groups, test.group)) problem.groups.push_back(test.group);
  }
  if (package.name.empty()) package.name = problem.id;
  package.identity = identity_of(problem, package);
}

/// Returns the folder with the archive's files, which lasts as long as the problem does.
fs::path unpack(const fs::path& archive, const CacheSource& cache, Problem& problem) {
  const auto stamp = cache ? disk::stamp_of({fs::canonical(archive)}) : std::nullopt;
  if (!stamp) {
    const auto folder = std::make_shared<const disk::TempFolder>();
    problem.temporary_files.push_back(folder);
    disk::extract_with_any_links(archive, folder->path());
    return folder->path();
  }
  const auto entry = std::make_shared<disk::Cache::Entry>(
      cache().find_or_make(disk::hash_of_list({"package", *stamp}), [&](const fs::path& folder) {
        fs::create_directory(folder / disk::Cache::kUnhashed);
        disk::extract_with_any_links(archive, folder / disk::Cache::kUnhashed);
      }));
  problem.temporary_files.push_back(entry);
  return entry->folder() / disk::Cache::kUnhashed;
}

}  // namespace

bool is_package(const fs::path& path) {
  return disk::is_archive(path) ? has(path.parent_path(), path.filename().c_str())
                                : is_contest_package(path) || is_test_folder(path);
}

bool is_contest_package(const fs::path& folder) {
  return is_polygon(folder) || is_icpc(folder);
}

std::string package_name(const fs::path& path) {
  fs::path name = (fs::absolute(path) / "").lexically_normal().parent_path().filename();
  if (disk::is_archive(path))
    name = name.stem().extension() == ".tar" ? name.stem().stem() : name.stem();
  return text::decoded_name(name.string());
}

Problem read_package(const fs::path& path, const std::vector<fs::path>& trusted_folders,
                     const CacheSource& cache) {
  Problem problem{.id = package_name(path),
                  .limits = {.allowances = false},
                  .normalization = TextConversion::Windows,
                  .is_read_only = true,
                  .is_strict = true,
                  .trusted_folders = trusted_folders};
  const auto package = std::make_shared<Package>(Package{.location = fs::canonical(path)});
  problem.package = package;
  if (!disk::is_archive(path)) {
    read_folder(package->location, problem, *package);
    return problem;
  }

  const fs::path unpacked = unpack(path, cache, problem);
  const auto with_original_names = [&](const std::string& message) {
    return base::replace_all(message, disk::display_path(unpacked), disk::display_path(path));
  };
  try {
    read_folder(root_within(unpacked, path), problem, *package);
  } catch (const InputError& error) {
    throw InputError("{}", with_original_names(error.what()));
  }
  for (auto* messages : {&package->warnings, &package->remarks})
    std::ranges::transform(*messages, messages->begin(), with_original_names);
  return problem;
}

}  // namespace judge
