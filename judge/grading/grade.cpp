#include "judge/grading/grade.h"

#include "judge/disk/hash.h"
#include "judge/grading/hints.h"
#include "judge/grading/test_run.h"
#include "judge/program/problem_code.h"
#include "judge/text/names.h"

namespace judge {
namespace {

std::string compile_command_of(const Source& source) {
  const Language& language = *source.language;
  const Layout layout(language, files_of(source));
  std::string command = text::joined(layout.with_sources(language.compile), " ");
  if (!language.link.empty()) command += " && " + text::joined(language.link, " ");
  return fill_in(command, layout.placeholders);
}

std::variant<Program, CompileError> build(Site& site, const Source& source,
                                          const ProblemLimits& limits) {
  Bytes size;
  for (const SourceFile& file : files_of(source))
    size += Bytes(file.is_included ? 0 : file.text.size());
  if (const Bytes largest = limits.source_size.value_or(size); size > largest)
    return CompileError{
        fmt::format("the source is over this problem's limit of {}\n", to_text(largest))};
  const Gate::Pass pass(site.gate, site.stop);
  return site.builder.build(source);
}

void grade_into(Judgement& judgement, Site& site, const Exam& exam, const Source& submitted,
                const GradeOptions& options) {
  const Problem& problem = exam.problem;
  Conditions& conditions = judgement.conditions;
  conditions.test_count = problem.tests.size();
  conditions.is_exhaustive = options.all;
  conditions.edition = exam.edition;
  conditions.checker = problem.checking();
  conditions.isolation = name_of(site.host.setup().isolation);
  conditions.accounting = name_of(site.host.setup().accounting);
  if (!problem.scoring.empty()) judgement.most_score = problem.scoring[0].most;
  if (exam.fault) throw JudgeError("{}", *exam.fault);

  const Source source = as_solution(submitted, problem, site.languages);
  const Language& language = *source.language;
  const sandbox::Limits limits = limits_on(problem, language);
  conditions.time_limit = limits.cpu;
  conditions.memory_limit = memory_limit_for(language, limits.memory);
  conditions.output_limit = limits.output;
  conditions.compile_command = compile_command_of(source);
  conditions.compiler = site.builder.version_of(language);
  conditions.basis = disk::hash_of_list({exam.rules, conditions.compiler, fingerprint_of(source)});

  TestRun run(site, exam, options);
  if (options.earlier && options.earlier->conditions.basis == conditions.basis) {
    run.take_over(*options.earlier, conditions);
    conditions.run_command = options.earlier->conditions.run_command;
  }
  if (!run.is_settled()) {
    options.progress("compiling", 0, 0);
    const auto built = build(site, source, problem.limits);
    if (const auto* error = std::get_if<CompileError>(&built)) {
      judgement.verdict = Verdict::CE;
      judgement.message = error->message;
      return;
    }
    Examiner::Brief brief(site, problem, std::get<Program>(built));
    brief.transcript = options.transcript;
    brief.patience = options.patience;
    conditions.run_command = text::joined(brief.spec.command, " ");
    run.run(brief);
  }
  run.conclude(judgement);
}

}  // namespace

Judgement grade(Site& site, const Problem& problem, const Source& source,
                const GradeOptions& options) {
  return grade(site, Exam(site, problem, options.progress, options.allow_unanswered), source,
               options);
}

Judgement grade(Site& site, const Exam& exam, const Source& source, const GradeOptions& options) {
  Judgement judgement;
  try {
    grade_into(judgement, site, exam, source, options);
  } catch (const std::exception& error) {
    judgement.verdict = Verdict::JE;
    judgement.score = 0;
    judgement.message = error.what();
  }
  judgement.hints = hints_for(source, exam.problem, judgement);
  return judgement;
}

Judgement grade_example(Site& site, const Problem& problem, const Example& example,
                        const GradeOptions& options,
                        const std::function<bool(const Judgement&)>& will_do) {
  Judgement judgement;
  for (const Source& source : sources_of(example, problem, site.languages)) {
    require_allowed(problem, site.languages, *source.language);
    judgement = grade(site, problem, source, options);
    const bool is_in_doubt = source.language->id == "pypy3" && will_do && !will_do(judgement);
    if (judgement.verdict != Verdict::CE && !is_in_doubt) break;
  }
  return judgement;
}

}  // namespace judge
