#include <algorithm>
#include <cmath>

#include "judge/authoring/export/package_draft.h"
#include "judge/problem/handouts.h"
#include "judge/support/text/names.h"

namespace judge::exporting {
namespace {

using Tests = std::vector<const Test*>;
using Words = std::vector<std::string>;

/// A test group of the package. All its tests must be worth the same, so one of our groups may
/// become several parts.
struct Part {
  const ScoreGroup* group = nullptr;
  Tests tests;
  /// A gate is a pass-fail copy of a group, worth no points, that other groups can require.
  bool is_gate = false;
  std::string folder;

  bool is_summed() const { return !is_gate && group->rule == ScoreGroup::Rule::Sum; }
  double points_per_test() const { return is_gate ? 0 : tests[0]->scoring.points; }
  double max_points() const {
    const double exact = points_per_test() * static_cast<double>(is_summed() ? tests.size() : 1);
    return std::round(exact * 1e9) / 1e9;  // So that thirds add up to a whole.
  }
};

/// Prefixes `label` with a zero-padded number, because the format sorts names byte by byte.
std::string numbered(std::size_t index, std::size_t count, std::string_view label) {
  const std::string legal = legal_name(label);
  return fmt::format("{:0{}}{}{}", index + 1,
                     std::max<std::size_t>(2, std::to_string(count).size()),
                     legal.empty() ? "" : "-", legal);
}

std::string stem_of(const std::string& folder, const Tests& tests, std::size_t index) {
  const bool is_mixed = tests.front()->group != tests.back()->group;
  return fmt::format(
      "data/{}/{}", folder,
      numbered(index, tests.size(), is_mixed ? tests[index]->id() : tests[index]->name));
}

std::string yaml_list(const std::string& key, Words words) {
  if (words.empty()) return "";
  std::ranges::transform(words, words.begin(), in_quotes);
  return fmt::format("{}: [{}]\n", key, text::joined(words, ", "));
}

Words validator_arguments_of(const Test* test) {
  const auto found = test->settings.validator_arguments.find("");
  return found == test->settings.validator_arguments.end() ? Words() : found->second;
}

class DataWriter {
 public:
  explicit DataWriter(PackageDraft& draft) : draft_(draft), problem_(draft.problem) {
    for (const Test& test : problem_.tests) (test.is_sample ? samples_ : secrets_).push_back(&test);
  }

  void write() {
    const bool has_legacy_points = draft_.has_points() && draft_.is_legacy;
    add_folder("sample", samples_,
               has_legacy_points ? "grader_flags: first_error\naccept_score: 0\nrange: 0 0\n" : "");
    if (!std::ranges::is_partitioned(problem_.tests, &Test::is_sample))
      draft_.warn("the samples move before the other tests, so another test may fail first");
    add_dialogues();
    // The format wants at least one secret test.
    if (!draft_.has_points())
      return add_folder("secret", secrets_.empty() ? samples_ : secrets_, "");
    split_into_parts();
    draft_.is_legacy ? add_legacy_groups() : add_modern_groups();
  }

 private:
  void add_dialogues() {
    const std::vector<Sample> shown = samples_to_show(problem_);
    for (std::size_t index = 0; index < samples_.size(); ++index) {
      const auto it = std::ranges::find(shown, samples_[index]->id(), &Sample::name);
      if (it != shown.end() && !it->dialogue.empty()) {
        draft_.add(stem_of("sample", samples_, index) + ".interaction", it->dialogue);
      } else if (problem_.is_dialogue()) {
        draft_.warn(
            "the sample {} has no dialogue for the statement to show; add its .interaction file",
            samples_[index]->id());
      }
    }
  }

  void add_folder(const std::string& folder, const Tests& tests, std::string settings,
                  bool forbids_scores = false) {
    if (tests.empty()) return;

    for (std::size_t index = 0; index < tests.size(); ++index) {
      const Test& test = *tests[index];
      const std::string stem = stem_of(folder, tests, index);
      if (test.settings.checker_arguments != tests[0]->settings.checker_arguments &&
          (problem_.checker.is_custom() || problem_.interactor))
        throw InputError(
            "{} and {} give the checker different arguments, and the package would have both in "
            "data/{}; give their groups the same `checker_args`, or points",
            tests[0]->id(), test.id(), folder);
      draft_.add(stem + ".in", test.input, PackageDraft::Kind::TestData);
      draft_.add(stem + ".ans", test.answer.value_or(std::string()), PackageDraft::Kind::TestData);
    }
    draft_.report.tests += tests.size();
    settings += validator_settings(folder, tests);
    Words flags = tests[0]->settings.checker_arguments;
    if (draft_.is_legacy && !flags.empty())
      settings += fmt::format("output_validator_flags: {}\n", in_quotes(text::joined(flags, " ")));
    if (flags.empty()) flags = forbids_scores ? Words{kNoScore} : comparison_flags(draft_);
    if (!draft_.is_legacy) settings += yaml_list("output_validator_args", flags);
    add_settings(folder, settings);
  }

  void add_settings(const fs::path& folder, const std::string& settings) {
    if (settings.empty()) return;
    draft_.add("data" / folder / (draft_.is_legacy ? "testdata.yaml" : "test_group.yaml"),
               settings);
  }

  /// Polygon passes each test's group to the validator. The format has arguments per folder, so
  /// they are kept only if all the folder's tests agree.
  std::string validator_settings(const std::string& folder, const Tests& tests) {
    const Words words = validator_arguments_of(tests[0]);
    const auto agrees = [&](const Test* test) { return validator_arguments_of(test) == words; };
    if (!std::ranges::all_of(tests, agrees)) {
      draft_.warn("the tests in data/{} give the validator different arguments, so it gets none",
                  folder);
      return "";
    }
    if (words.empty()) return "";
    return draft_.is_legacy
               ? fmt::format("input_validator_flags: {}\n", in_quotes(text::joined(words, " ")))
               : yaml_list("input_validator_args", words);
  }

  Tests tests_of(const ScoreGroup& group) const {
    Tests tests;
    for (const Test& test : problem_.tests) {
      if (test.scoring.group == group.name) tests.push_back(&test);
    }
    return tests;
  }

  bool is_needed(const ScoreGroup& group) const {
    return std::ranges::any_of(problem_.scoring, [&](const ScoreGroup& other) {
      return base::contains(other.needs, group.name);
    });
  }

  /// Whether the group needs no folder in data/secret. Samples cannot score in the format, so a
  /// group of samples that has points is repeated among the secret tests.
  bool is_left_to_samples(const ScoreGroup& group, const Tests& tests) const {
    const auto is_free_sample = [](const Test* test) {
      return test->is_sample && test->scoring.points == 0;
    };
    return !secrets_.empty() && std::ranges::all_of(tests, is_free_sample) &&
           (!is_needed(group) || (tests == samples_ && group.needs.empty()));
  }

  bool is_pass_fail(const Part& part) const {
    return part.max_points() == 0 || (!part.is_summed() && !draft_.has_partial_scores);
  }

  void split_into_parts() {
    std::set<std::string> seen;
    for (const Test& test : problem_.tests) {
      if (seen.insert(test.scoring.group).second)
        split_into_parts(
            *std::ranges::find(problem_.scoring, test.scoring.group, &ScoreGroup::name));
    }
    for (std::size_t index = 0; index < parts_.size(); ++index) {
      Part& part = parts_[index];
      part.folder = "secret/" + numbered(index, parts_.size(),
                                         part.group->name + (part.is_gate ? "-passed" : ""));
    }
  }

  void split_into_parts(const ScoreGroup& group) {
    const Tests tests = tests_of(group);
    if (is_left_to_samples(group, tests)) return;
    const std::size_t first = parts_.size();
    for (const Test* test : tests) {
      if (parts_.size() == first || parts_.back().points_per_test() != test->scoring.points)
        parts_.push_back({&group});
      parts_.back().tests.push_back(test);
    }
    // Only a group that passes or fails as a whole can be required.
    if (is_needed(group) && (parts_.size() > first + 1 || !is_pass_fail(parts_.back())))
      parts_.push_back({&group, tests, true});
  }

  double total() const { return problem_.scoring[0].most.value_or(0); }

  /// In the legacy format only accepted submissions score, so a partial score counts as accepted.
  void add_legacy_groups() {
    constexpr const char* kSummed =
        "on_reject: continue\ngrader_flags: sum first_error accept_if_any_accepted\n";
    const std::string range = fmt::format("range: 0 {}\n", total());
    add_settings("", "on_reject: continue\ngrader_flags: ignore_sample\n" + range);
    add_settings("secret", kSummed + range);
    for (const Part& part : parts_) {
      add_folder(part.folder, part.tests,
                 fmt::format("{}accept_score: {}\nrange: 0 {}\n",
                             part.is_summed() ? kSummed : "on_reject: break\ngrader_flags: min\n",
                             part.points_per_test(), part.max_points()));
    }
  }

  void add_modern_groups() {
    for (const Part& part : parts_) {
      if (part.max_points() != std::floor(part.max_points())) {
        throw InputError(
            R"(the group "{}" of {} has {:g} points, and the 2025-09 format, which this problem needs, has only whole ones; scale them)",
            part.group->name, problem_.id, part.max_points());
      }
      const char* rule = part.is_summed() ? "sum" : "min";
      add_folder(part.folder, part.tests,
                 fmt::format("max_score: {:.0f}\nscore_aggregation: {}\n{}", part.max_points(),
                             is_pass_fail(part) ? "pass-fail" : rule,
                             yaml_list("require_pass", required_by(part, *part.group))),
                 draft_.has_partial_scores && is_pass_fail(part));
    }
    add_settings("secret", fmt::format("max_score: {:.0f}\nscore_aggregation: sum\n", total()));
  }

  Words required_by(const Part& part, const ScoreGroup& group) const {
    Words folders;
    for (const std::string& name : group.needs) {
      const ScoreGroup& needed = *std::ranges::find(problem_.scoring, name, &ScoreGroup::name);
      if (tests_of(needed).empty()) {  // Require what the empty group requires.
        std::ranges::copy(required_by(part, needed), std::back_inserter(folders));
        continue;
      }
      const auto last = std::ranges::find(parts_.rbegin(), parts_.rend(), &needed, &Part::group);
      if (folders.emplace_back(last == parts_.rend() ? "sample" : last->folder) < part.folder)
        continue;
      throw InputError(
          R"(the group "{}" of {} needs "{}", whose tests come later, and the format does not allow that; reorder the tests)",
          part.group->name, problem_.id, name);
    }
    return folders;
  }

  PackageDraft& draft_;
  const Problem& problem_;
  Tests samples_;
  Tests secrets_;
  std::vector<Part> parts_;
};

}  // namespace

void add_data(PackageDraft& draft) {
  DataWriter(draft).write();
}

}  // namespace judge::exporting
