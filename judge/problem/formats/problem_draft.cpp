#include "judge/problem/formats/problem_draft.h"

#include <set>

#include "base/strings.h"
#include "judge/support/disk/files.h"

namespace judge {

void ProblemDraft::add_group(ScoreGroup group) {
  if (problem.scoring.empty()) problem.scoring.emplace_back();
  problem.scoring.push_back(std::move(group));
}

void ProblemDraft::add_test(Test test, double points) {
  if (base::contains(problem.scoring, test.group, &ScoreGroup::name))
    test.scoring = {test.group, points};
  problem.tests.push_back(std::move(test));
}

void ProblemDraft::add_solution(const fs::path& name, const TestData& source) {
  files["submissions/accepted" / name] = source;
  if (reference_files.empty() && base::is_among(name.extension().string(), ".c .cc .cpp .java .py"))
    reference_files[fs::path("solution").replace_extension(name.extension())] = source;
}

void ProblemDraft::keep_unusable(JuryRole role, const fs::path& name, TestData source,
                                 std::string_view why) {
  files["original" / name] = std::move(source);
  if (role == JuryRole::Interactor) {
    problem.interactor = Checker::Kind::Icpc;
    problem.checker = {};
  } else {
    problem.checker = {Checker::Kind::Icpc};
  }
  warn(
      "the {} cannot be used, as {}; it is kept as original/{}, and submissions get JE until you "
      "adapt it",
      name_of(role), why, name.string());
}

void ProblemDraft::warn_of_other_keys(const yaml::Node& settings, std::string_view known) {
  for (const yaml::Node& key : settings.keys()) {
    const std::string warning = fmt::format(R"(the setting "{}" is left out)", key.text());
    if (!base::is_among(key.text(), known) && !base::contains(warnings, warning))
      warnings.push_back(warning);
  }
}

void ProblemDraft::warn_of_unused_files(const fs::path& folder, std::set<fs::path> used) {
  const auto use = [&](const TestData& data) {
    const auto* path = std::get_if<fs::path>(&data);
    if (const fs::path name = path ? path->lexically_relative(folder) : ""; !name.empty())
      used.insert(*name.begin());
  };
  for (const auto& [name, content] : files) use(content);
  for (const Test& test : problem.tests) {
    use(test.input);
    use(test.answer.value_or(TestData()));
  }
  for (const std::string& name : disk::list_folder(folder)) {
    if (!used.contains(name)) warn("{} is left out", name);
  }
}

fs::path named_file(const yaml::Node& name, const std::vector<fs::path>& folders) {
  for (const fs::path& folder : folders) {
    fs::path path = disk::entry_named(folder, name.text());
    if (std::error_code absent;
        fs::is_regular_file(path, absent) && disk::stays_inside(path, folders))
      return path;
  }
  name.fail(
      fmt::format(R"(the problem has no file "{}"; add it, or correct its name)", name.text()));
}

yaml::Node read_foreign_yaml(const fs::path& file) {
  disk::require_inside(file, {file.parent_path()});
  return yaml::parse(disk::read_users_text(file, "problem definition", base::mib(16)),
                     disk::display_path(file));
}

bool is_picture(const fs::path& name) {
  return base::is_among(base::lower_ascii(name.extension().string()),
                        ".png .jpg .jpeg .gif .svg .webp .bmp");
}

}  // namespace judge
