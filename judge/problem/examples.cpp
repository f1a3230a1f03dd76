#include "judge/problem/examples.h"

#include <algorithm>
#include <array>

#include "base/strings.h"
#include "judge/disk/files.h"
#include "judge/model/error.h"
#include "judge/text/names.h"
#include "judge/text/utf8.h"

namespace judge {
namespace {

constexpr std::array<std::pair<std::string_view, Verdict>, 8> kFolders = {{
    {"accepted", Verdict::AC},
    {"wrong_answer", Verdict::WA},
    {"time_limit_exceeded", Verdict::TLE},
    {"memory_limit_exceeded", Verdict::MLE},
    {"output_limit_exceeded", Verdict::OLE},
    {"run_time_error", Verdict::RTE},
    {"runtime_error", Verdict::RTE},
    {"compile_error", Verdict::CE},
}};

Verdict verdict_of(const fs::path& folder) {
  const std::string name =
      base::replace_all(base::lower_ascii(folder.filename().string()), "-", "_");
  std::vector<std::string> names;
  for (const auto& [known, verdict] : kFolders) {
    if (name == known || name == base::lower_ascii(id_of(verdict))) return verdict;
    names.emplace_back(known);
  }
  throw InputError("{}: {}", disk::shown(folder), text::unknown("verdict", name, names));
}

bool is_note(const fs::path& path) {
  return path.extension() == ".md" || path.extension() == ".txt" || path.string().ends_with('~') ||
         path.filename() == "__pycache__";
}

}  // namespace

std::vector<Example> examples_of(const Problem& problem) {
  const fs::path root = problem.definition.parent_path() / "submissions";
  std::vector<Example> examples;
  for (const std::string& folder : disk::list_folder(root)) {
    if (is_note(folder)) continue;
    if (!fs::is_directory(root / folder)) {
      throw InputError("{} has no verdict; move it into a folder such as {}",
                       disk::shown(root / folder), disk::shown(root / "accepted"));
    }
    const Verdict expected = verdict_of(root / folder);
    for (const std::string& name : disk::list_folder(root / folder)) {
      if (!is_note(name))
        examples.push_back(
            {text::composed((fs::path(folder) / name).string()), root / folder / name, expected});
    }
  }
  std::ranges::stable_sort(examples, {}, &Example::expected);
  return examples;
}

}  // namespace judge
