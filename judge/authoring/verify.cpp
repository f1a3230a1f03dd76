#include "judge/authoring/verify.h"

#include <algorithm>
#include <utility>

#include "base/ranges.h"
#include "judge/authoring/time_limit_estimator.h"
#include "judge/authoring/verify_tests.h"
#include "judge/compile/jury_files.h"
#include "judge/compile/problem_code.h"
#include "judge/compile/solution.h"
#include "judge/debugging/visualization.h"
#include "judge/grading/grade.h"
#include "judge/grading/preparation.h"
#include "judge/problem/examples.h"
#include "judge/problem/generated_tests.h"
#include "judge/support/error.h"
#include "judge/support/text/names.h"

namespace judge {
namespace {

/// Whether `name` is the example's name, its folder or its file, or a path that ends in its name.
bool is_called(const ExampleSubmission& example, const std::string& name) {
  const fs::path path = example.name;
  return ("/" + name).ends_with("/" + example.name) || path.filename() == name ||
         path.stem() == name || path.parent_path() == name;
}

/// Drops what one group's tests cannot show. A wrong solution may well pass them all.
void limit_to_group(ExampleSubmission& example, const std::string& group) {
  example.is_partial = false;
  if (example.verdict != Verdict::AC && example.verdict != Verdict::CE) example.verdict.reset();
  std::erase_if(example.expectations, [&](const Expectation& it) {
    return it.score || (it.tests != group &&
                        (it.must_be_slow() || !it.required.empty() || !it.message.empty()));
  });
}

/// Returns the longest time on the expectation's tests, and whether a run was killed.
std::pair<Duration, bool> longest_run(const Judgement& judgement, const Expectation& expectation) {
  Duration time{};
  bool was_killed = false;
  for (const TestResult& test : judgement.tests) {
    if (!expectation.covers(test.name)) continue;
    time = std::max(time, test.time);
    was_killed |= test.verdict == Verdict::TLE &&
                  (test.was_killed || test.time <= judgement.conditions.time_limit);
  }
  return {time, was_killed};
}

class Verifier {
 public:
  Verifier(JudgeHost& host, const Problem& problem, const VerifyOptions& options,
           VerificationCache& known_results, const Progress& progress)
      : host_(host),
        problem_(problem),
        options_(options),
        known_results_(known_results),
        progress_(progress),
        estimator_(problem.time_rule) {}

  Verification run() {
    try_step([&] { require_complete(problem_); });
    note_what_is_missing();
    const bool is_usable = try_step([&] {
      complete_package(host_, problem_, progress_);
      const Findings findings =
          verify_tests(host_, problem_, options_.group, known_results_, progress_);
      if (options_.group) keep_only_group(*options_.group);
      std::ranges::copy(findings.faults, std::back_inserter(result_.faults));
      std::ranges::copy(findings.notes, std::back_inserter(result_.notes));
      result_.skipped = findings.skipped;
      result_.bounds = findings.bounds;

      std::ranges::copy(findings.warnings,
                        std::back_inserter(options_.is_strict ? result_.faults : result_.warnings));
    });
    result_.time_limit = problem_.limits.time;
    if (problem_.tests.empty() || !is_usable) return result_;
    try_step([&] { draw(host_, problem_, problem_.tests[0].input, Visualization::Format::Text); });

    const std::vector<ExampleSubmission> examples = chosen_examples();
    for (const ExampleSubmission& example : examples) {
      progress_("judging submissions", result_.rows.size(), examples.size());
      Verification::Row& row = result_.rows.emplace_back(Verification::Row{example});
      try_step([&] { judge(row); });
      if (!row.judgement) result_.skipped.push_back(example.name);
    }
    try_step([&] { check_drivers(); });
    if (!has_unknown_time_ && !options_.solution && !options_.group)
      try_step([&] { suggest_time_limit(); });
    return result_;
  }

 private:
  /// Runs a step, records any error as a fault, and returns whether the step succeeded.
  bool try_step(const std::function<void()>& step) {
    try {
      step();
      return true;
    } catch (const InputError& error) {
      result_.faults.emplace_back(error.what());
    } catch (const JudgeError& error) {
      result_.faults.emplace_back(error.what());
    }
    return false;
  }

  /// Without the other groups, there is no score.
  void keep_only_group(const std::string& group) {
    if (!base::contains(problem_.tests, group, &Test::group))
      throw InputError("the group {} has no tests; name another", group);
    std::erase_if(problem_.tests, [&](const Test& it) { return it.group != group; });
    problem_.scoring.clear();
  }

  std::vector<ExampleSubmission> chosen_examples() {
    std::vector<ExampleSubmission> examples = examples_of(problem_, result_.faults);
    if (examples.empty())
      result_.notes.emplace_back(
          "there are no example submissions; add some to submissions/accepted and "
          "submissions/wrong_answer");
    // No test can show that the oracle of a dialogue is right, unless it is judged.
    for (const JuryRole role : {JuryRole::Oracle, JuryRole::Reference}) {
      if (problem_.package || (role == JuryRole::Oracle && !problem_.is_dialogue())) continue;
      for (const ProgramFile& code : programs_for(role, problem_, host_.languages)) {
        ExampleSubmission& it = *examples.insert(
            examples.begin(),
            ExampleSubmission::expecting(Verdict::AC, std::string(name_of(role)), code));
        it.is_reference = true;
        if (role == JuryRole::Oracle)
          it = {.name = it.name,
                .code = code,
                .expectations = {{.permitted = {Verdict::AC, Verdict::TLE}}},
                .is_reference = true};
      }
    }
    if (const auto& name = options_.solution) {
      const auto names = base::map_to_vector(examples, &ExampleSubmission::name);
      std::erase_if(examples, [&](const ExampleSubmission& it) { return !is_called(it, *name); });
      if (examples.empty()) throw InputError("{}", text::unknown("submission", *name, names));
    }
    if (const auto& group = options_.group) {
      for (ExampleSubmission& it : examples) limit_to_group(it, *group);
    }
    return examples;
  }

  /// A slow submission that was killed may need only a little more time. So before a higher limit
  /// is suggested, it runs under that limit.
  void suggest_time_limit() {
    for (const auto& [example, expectation] : killed_) {
      Problem raised = problem_;
      raised.limits.time = estimator_.suggestion().value_or(Duration());
      if (raised.limits.time <= problem_.limits.time) break;
      const Judgement judgement = grade_with_cache(raised, example, {});
      known_results_.store_judgement(key_for(raised, example), judgement);
      if (const auto [time, was_killed] = longest_run(judgement, expectation); !was_killed)
        estimator_.add_slow(on_baseline(time), allowance_of(example));
    }
    result_.suggested_time_limit = estimator_.suggestion();
  }

  static VerificationCache::Key key_for(const Problem& problem, const ExampleSubmission& example) {
    return {"example", example.name, to_text(problem.limits.time),
            fmt::format("{}", problem.time_rule.slow_margin)};
  }

  /// Reuses the earlier results that still hold. As those have no messages, a judgement that is not
  /// as expected is made again.
  Judgement grade_with_cache(const Problem& problem, const ExampleSubmission& example,
                             const std::function<bool(const Judgement&)>& is_as_expected) {
    const Judgement earlier = known_results_.find_judgement(key_for(problem, example));
    GradeOptions options = options_for(example);
    options.earlier = &earlier;
    Judgement judgement = grade_example(host_, problem, example, options, is_as_expected);
    if (!is_as_expected || std::ranges::none_of(judgement.tests, &TestResult::is_reused) ||
        unmet_expectations(example, judgement, problem.is_icpc_package()).empty())
      return judgement;
    return grade_example(host_, problem, example, options_for(example), is_as_expected);
  }

  Duration on_baseline(Duration time) const {
    return std::chrono::round<Duration>(time / problem_.limits.time_factor);
  }

  void note_what_is_missing() {
    if (!problem_.package) return;
    result_.notes = problem_.package->remarks;
    if (problem_.package->statements.empty()) result_.notes.emplace_back("there is no statement");
    if (std::ranges::none_of(problem_.tests, &Test::is_sample))
      result_.notes.emplace_back("there is no sample");
  }

  /// A call in a driver is a fault only if something fails, as it may never be reached.
  void check_drivers() {
    std::vector<std::string>& findings = result_.faults.empty() ? result_.notes : result_.faults;
    for (const Language& language : host_.languages.all()) {
      const auto fault =
          find_driver_fault(as_solution({.language = &language}, problem_, host_.languages));
      if (fault && !base::contains(findings, *fault)) findings.push_back(*fault);
    }
  }

  /// Runs all relevant tests, allowing extra time so that the margin can be measured.
  GradeOptions options_for(const ExampleSubmission& example) const {
    const bool has_parts = std::ranges::any_of(example.expectations, [](const Expectation& it) {
      return !it.tests.empty() && it.tests != "secret";
    });
    return {.all = problem_.scoring.empty() || has_parts,
            .ends_at_timeout = !has_parts,
            .extension = std::max(1.01, problem_.time_rule.slow_margin)};
  }

  void judge(Verification::Row& row) {
    const ExampleSubmission& example = row.example;
    const bool rte_includes_limits = problem_.is_icpc_package();
    const auto is_as_expected = [&](const Judgement& it) {
      return example.tolerated_verdict == it.verdict ||
             (example.tolerates_partial_score && it.score > 0) ||
             unmet_expectations(example, it, rte_includes_limits).empty();
    };
    try {
      row.judgement = grade_with_cache(problem_, example, is_as_expected);
    } catch (const UnavailableLanguage& error) {
      result_.notes.push_back(fmt::format("{} is skipped: {}", example.name, error.what()));
      return;
    }
    const Judgement& judgement = *row.judgement;
    row.is_as_expected = is_as_expected(judgement);
    const std::size_t earlier_faults = result_.faults.size();
    const bool survives = judgement.verdict == Verdict::AC && !problem_.package;
    for (const std::string& shortfall :
         unmet_expectations(example, judgement, rte_includes_limits)) {
      (row.is_as_expected ? result_.notes : result_.faults)
          .push_back(fmt::format(
              "{} {}{}", example.name, shortfall,
              survives ? "; add a test that it fails, which `judge stress --add` can find" : ""));
    }
    if (judgement.tests.empty()) return;
    for (const Expectation& expectation : example.expectations)
      check_margin(row, judgement, expectation);
    // A fault may come from a busy machine, so only a judgement without one is kept.
    if (result_.faults.size() == earlier_faults)
      known_results_.store_judgement(key_for(problem_, example), judgement);
  }

  void check_margin(const Verification::Row& row, const Judgement& judgement,
                    const Expectation& expectation) {
    const Duration limit = judgement.conditions.time_limit;
    const TimeLimitRule& rule = problem_.time_rule;
    const auto [time, was_killed] = longest_run(judgement, expectation);
    // A package's limit was chosen on another machine, so a thin margin is a note, not a fault.
    const auto report_margin = [&](std::string_view what, std::string_view remedy) {
      if (!row.is_as_expected) return;
      (problem_.package ? result_.notes : result_.faults)
          .push_back(fmt::format("{} takes {}, which is {} its limit of {}; {}", row.example.name,
                                 to_text(time), what, to_text(limit), remedy));
    };
    const Allowance allowance = allowance_of(row.example);
    // A run that was killed could have needed any time, so no limit can be derived from it.
    has_unknown_time_ |= was_killed && expectation.must_be_fast();
    if (was_killed && expectation.must_be_slow()) killed_.emplace_back(row.example, expectation);
    if (was_killed) return;
    if (expectation.must_be_fast()) {
      estimator_.add_accepted(on_baseline(time), allowance);
      if (time * rule.fast_margin > limit) {
        report_margin(rule.fast_margin == 2 ? "more than half of"
                                            : fmt::format("more than 1/{:g} of", rule.fast_margin),
                      "raise the time limit, or make the tests smaller");
      }
    }
    if (expectation.must_be_slow()) estimator_.add_slow(on_baseline(time), allowance);
    if (expectation.must_be_slow() && time < limit * rule.slow_margin) {
      report_margin(fmt::format("less than {:g} times", rule.slow_margin),
                    "lower the time limit, or add a harder test");
    }
  }

  Allowance allowance_of(const ExampleSubmission& example) const {
    if (!problem_.limits.allowances) return {};
    return sources_of(example, problem_, host_.languages).at(0).language->allowance;
  }

  JudgeHost& host_;
  Problem problem_;
  const VerifyOptions& options_;
  VerificationCache& known_results_;
  const Progress& progress_;
  Verification result_;
  TimeLimitEstimator estimator_;
  bool has_unknown_time_ = false;
  std::vector<std::pair<ExampleSubmission, Expectation>> killed_;
};

}  // namespace

Verification verify(JudgeHost& host, const Problem& problem, const VerifyOptions& options,
                    VerificationCache& known_results, const Progress& progress) {
  return Verifier(host, problem, options, known_results, progress).run();
}

std::vector<Source> accepted_sources(const Verification& verification, const Problem& problem,
                                     const Languages& languages) {
  std::vector<Source> sources;
  for (const auto& [example, judgement, is_as_expected] : verification.rows) {
    if (example.verdict != Verdict::AC || !is_as_expected) continue;
    Source source = sources_of(example, problem, languages).at(0);
    if (source.is_folder()) continue;
    if (sources.size() == 1 && sources[0].author == Author::Setter) sources.clear();
    sources.push_back(std::move(source));
  }
  return sources;
}

}  // namespace judge
