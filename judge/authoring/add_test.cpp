#include "judge/authoring/add_test.h"

#include <fmt/format.h>

#include <set>

#include "judge/authoring/test_transaction.h"
#include "judge/grading/jury_programs.h"
#include "judge/grading/preparation.h"
#include "judge/problem/test_data.h"
#include "judge/support/disk/files.h"
#include "judge/support/disk/hash.h"
#include "judge/support/error.h"
#include "judge/support/text/names.h"
#include "judge/support/text/utf8.h"

namespace judge {
namespace {

class TestAdder {
 public:
  TestAdder(JudgeHost& host, TestTransaction& edit, std::string group, const Progress& progress)
      : problem_(edit.problem),
        group_(std::move(group)),
        settings_(problem_.settings_of(group_)),
        transaction_(edit.transaction),
        jury_(host, problem_, progress) {
    for (const Test& test : problem_.tests) {
      used_ids_.insert(test.id());
      if (test.answer) answers_by_id_.emplace(test.id(), *test.answer);
      // In a problem with points, the same input may appear in several groups.
      if (problem_.scoring.empty() || test.group == group_)
        ids_by_input_.emplace(hash_input(test.input), test.id());
    }
    for (const TestRecipe& recipe : problem_.recipes) used_ids_.insert(recipe.id());
  }

  AddedTest add(const NewTest& candidate) {
    const sandbox::Input input = validated_input(candidate);
    AddedTest added{.is_validated = jury_.find(JuryRole::Validator) != nullptr};
    const base::Fd answer = determine_answer(candidate, input, added);
    added.answer = excerpt_of(source_of(answer), Bytes(200));

    const std::string hash = hash_input(candidate.input);
    if (const auto duplicate = ids_by_input_.find(hash); duplicate != ids_by_input_.end()) {
      added.test = duplicate->second;
      added.is_duplicate = true;
      if (candidate.answer) require_same_answer(added.test, input, answer);
      return added;
    }
    const std::string name = choose_name(candidate);
    added.test = ids_by_input_[hash] = *used_ids_.insert(group_ + "/" + name).first;

    if (candidate.answer && !added.is_from_reference)
      answers_by_id_.emplace(added.test, *candidate.answer);

    const fs::path stem = disk::entry_named(problem_.test_folder, group_).filename() / name;
    transaction_.write(stem.string() + ".in", input.file());
    transaction_.write(stem.string() + ".ans", answer);
    if (problem_.points_of(group_) == 0 && group_ != problem_.sample_group)
      added.warning = fmt::format(
          "the group {} has no points, so this test can change a verdict but no score", group_);
    added.input_file = problem_.test_folder / (stem.string() + ".in");
    return added;
  }

 private:
  std::string hash_input(const TestData& input) const {
    return disk::hash_of(open_trimmed_test_data(input, problem_));
  }

  /// Returns the input without trailing whitespace, unless the validator requires that whitespace.
  sandbox::Input validated_input(const NewTest& candidate) {
    sandbox::Input trimmed(open_trimmed_test_data(candidate.input, problem_));
    const auto rejection = jury_.validate(candidate.origin, trimmed, settings_);
    if (!rejection) return trimmed;
    sandbox::Input given = input_from(candidate.input, problem_);
    if (given.file().size() != trimmed.file().size() &&
        !jury_.validate(candidate.origin, given, settings_))
      return given;
    if (!jury_.validate(candidate.origin, trimmed))
      throw InputError("the validator rejects {} for the group {}: {}\nChoose another group",
                       candidate.origin, group_, *rejection);
    throw InputError("the validator rejects {}: {}", candidate.origin, *rejection);
  }

  /// Trims trailing whitespace from the user's answer. The exact checker is sensitive to it, so for
  /// that checker it is kept, unless the trimmed answer equals the reference's output.
  base::Fd given_answer(const TestData& content, const base::Fd& expected) const {
    base::Fd trimmed = open_trimmed_test_data(content, problem_);
    const bool is_exact = problem_.checker.kind == Checker::Kind::Exact;
    if (!is_exact || (expected && disk::hash_of(expected) == disk::hash_of(trimmed)))
      return trimmed;
    return open_test_data(content, problem_);
  }

  base::Fd determine_answer(const NewTest& candidate, const sandbox::Input& input,
                            AddedTest& added) {
    if (candidate.answer && (problem_.is_dialogue() || !jury_.find(JuryRole::Reference)))
      return given_answer(*candidate.answer, base::Fd());

    base::Fd answer = jury_.require_answer(
        candidate.origin, input, "a test without --answer or an answer's file", settings_);
    if (candidate.answer) {
      const base::Fd given = given_answer(*candidate.answer, answer);
      if (const auto mismatch = jury_.describe_mismatch(input, answer, "the reference", given,
                                                        "your answer", settings_)) {
        throw InputError(
            "the reference contradicts the answer given for {}; correct whichever is "
            "wrong, or leave the answer out{}",
            candidate.origin, *mismatch);
      }
    }
    added.is_from_reference = !problem_.is_dialogue() && jury_.find(JuryRole::Reference);
    added.oracle_check = jury_.confirm(candidate.origin, input, answer, settings_);
    return answer;
  }

  void require_same_answer(const std::string& id, const sandbox::Input& input,
                           const base::Fd& given) {
    const auto stored = answers_by_id_.find(id);
    if (stored == answers_by_id_.end()) return;
    if (const auto mismatch = jury_.describe_mismatch(
            input, open_test_data(stored->second, problem_), id, given, "your answer", settings_)) {
      throw InputError(
          "{} has this input and another answer; remove that test first, if it is wrong{}", id,
          *mismatch);
    }
  }

  std::string choose_name(const NewTest& candidate) const {
    const auto is_free = [&](const std::string& name) {
      return !used_ids_.contains(group_ + "/" + name);
    };
    if (candidate.name) {
      std::string name = text::to_nfc(*candidate.name);
      std::string flaw = text::why_invalid_name(name);
      if (flaw.empty() && !is_free(name)) flaw = "a test in " + group_ + " has it already";
      if (flaw.empty()) return name;
      throw InputError(R"("{}" cannot be the test's name: {}; choose another)", name, flaw);
    }
    std::string stem = text::to_nfc(candidate.suggested_name);
    if (!text::why_invalid_name(stem + "-000000").empty()) stem.clear();
    if (!stem.empty() && is_free(stem)) return stem;
    for (int number = stem.empty() ? 1 : 2;; ++number) {
      std::string name = (stem.empty() ? "" : stem + "-") + std::to_string(number);
      if (is_free(name)) return name;
    }
  }

  const Problem& problem_;
  std::string group_;
  TestSettings settings_;
  disk::FileTransaction& transaction_;
  JuryPrograms jury_;
  std::set<std::string> used_ids_;
  std::map<std::string, std::string> ids_by_input_;
  std::map<std::string, TestData> answers_by_id_;
};

}  // namespace

std::string group_for_new_test(const Problem& problem, const std::optional<std::string>& named) {
  if (!named && !problem.scoring.empty())
    throw InputError(
        "{} has points, so a new test changes what they mean; name its group with --group",
        problem.id);
  std::string group = text::to_nfc(named.value_or(Problem::kAddedGroup));
  if (base::contains(problem.groups, group)) return group;
  throw InputError("{}", text::unknown("group", group, problem.groups));
}

std::vector<AddedTest> add_tests(JudgeHost& host, ProblemStore& problems,
                                 std::string_view problem_id,
                                 const std::optional<std::string>& group,
                                 const std::vector<NewTest>& candidates, const Progress& progress) {
  TestTransaction edit(problems, problem_id);
  TestAdder adder(host, edit, group_for_new_test(edit.problem, group), progress);
  std::vector<AddedTest> results;
  for (const NewTest& candidate : candidates) {
    progress("checking", results.size(), candidates.size());
    results.push_back(adder.add(candidate));
  }
  edit.transaction.commit();
  return results;
}

}  // namespace judge
