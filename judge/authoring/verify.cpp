#include "judge/authoring/verify.h"

#include <algorithm>

#include "base/strings.h"
#include "judge/authoring/picture.h"
#include "judge/authoring/time_margin.h"
#include "judge/authoring/verify_tests.h"
#include "judge/disk/files.h"
#include "judge/grading/checkup.h"
#include "judge/grading/grade.h"
#include "judge/grading/rules.h"
#include "judge/grading/tool.h"
#include "judge/model/error.h"
#include "judge/problem/examples.h"
#include "judge/problem/workspace.h"
#include "judge/text/utf8.h"

namespace judge {
namespace {

Source source_of(const Example& example, const Languages& languages) {
  Source source = read_source(example.path, languages);
  if (example.is_reference) source.author = Author::Setter;
  return source;
}

class Verifier {
 public:
  Verifier(Site& site, const Problem& problem, const Progress& progress)
      : site_(site), problem_(problem), progress_(progress) {}

  Verification run() {
    attempt([&] { require_complete(problem_); });
    const bool has_working_programs = attempt([&] {
      const Findings findings = verify_tests(site_, problem_, progress_);
      result_.faults.insert(result_.faults.end(), findings.faults.begin(), findings.faults.end());
      result_.notes = findings.notes;
    });
    if (problem_.tests.empty() || !has_working_programs) return result_;
    attempt([&] { draw(site_, problem_, problem_.tests[0].input, Picture::Format::Text); });

    std::vector<Example> examples;
    attempt([&] { examples = examples_of(problem_); });
    if (examples.empty())
      result_.notes.emplace_back(
          "there are no example submissions; add some to submissions/accepted and "
          "submissions/wrong_answer");
    if (const auto reference = Tool::find(problem_, Role::Reference, site_.languages)) {
      examples.insert(examples.begin(),
                      {.name = "reference", .path = *reference, .is_reference = true});
    }
    for (const Example& example : examples) {
      progress_("judging submissions", result_.rows.size(), examples.size());
      Verification::Row& row = result_.rows.emplace_back(Verification::Row{example});
      attempt([&] { judge(row); });
    }
    result_.suggested_time_limit = margin_.suggestion();
    return result_;
  }

 private:
  /// Whether it went without a fault.
  bool attempt(const std::function<void()>& step) {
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

  void judge(Verification::Row& row) {
    const Example& example = row.example;
    const Source source = source_of(example, site_.languages);
    if (const Checkup checkup = look_up(site_, *source.language); !checkup.is_installed) {
      result_.notes.push_back(fmt::format("{} is skipped: {}", example.name, checkup.trouble));
      return;
    }
    const Allowance allowance =
        problem_.limits.allowances ? source.language->allowance : Allowance();
    const Duration limit = limits_for(problem_.limits, allowance, Bytes()).cpu;
    const Judgement& judgement = row.judgement.emplace(grade_patiently(source, example, limit));
    row.is_as_expected = judgement.verdict == example.expected;
    if (!row.is_as_expected) {
      const TestResult* failure = judgement.first_failure();
      result_.faults.push_back(
          fmt::format("{} must get {}, but gets {}{}", example.name, id_of(example.expected),
                      id_of(judgement.verdict),
                      judgement.verdict == Verdict::AC
                          ? "; add a test that it fails, which `judge stress --add` can find"
                          : fmt::format("{}: {}", failure ? " on " + failure->name : "",
                                        text::shortened(base::trim(judgement.message), 600))));
    }
    check_margin(row, judgement, allowance, limit);
  }

  /// On all tests, and with time enough to see how near the limit a program is on either side.
  Judgement grade_patiently(const Source& source, const Example& example, Duration limit) {
    Problem patient = problem_;
    patient.limits.time = std::chrono::ceil<Duration>(limit * TimeMargin::kSlowEnough);
    patient.limits.allowances = false;
    Judgement judgement = grade(site_, patient, source,
                                {.all = true,
                                 .ends_at_timeout = true,
                                 .repeats_close_runs = example.expected != Verdict::TLE});
    if (judgement.tests.empty()) return judgement;
    for (TestResult& test : judgement.tests) {
      if (test.time <= limit || test.verdict == Verdict::JE) continue;
      test.message = fmt::format("used {}{}, over its limit of {}",
                                 test.verdict == Verdict::TLE ? "more than " : "",
                                 to_text(test.time), to_text(limit));
      test.verdict = Verdict::TLE;
    }
    static_cast<Summary&>(judgement) = summarise(judgement.tests);
    return judgement;
  }

  void check_margin(const Verification::Row& row, const Judgement& judgement,
                    const Allowance& allowance, Duration limit) {
    const auto complain = [&](std::string_view what, std::string_view remedy) {
      if (!row.is_as_expected) return;
      result_.faults.push_back(fmt::format("{} takes {}, which is {} its limit of {}; {}",
                                           row.example.name, to_text(judgement.time), what,
                                           to_text(limit), remedy));
    };
    if (row.example.expected == Verdict::AC && !judgement.tests.empty()) {
      margin_.add_accepted(judgement.time, allowance);
      if (judgement.time > limit * TimeMargin::kFastEnough)
        complain("more than half of", "raise the time limit, or make the tests smaller");
    }
    if (row.example.expected != Verdict::TLE || judgement.tests.empty()) return;
    // One that sleeps runs out of wall time under any limit.
    const TestResult& last = judgement.tests.back();
    if (last.verdict == Verdict::TLE && last.time <= limit) return;
    margin_.add_slow(judgement.time, allowance);
    if (judgement.time < limit * TimeMargin::kSlowEnough)
      complain("less than 1.5 times", "lower the time limit, or add a harder test");
  }

  Site& site_;
  const Problem& problem_;
  const Progress& progress_;
  Verification result_;
  TimeMargin margin_;
};

}  // namespace

Verification verify(Site& site, const Problem& problem, const Progress& progress) {
  return Verifier(site, problem, progress).run();
}

std::vector<Source> accepted_sources(const Verification& verification, const Languages& languages) {
  std::vector<Source> sources;
  for (const Verification::Row& row : verification.rows) {
    if (row.example.expected != Verdict::AC || !row.is_as_expected) continue;
    Source source = source_of(row.example, languages);
    if (source.is_folder()) continue;
    source.file_name = disk::shown(row.example.path);
    if (sources.size() == 1 && sources[0].author == Author::Setter) sources.clear();
    sources.push_back(std::move(source));
  }
  return sources;
}

}  // namespace judge
