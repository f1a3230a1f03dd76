#include "judge/authoring/test_transaction.h"

#include "judge/problem/test_data.h"
#include "judge/support/disk/files.h"
#include "judge/support/disk/hash.h"
#include "judge/support/error.h"
#include "judge/support/text/names.h"

namespace judge {
namespace {

fs::path writable_test_folder(const Problem& problem) {
  require_writable(problem);
  return problem.test_folder;
}

/// The dialogue that a statement shows for a sample, or an empty path if the test has none.
fs::path dialogue_of(const Test& test, const Problem& problem) {
  const fs::path file = problem.test_folder / (test.id() + ".interaction");
  return fs::is_regular_file(file) ? file : "";
}

void remove_files(TestTransaction& edit, const Test& test) {
  if (const fs::path file = dialogue_of(test, edit.problem); !file.empty())
    edit.transaction.remove(file);
  if (test.answer) edit.transaction.remove(std::get<fs::path>(*test.answer));
  edit.transaction.remove(std::get<fs::path>(test.input));
}

}  // namespace

void require_writable(const Problem& problem) {
  if (!problem.is_read_only) return;
  if (problem.package)
    throw InputError("{} is a package, and read-only; change its tests with the tool that made it",
                     problem.id);
  throw InputError(
      "{} is a built-in problem, and read-only; run `judge init DIR` for a copy that you can "
      "change, and work there",
      problem.id);
}

// The problem is loaded twice: first to find the folder to lock, then again under that lock.
TestTransaction::TestTransaction(ProblemStore& problems, std::string_view problem_id)
    : transaction(writable_test_folder(*problems.load(problem_id))),
      problem(*problems.load(problem_id)) {}

std::vector<std::string> remove_tests(ProblemStore& problems, std::string_view problem_id,
                                      const std::vector<std::string>& names) {
  TestTransaction edit(problems, problem_id);
  const Problem& problem = edit.problem;
  std::vector<std::string> removed;
  for (const std::string& name : names) {
    const Test& test = problem.find_test(name);
    if (base::contains(removed, test.id())) continue;
    const std::string place =
        fmt::format("{}:{}", disk::display_path(problem.definition), test.line);
    if (test.origin == Test::Origin::Inline)
      throw InputError("{}: {} is written here; delete its case from that file", place, test.id());
    if (test.origin == Test::Origin::Generated) {
      throw InputError(
          "{}: {} is generated from here; edit that entry, then run `judge test build {}`", place,
          test.id(), text::shell_quote(problem.id));
    }

    remove_files(edit, test);
    removed.push_back(test.id());
  }
  edit.transaction.commit();
  return removed;
}

std::string make_sample(ProblemStore& problems, std::string_view problem_id,
                        const std::string& name) {
  TestTransaction edit(problems, problem_id);
  const Problem& problem = edit.problem;
  const Test& test = problem.find_test(name);
  if (problem.sample_group.empty())
    throw InputError(R"({} has no group of samples; give one "sample: true" in problem.yaml)",
                     problem.id);
  const base::Fd input = open_test_data(test.input, problem);
  for (const Test& sample : problem.with_samples_only().tests) {
    if (disk::hash_of(open_test_data(sample.input, problem)) == disk::hash_of(input))
      throw InputError("the sample {} has this input already", sample.id());
  }
  std::string new_name = test.name;
  while (base::contains(problem.tests, problem.sample_group + "/" + new_name, &Test::id))
    new_name.insert(0, test.group + "-");
  const std::string stem =
      disk::entry_named(problem.test_folder, problem.sample_group).filename() / new_name;
  edit.transaction.write(stem + ".in", input);
  if (test.answer) edit.transaction.write(stem + ".ans", open_test_data(*test.answer, problem));
  if (const fs::path file = dialogue_of(test, problem); !file.empty())
    edit.transaction.write(stem + ".interaction", base::Fd::open(file));
  if (test.origin == Test::Origin::File && problem.scoring.empty()) remove_files(edit, test);
  edit.transaction.commit();
  return problem.sample_group + "/" + new_name;
}

}  // namespace judge
