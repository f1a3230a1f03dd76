#include "judge/model/problem.h"

#include <algorithm>

#include "judge/model/error.h"
#include "judge/text/names.h"
#include "judge/text/utf8.h"

namespace judge {

std::string Problem::checking() const {
  return interactor ? to_text(Checker{*interactor}) + " interactor" : to_text(checker);
}

fs::path Problem::program_stem(Role role) const {
  if (role == Role::Reference) return reference_folder / "solution";
  return (role == Role::Oracle ? reference_folder : folder()) / name_of(role);
}

const Test& Problem::find_test(std::string_view name) const {
  std::vector<std::string> ids(tests.size());
  std::ranges::transform(tests, ids.begin(), &Test::id);
  return tests[find_test_id(name, ids)];
}

Problem Problem::with_tests(std::vector<Test> others) const {
  Problem copy = *this;
  copy.tests = std::move(others);
  copy.scoring.clear();
  for (Test& test : copy.tests) test.worth = {};
  return copy;
}

Problem Problem::with_samples_only() const {
  std::vector<Test> samples;
  std::ranges::copy_if(tests, std::back_inserter(samples), &Test::is_sample);
  return with_tests(std::move(samples));
}

std::size_t find_test_id(std::string_view name, const std::vector<std::string>& ids) {
  const std::string wanted = text::composed(name);
  std::vector<std::string> matches;
  std::ranges::copy_if(ids, std::back_inserter(matches), [&](const std::string& id) {
    return id == wanted || id.ends_with("/" + wanted);
  });
  if (matches.empty()) throw InputError("{}", text::unknown("test", wanted, ids));
  if (matches.size() > 1) {
    throw InputError(R"(several tests are named "{}"; say which: {})", wanted,
                     text::joined(matches, ", "));
  }
  return static_cast<std::size_t>(std::ranges::find(ids, matches[0]) - ids.begin());
}

}  // namespace judge
