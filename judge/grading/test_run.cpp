#include "judge/grading/test_run.h"

#include <algorithm>
#include <cmath>
#include <functional>
#include <mutex>

#include "base/strings.h"
#include "judge/grading/schedule.h"
#include "judge/model/error.h"
#include "judge/model/score_sheet.h"

namespace judge {
namespace {

/// A package's own program for adding up a group: "VERDICT SCORE" for each member in, and one such
/// line out.
class CustomGrader {
 public:
  CustomGrader(Site& site, const Problem& problem)
      : tool_(Tool::open(site, problem, Role::Grader)) {}

  Mark grade(const ScoreGroup& group, const std::vector<Mark>& members) {
    if (!tool_)
      throw JudgeError(
          "a group has custom grading, but the package holds no grader; add one to graders/");
    std::string input;
    for (const auto [verdict, score] : members) {
      input += fmt::format(
          "{} {}\n",
          id_of(verdict == Verdict::MLE || verdict == Verdict::OLE ? Verdict::RTE : verdict),
          score);
    }
    const std::pair key(group.name, input);
    if (known_.contains(key)) return known_.at(key);
    const std::string said =
        tool_->output_for("the group " + group.name, sandbox::Input(input), group.grader_arguments)
            .reopen()
            .read(Bytes(200));
    const auto words = base::split(said);
    const auto score = words.size() == 2 ? base::parse_number<double>(words[1]) : std::nullopt;
    if (!score || !std::isfinite(*score) ||
        std::ranges::count(base::split("AC WA RTE TLE"), words[0]) == 0) {
      throw JudgeError(R"(the grader must print a verdict and a score, and printed "{}")",
                       base::trim(said));
    }
    return known_[key] = {parse_verdict(words[0]), *score};
  }

 private:
  std::unique_ptr<Tool> tool_;
  std::map<std::pair<std::string, std::string>, Mark> known_;
};

class TestRun {
 public:
  TestRun(const Examiner::Brief& brief, const GradeOptions& options)
      : brief_(brief),
        options_(options),
        tests_(brief.problem.tests),
        grader_(brief.site, brief.problem),
        results_(tests_.size()),
        marks_(tests_.size()),
        end_(tests_.size()),
        first_failure_(tests_.size()) {
    if (!brief.problem.scoring.empty())
      sheet_.emplace(brief.problem, std::bind_front(&CustomGrader::grade, &grader_));
  }

  void run() {
    options_.progress("testing", 0, tests_.size());
    Schedule::run(tests_.size(), options_.jobs.value_or(sensible_jobs(brief_.spec.limits.memory)),
                  brief_.site.stop, [this](Schedule::Worker& worker) { work(worker); });
  }

  /// Keeps the results that one job alone would have got, in order.
  void conclude(Judgement& judgement) {
    for (std::size_t index = 0; index < tests_.size(); ++index) {
      if (index >= end_ || !is_needed(index)) marks_[index].reset();
      if (marks_[index]) judgement.tests.push_back(std::move(results_[index]));
    }
    static_cast<Summary&>(judgement) = summarise(judgement.tests);
    if (!sheet_) return;
    const auto fault = std::ranges::find(judgement.tests, Verdict::JE, &TestResult::verdict);
    if (fault != judgement.tests.end()) throw JudgeError("{}: {}", fault->name, fault->message);
    judgement.groups = sheet_->tally(marks_);
    judgement.score = judgement.groups.at(0).score;
    if (const auto verdict = judgement.groups[0].verdict;
        verdict && judgement.verdict == Verdict::AC && verdict != Verdict::AC) {
      judgement.verdict = *verdict;
      judgement.message = "every test passed, but the problem's grader rejects the submission";
    }
    judgement.groups.erase(judgement.groups.begin());
  }

 private:
  bool is_needed(std::size_t index) const {
    return options_.all || !sheet_ || sheet_->is_next_needed(Marks(marks_).first(index));
  }

  bool is_last(Verdict verdict) const {
    if (sheet_) return verdict == Verdict::JE;
    return options_.all ? options_.ends_at_timeout && verdict == Verdict::TLE
                        : verdict != Verdict::AC;
  }

  void work(Schedule::Worker& worker) {
    Examiner examiner(brief_, worker.stop());
    while (const auto index = worker.next()) {
      if (const std::scoped_lock lock(mutex_); !is_needed(*index)) {
        ++done_;
        continue;
      }
      TestResult result = examiner.examine(tests_[*index], [&](Timing last) {
        if (!deserves_retry(*index, last)) return false;
        worker.go_alone();
        return true;
      });
      if (is_last(result.verdict)) worker.call_off_later_tasks();
      const std::scoped_lock lock(mutex_);
      if (is_last(result.verdict)) end_ = std::min(end_, *index + 1);
      if (result.verdict != Verdict::AC) first_failure_ = std::min(first_failure_, *index);
      marks_[*index] = {result.verdict, result.score.value_or(0)};
      results_[*index] = std::move(result);
      options_.progress("testing", ++done_, tests_.size());
    }
  }

  /// Once the result is settled, a program that keeps running out of time is not given more.
  bool deserves_retry(std::size_t index, Timing last) {
    if (!options_.repeats_close_runs || (last == Timing::Cut && brief_.patience > 1)) return false;
    const std::scoped_lock lock(mutex_);
    return last != Timing::Cut ||
           (sheet_ ? sheet_->is_next_needed(Marks(marks_).first(index)) : first_failure_ > index);
  }

  const Examiner::Brief& brief_;
  const GradeOptions& options_;
  const std::vector<Test>& tests_;
  CustomGrader grader_;
  std::optional<ScoreSheet> sheet_;

  std::mutex mutex_;
  std::vector<TestResult> results_;
  std::vector<std::optional<Mark>> marks_;
  std::size_t done_ = 0;
  std::size_t end_;
  std::size_t first_failure_;
};

}  // namespace

void run_tests(const Examiner::Brief& brief, const GradeOptions& options, Judgement& judgement) {
  TestRun run(brief, options);
  run.run();
  run.conclude(judgement);
}

}  // namespace judge
