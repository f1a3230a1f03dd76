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
    for (const Test& test : problem.tests) {
      taken_.insert(test.id());
      if (test.answer) answers_.emplace(test.id(), *test.answer);
      // With points, a test may serve in several groups.
      if (problem.scoring.empty() || test.group == group_)
        by_input_.emplace(identity_of(test.input), test.id());
    }
    for (const Recipe& recipe : problem.recipes) taken_.insert(recipe.id());
  }

  Addition add(const Candidate& candidate) {
    const sandbox::Input input = admit(candidate);
    Addition addition{.is_validated = panel_.tool(Role::Validator) != nullptr};
    const base::Fd answer = settle_answer(candidate, input, addition);
    addition.answer = excerpt_of(disk::source_of(answer), Bytes(200));

    const std::string hash = identity_of(candidate.input);
    if (const auto twin = by_input_.find(hash); twin != by_input_.end()) {
      addition.test = twin->second;
      addition.is_duplicate = true;
      if (candidate.answer) require_same_answer(addition.test, input, answer);
      return addition;
    }
    const std::string name = choose_name(candidate);
    addition.test = by_input_[hash] = *taken_.insert(group_ + "/" + name).first;

    if (candidate.answer && !addition.is_from_reference)
      answers_.emplace(addition.test, *candidate.answer);
    // The input goes first: if the judge is killed in between, the reference can still answer it.
    const fs::path stem = disk::entry_named(problem_.test_folder, group_).filename() / name;
    batch_.write(stem.string() + ".in", input.file());
    batch_.write(stem.string() + ".ans", answer);
    addition.input_file = problem_.test_folder / (stem.string() + ".in");
    return addition;
  }

 private:
  std::string identity_of(const Content& input) const {
    return disk::hash_of(disk::without_trailing_blanks(input, problem_));
  }

  /// Without its trailing blanks, unless the validator wants them.
  sandbox::Input admit(const Candidate& candidate) {
    sandbox::Input tidy(disk::without_trailing_blanks(candidate.input, problem_));
    const auto objection = panel_.objection_to(candidate.origin, tidy);
    if (!objection) return tidy;
    sandbox::Input given = input_from(candidate.input, problem_);
    if (given.file().size() != tidy.file().size() && !panel_.objection_to(candidate.origin, given))
      return given;
    throw InputError("the validator rejects {}: {}", candidate.origin, *objection);
  }

  /// Only the exact checker can tell trailing blanks, so with it they stay, unless the reference
  /// prints none.
  base::Fd given_answer(const Content& content, const base::Fd& references) const {
    base::Fd tidy = disk::without_trailing_blanks(content, problem_);
    const bool is_exact = problem_.checker.kind == Checker::Kind::Exact;
    if (!is_exact || (references && disk::hash_of(references) == disk::hash_of(tidy))) return tidy;
    return disk::open_content(content, problem_);
  }

  base::Fd settle_answer(const Candidate& candidate, const sandbox::Input& input,
                         Addition& addition) {
    if (candidate.answer && (problem_.is_dialogue() || !panel_.tool(Role::Reference)))
      return given_answer(*candidate.answer, base::Fd());

    base::Fd answer = panel_.require_answer(candidate.origin, input,
                                            "a test without --answer or an answer's file");
    if (candidate.answer) {
      const base::Fd given = given_answer(*candidate.answer, answer);
      if (const auto both =
              panel_.contradiction(input, answer, "the reference", given, "your answer")) {
        throw InputError(
            "the reference contradicts the answer given for {}; correct whichever is "
            "wrong, or leave the answer out{}",
            candidate.origin, *both);
      }
    }
    addition.is_from_reference = !problem_.is_dialogue() && panel_.tool(Role::Reference);
    addition.confirmation = panel_.confirm(candidate.origin, input, answer);
    return answer;
  }

  void require_same_answer(const std::string& id, const sandbox::Input& input,
                           const base::Fd& given) {
    const auto stored = answers_.find(id);
    if (stored == answers_.end()) return;
    if (const auto both = panel_.contradiction(input, disk::open_content(stored->second, problem_),
                                               id, given, "your answer")) {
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
  /// Test ids by the identity of their input.
  std::map<std::string, std::string> by_input_;
  /// By test id.
  std::map<std::string, Content> answers_;
};

}  // namespace

std::string group_for_new_test(const Problem& problem, const std::optional<std::string>& named) {
  if (!named && !problem.scoring.empty())
    throw InputError(
        "{} has points, so a new test changes what they mean; name its group with --group",
        problem.id);
  std::string group = text::composed(named.value_or(Problem::kAddedGroup));
  if (std::ranges::count(problem.groups, group) > 0) return group;
  throw InputError("{}", text::unknown("group", group, problem.groups));
}

std::vector<Addition> add_tests(Site& site, const Workspace& workspace, std::string_view problem_id,
                                const std::optional<std::string>& group,
                                const std::vector<Candidate>& candidates,
                                const Progress& progress) {
  Edit edit(workspace, problem_id);
  Adder adder(site, edit.problem, group_for_new_test(edit.problem, group), edit.batch, progress);
  std::vector<Addition> additions;
  for (const Candidate& candidate : candidates) {
    progress("checking", additions.size(), candidates.size());
    additions.push_back(adder.add(candidate));
  }
  edit.batch.commit();
  return additions;
}

}  // namespace judge
