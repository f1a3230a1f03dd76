#include "base/strings.h"
#include "judge/disk/files.h"
#include "judge/problem/icpc/reading.h"

namespace judge::icpc {
namespace {

/// Each file or folder in `folder` is one. Headers and notes beside them are none.
std::vector<Code> programs_in(const fs::path& folder) {
  std::vector<Code> programs;
  for (const std::string& name : disk::list_folder(folder)) {
    const std::string extension = fs::path(name).extension();
    const bool is_other = fs::is_directory(folder / name)
                              ? name == "__pycache__"
                              : extension.empty() || base::is_among(extension, ".h .hpp .md .txt");
    if (!is_other) programs.push_back({folder / name});
  }
  return programs;
}

/// In 2025-09 the folder is the program; its drafts, and DOMjudge, have it one level down.
std::vector<Code> output_validators_of(const fs::path& root) {
  const fs::path folder =
      root / (fs::exists(root / "output_validator") ? "output_validator" : "output_validators");
  std::vector<Code> inner = programs_in(folder);
  const bool has_scripts =
      fs::is_regular_file(folder / "build") || fs::is_regular_file(folder / "run");
  const bool is_one_level_down =
      inner.empty() || (inner.size() == 1 && fs::is_directory(inner[0].path));
  if (has_scripts || (folder.filename() == "output_validator" && !is_one_level_down))
    return {{folder}};
  return inner;
}

}  // namespace

void read_programs(const Reading& reading) {
  Problem& problem = reading.problem;
  const auto add = [&](Role role, const std::vector<Code>& programs) {
    for (const Code& code : programs) reading.package.programs.emplace(role, code);
  };
  if (fs::exists(reading.root / "static_validator"))
    throw InputError("{} has a static validator, which is not supported", problem.id);
  add(Role::Validator, programs_in(reading.root / "input_validators"));
  add(Role::Validator, programs_in(reading.root / "input_format_validators"));
  if (reading.has_points) add(Role::Grader, programs_in(reading.root / "graders"));

  const std::vector<Code> validators = output_validators_of(reading.root);
  if (!reading.is_legacy() && !validators.empty()) problem.checker.kind = Checker::Kind::Icpc;
  if (problem.interactor) {
    if (validators.size() > 1)
      throw InputError("{} is interactive, and has several output validators; keep one",
                       problem.id);
    problem.checker = {};
    add(Role::Interactor, validators);
  } else if (problem.checker.is_custom()) {
    add(Role::Checker, validators);
  } else if (!validators.empty()) {
    reading.package.warnings.push_back(fmt::format(
        R"(the output validator of {} is not used, as its problem.yaml does not say "validation: custom")",
        problem.id));
  }
  for (const char* folder : {"input_visualizer", "output_visualizer"}) {
    if (fs::exists(reading.root / folder))
      reading.package.remarks.push_back(fmt::format("{} is not run", folder));
  }
}

}  // namespace judge::icpc
