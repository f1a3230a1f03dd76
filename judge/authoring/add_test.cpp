#include "judge/authoring/add_test.h"

#include <algorithm>
#include <set>

#include "judge/authoring/edit.h"
#include "judge/disk/content.h"
#include "judge/disk/files.h"
#include "judge/disk/hash.h"
#include "judge/grading/answers.h"
#include "judge/model/error.h"
#include "judge/text/names.h"
#include "judge/text/utf8.h"

namespace judge {
namespace {

class Adder {
 public:
  Adder(Site& site, const Problem& problem, std::string group, disk::FileBatch& batch,
        const Progress& progress)
      : problem_(problem),
        group_(std::move(group)),
        batch_(batch),
        panel_(site, problem, progress) {
    if (std::ranges::count(problem.groups, group_) == 0) {
      throw InputError("{}", text::unknown("group", group_, problem.groups));
    }
    for (const Test& test : problem.tests) {
      taken_.insert(test.id());
      by_input_.emplace(disk::hash_of(disk::open_content(test.input, problem)), test.id());
    }
    for (const Recipe& recipe : problem.recipes) taken_.insert(recipe.id());
  }

  Addition add(const Candidate& candidate) {
    const sandbox::Input input = input_from(candidate.input, problem_);
    if (const auto objection = panel_.objection_to(candidate.origin, input)) {
      throw InputError("the validator rejects {}: {}", candidate.origin, *objection);
    }
    Addition addition{.is_validated = panel_.tool(Role::Validator) != nullptr};
    const base::Fd answer = settle_answer(candidate, input, addition);
    addition.answer = excerpt_of(disk::source_of(answer), Bytes(200));

    const std::string hash = disk::hash_of(input.file());
    if (const auto twin = by_input_.find(hash); twin != by_input_.end()) {
      addition.test = twin->second;
      addition.is_duplicate = true;
      if (candidate.answer) require_same_answer(addition.test, answer);
      return addition;
    }
    const std::string name = choose_name(candidate);
    addition.test = by_input_[hash] = *taken_.insert(group_ + "/" + name).first;

    // The input goes first: if the judge is killed in between, the reference can still answer it.
    const fs::path stem = disk::entry_named(problem_.test_folder, group_).filename() / name;
    batch_.write(stem.string() + ".in", input.file());
    batch_.write(stem.string() + ".ans", answer);
    addition.input_file = problem_.test_folder / (stem.string() + ".in");
    return addition;
  }

 private:
  base::Fd settle_answer(const Candidate& candidate, const sandbox::Input& input,
                         Addition& addition) {
    base::Fd given =
        candidate.answer ? disk::open_content(*candidate.answer, problem_) : base::Fd();
    if (given && !panel_.tool(Role::Reference)) return given;

    base::Fd answer = panel_.require(Role::Reference, "a test without --answer")
                          .output_for(candidate.origin, input);
    if (given) {
      if (const auto both = panel_.contradiction(answer, "the reference", given, "your answer")) {
        throw InputError(
            "the reference contradicts the answer given for {}; correct whichever is "
            "wrong, or leave --answer out{}",
            candidate.origin, *both);
      }
    }
    addition.is_from_reference = true;
    addition.confirmation = panel_.confirm(candidate.origin, input, answer);
    return answer;
  }

  void require_same_answer(const std::string& id, const base::Fd& given) const {
    const auto twin = std::ranges::find(problem_.tests, id, &Test::id);
    const auto stored = twin == problem_.tests.end() ? std::nullopt : twin->answer;
    if (!stored) return;
    if (const auto both =
            panel_.contradiction(disk::open_content(*stored, problem_), id, given, "your answer")) {
      throw InputError(
          "{} has this input and another answer; remove that test first, if it is wrong{}", id,
          *both);
    }
  }

  std::string choose_name(const Candidate& candidate) const {
    const auto is_free = [&](const std::string& name) {
      return !taken_.contains(group_ + "/" + name);
    };
    if (candidate.name) {
      std::string name = text::composed(*candidate.name);
      std::string flaw = text::flaw_in_name(name);
      if (flaw.empty() && !is_free(name)) flaw = "a test in " + group_ + " has it already";
      if (flaw.empty()) return name;
      throw InputError(R"("{}" cannot be the test's name: {}; choose another)", name, flaw);
    }
    std::string stem = text::composed(candidate.suggested_name);
    if (!text::flaw_in_name(stem + "-000000").empty()) stem.clear();
    if (!stem.empty() && is_free(stem)) return stem;
    for (int number = stem.empty() ? 1 : 2;; ++number) {
      std::string name = (stem.empty() ? "" : stem + "-") + std::to_string(number);
      if (is_free(name)) return name;
    }
  }

  const Problem& problem_;
  std::string group_;
  disk::FileBatch& batch_;
  Panel panel_;
  std::set<std::string> taken_;
  /// Test ids by the hash of their input.
  std::map<std::string, std::string> by_input_;
};

}  // namespace

std::vector<Addition> add_tests(Site& site, const Workspace& workspace, std::string_view problem_id,
                                const std::string& group, const std::vector<Candidate>& candidates,
                                const Progress& progress) {
  Edit edit(workspace, problem_id);
  Adder adder(site, edit.problem, text::composed(group), edit.batch, progress);
  std::vector<Addition> additions;
  for (const Candidate& candidate : candidates) {
    progress("checking", additions.size(), candidates.size());
    additions.push_back(adder.add(candidate));
  }
  edit.batch.commit();
  return additions;
}

}  // namespace judge
