#include "judge/grading/grade.h"

#include <algorithm>

#include "judge/disk/content.h"
#include "judge/grading/answers.h"
#include "judge/grading/examiner.h"
#include "judge/grading/hints.h"
#include "judge/grading/schedule.h"
#include "judge/model/error.h"
#include "judge/text/names.h"

namespace judge {
namespace {

Bytes largest_answer(const std::vector<Test>& tests, const ProblemLimits& limits) {
  Bytes largest;
  for (const Test& test : tests) {
    if (test.answer) largest = std::max(largest, disk::size_of(*test.answer));
    if (limits.output && largest > *limits.output) {
      throw JudgeError("the answer to {} is larger than the output limit of {}; raise that limit",
                       test.id(), to_text(*limits.output));
    }
  }
  return largest;
}

std::vector<TestResult> run_tests(const Site& site, const Examiner::Brief& brief,
                                  const std::vector<Test>& tests, const GradeOptions& options) {
  std::vector<TestResult> results(tests.size());
  std::mutex mutex;
  std::size_t done = 0;
  std::size_t first_failure = tests.size();
  std::size_t end = tests.size();

  const auto work = [&](Schedule::Worker& worker) {
    Examiner examiner(brief, worker.stop());
    while (const auto index = worker.next()) {
      results[*index] = examiner.examine(tests[*index], [&](Timing last) {
        if (!options.repeats_close_runs) return false;
        // Once the verdict is settled, a program that keeps running out of time is not given more.
        if (const std::scoped_lock lock(mutex); last == Timing::Cut && first_failure < *index) {
          return false;
        }
        worker.go_alone();
        return true;
      });
      const bool failed = results[*index].verdict != Verdict::AC;
      const bool is_last =
          options.all ? options.ends_at_timeout && results[*index].verdict == Verdict::TLE : failed;
      if (is_last) worker.call_off_later_tasks();
      const std::scoped_lock lock(mutex);
      if (failed) first_failure = std::min(first_failure, *index);
      if (is_last) end = std::min(end, *index + 1);
      options.progress("testing", ++done, tests.size());
    }
  };
  options.progress("testing", 0, tests.size());
  Schedule::run(tests.size(), options.jobs.value_or(sensible_jobs(brief.spec.limits.memory)),
                site.stop, work);
  results.resize(end);
  return results;
}

void grade_into(Judgement& judgement, Site& site, const Problem& problem, const Source& source,
                const GradeOptions& options) {
  const Language& language = *source.language;
  Conditions& conditions = judgement.conditions;
  conditions.test_count = problem.tests.size();
  conditions.checker = to_text(problem.checker);
  const Layout layout(language, files_of(source));
  conditions.compile_command = text::joined(layout.with_sources(language.compile), " ");
  if (!language.link.empty())
    conditions.compile_command += " && " + text::joined(language.link, " ");
  conditions.compile_command = fill_in(conditions.compile_command, layout.placeholders);
  const sandbox::Setup& setup = site.host.setup();
  conditions.isolation = name_of(setup.isolation);
  conditions.accounting = name_of(setup.accounting);

  std::vector<Test> tests = problem.tests;
  const auto answers = options.allow_unanswered
                           ? std::nullopt
                           : supply_answers(site, problem, tests, options.progress);
  const sandbox::Limits limits =
      limits_for(problem.limits, language.allowance, largest_answer(tests, problem.limits));
  conditions.time_limit = limits.cpu;
  conditions.memory_limit = memory_limit_for(language, limits.memory);
  conditions.output_limit = limits.output;

  options.progress("compiling", 0, 0);
  conditions.compiler = site.builder.version_of(language);
  const auto built = site.builder.build(source);
  if (const auto* error = std::get_if<CompileError>(&built)) {
    judgement.verdict = Verdict::CE;
    judgement.message = error->message;
    return;
  }

  const auto& program = std::get<Program>(built);
  const Examiner::Brief brief{setup, problem, program, program.spec(limits), options.transcript};
  conditions.run_command = text::joined(brief.spec.command, " ");
  judgement.tests = run_tests(site, brief, tests, options);
  static_cast<Summary&>(judgement) = summarise(judgement.tests);
}

}  // namespace

Judgement grade(Site& site, const Problem& problem, const Source& source,
                const GradeOptions& options) {
  Judgement judgement;
  try {
    grade_into(judgement, site, problem, source, options);
  } catch (const std::exception& error) {
    judgement.verdict = Verdict::JE;
    judgement.message = error.what();
  }
  judgement.hints = hints_for(source, judgement);
  return judgement;
}

}  // namespace judge
