#include "judge/grading/grade.h"

#include "judge/grading/answers.h"
#include "judge/grading/hints.h"
#include "judge/grading/preparation.h"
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

std::optional<CompileError> excess_in(const Source& source, const ProblemLimits& limits) {
  Bytes size;
  for (const SourceFile& file : files_of(source))
    size += Bytes(file.is_included ? 0 : file.text.size());
  if (size <= limits.source_size.value_or(size)) return std::nullopt;
  return CompileError{fmt::format("the source is over this problem's limit of {}\n",
                                  to_text(limits.source_size.value_or(size)))};
}

void grade_into(Judgement& judgement, Site& site, Problem problem, const Source& submitted,
                const GradeOptions& options) {
  const Source source = as_solution(submitted, problem, site.languages);
  const Language& language = *source.language;
  Conditions& conditions = judgement.conditions;
  conditions.test_count = problem.tests.size();
  conditions.checker = problem.checking();
  conditions.compile_command = compile_command_of(source);
  conditions.isolation = name_of(site.host.setup().isolation);
  conditions.accounting = name_of(site.host.setup().accounting);
  if (!problem.scoring.empty()) judgement.most_score = problem.scoring[0].most;

  prepare(site, problem, options.progress);
  if (!options.allow_unanswered) supply_answers(site, problem, options.progress);
  const sandbox::Limits limits = limits_on(problem, language);
  conditions.time_limit = limits.cpu;
  conditions.memory_limit = memory_limit_for(language, limits.memory);
  conditions.output_limit = limits.output;

  options.progress("compiling", 0, 0);
  const Arbiter must_compile(site, problem);
  conditions.compiler = site.builder.version_of(language);
  const auto excess = excess_in(source, problem.limits);
  const auto built = excess ? *excess : site.builder.build(source);
  if (const auto* error = std::get_if<CompileError>(&built)) {
    judgement.verdict = Verdict::CE;
    judgement.message = error->message;
    return;
  }

  Examiner::Brief brief(site, problem, std::get<Program>(built));
  brief.transcript = options.transcript;
  brief.patience = options.patience;
  conditions.run_command = text::joined(brief.spec.command, " ");
  run_tests(brief, options, judgement);
}

}  // namespace

Judgement grade(Site& site, const Problem& problem, const Source& source,
                const GradeOptions& options) {
  Judgement judgement;
  try {
    grade_into(judgement, site, problem, source, options);
  } catch (const std::exception& error) {
    judgement.verdict = Verdict::JE;
    judgement.score = 0;
    judgement.message = error.what();
  }
  judgement.hints = hints_for(source, problem, judgement);
  return judgement;
}

Judgement grade_example(Site& site, const Problem& problem, const Example& example,
                        const GradeOptions& options,
                        const std::function<bool(const Judgement&)>& will_do) {
  Judgement judgement;
  for (const Source& source :
       sources_of(example.code, problem, site.languages,
                  example.is_reference ? Author::Setter : Author::Contestant)) {
    require_allowed(problem, site.languages, *source.language);
    judgement = grade(site, problem, source, options);
    const bool is_in_doubt = source.language->id == "pypy3" && will_do && !will_do(judgement);
    if (judgement.verdict != Verdict::CE && !is_in_doubt) break;
  }
  return judgement;
}

}  // namespace judge
