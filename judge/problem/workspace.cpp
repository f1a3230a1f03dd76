#include "judge/problem/workspace.h"

#include <algorithm>
#include <set>

#include "judge/disk/file_batch.h"
#include "judge/disk/files.h"
#include "judge/model/error.h"
#include "judge/problem/ledger.h"
#include "judge/problem/problem_yaml.h"
#include "judge/problem/test_folders.h"
#include "judge/text/names.h"
#include "judge/text/utf8.h"

namespace judge {
namespace {

bool is_folder(const fs::path& path) {
  std::error_code unreadable;
  return fs::is_directory(path, unreadable);
}

/// Many folders have something called problems/, so that alone is not taken as a sign.
bool looks_like_workspace(const fs::path& root) {
  if (!is_folder(root / "problems")) return false;
  if (is_folder(root / "reference") || is_folder(root / "testdata")) return true;
  std::error_code unreadable;
  return std::ranges::any_of(fs::directory_iterator(root / "problems", unreadable),
                             [&](const fs::directory_entry& entry) {
                               return fs::exists(entry.path() / "problem.yaml", unreadable);
                             });
}

}  // namespace

Workspace::Workspace(const fs::path& root, bool is_read_only) : is_read_only_(is_read_only) {
  if (!is_folder(root / "problems")) {
    throw InputError(
        "{0} is not a workspace, as it has no problems/ folder; `judge init {0}` makes one",
        root.string());
  }
  root_ = fs::canonical(root);
}

std::optional<Workspace> Workspace::enclosing(const fs::path& folder) {
  for (fs::path root = folder;; root = root.parent_path()) {
    if (looks_like_workspace(root)) return Workspace(root);
    if (root == root.parent_path()) return std::nullopt;
  }
}

std::vector<std::string> Workspace::problem_ids() const {
  std::vector<std::string> ids;
  for (const std::string& name : disk::list_folder(root_ / "problems")) {
    if (is_folder(root_ / "problems" / name)) ids.push_back(text::composed(name));
  }
  return ids;
}

void Workspace::require_known(std::string_view id) const {
  if (const auto ids = problem_ids(); std::ranges::count(ids, text::composed(id)) == 0) {
    throw InputError("{}", text::unknown("problem", id, ids));
  }
}

Problem Workspace::load(std::string_view id) const {
  require_known(id);
  Problem problem;
  problem.id = text::composed(id);
  problem.definition = disk::entry_named(root_ / "problems", problem.id) / "problem.yaml";
  problem.reference_folder = disk::entry_named(root_ / "reference", problem.id);
  problem.test_folder = disk::entry_named(root_ / "testdata", problem.id);
  problem.is_read_only = is_read_only_;
  const base::Fd steady = disk::FileBatch::hold_off_commits(problem.test_folder);
  add_tests(problem, read_problem_yaml(problem));
  return problem;
}

void require_complete(const Problem& problem) {
  std::set<std::string> present;
  for (const Test& test : problem.tests) present.insert(test.id());
  const Ledger ledger = read_ledger(problem);
  for (const Recipe& recipe : problem.recipes) {
    const auto record = ledger.find(recipe.id());
    const bool is_stale = record != ledger.end() && record->second.recipe != fingerprint(recipe);
    if (is_stale || !present.contains(recipe.id())) {
      throw InputError("{}:{}: the test {} is {}; run `judge test build {}`",
                       disk::shown(problem.definition), recipe.line, recipe.id(),
                       is_stale ? "out of date" : "not built", problem.id);
    }
  }
  if (problem.tests.empty()) {
    throw InputError("{0} has no tests; add one with `judge test add {0} FILE`", problem.id);
  }
}

}  // namespace judge
