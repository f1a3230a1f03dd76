#include "judge/model/problem.h"

#include <algorithm>

namespace judge {

std::string Problem::checking() const {
  return interactor ? to_text(Checker{*interactor}) + " interactor" : to_text(checker);
}

fs::path Problem::program_stem(JuryRole role) const {
  if (role == JuryRole::Reference) return reference_folder / "solution";
  return (role == JuryRole::Oracle ? reference_folder : folder()) / name_of(role);
}

std::optional<double> Problem::points_of(std::string_view group) const {
  if (scoring.empty()) return std::nullopt;
  const auto found = std::ranges::find(scoring, group, &ScoreGroup::name);
  return found == scoring.end() ? 0 : found->most.value_or(0);
}

const Test& Problem::find_test(std::string_view name) const {
  const auto ids = base::map_to_vector(tests, &Test::id);
  return tests[find_test_id(name, ids)];
}

Problem Problem::with_tests(std::vector<Test> others) const {
  Problem copy = *this;
  copy.tests = std::move(others);
  copy.scoring.clear();
  for (Test& test : copy.tests) test.scoring = {};
  return copy;
}

Problem Problem::with_samples_only() const {
  std::vector<Test> samples;
  std::ranges::copy_if(tests, std::back_inserter(samples), &Test::is_sample);
  return with_tests(std::move(samples));
}

std::vector<fs::path> Problem::link_boundary() const {
  std::vector<fs::path> folders = trusted_folders;
  folders.insert(folders.begin(), folder());
  return folders;
}

}  // namespace judge
