#include "judge/service/debugging.h"

#include <fmt/format.h>

#include "judge/compile/jury_files.h"
#include "judge/compile/toolchain.h"
#include "judge/debugging/differential_runner.h"
#include "judge/debugging/explain.h"
#include "judge/debugging/stress.h"
#include "judge/service/authoring.h"
#include "judge/service/history.h"
#include "judge/service/lookup.h"
#include "judge/service/recent_work.h"
#include "judge/service/sources.h"

namespace judge {

namespace {

Explanation run_again(Caller& caller, const SubmissionDetails& details, const ExplainResult& result,
                      StressOptions options) {
  const Submission& it = details.submission;
  const Source source{it.file_name, details.source, &caller.service.languages().named(it.language),
                      it.encoding};
  const bool sees_test = caller.access.may_explain(details);
  Explanation explanation;
  // Each smaller input would come with the reference's answer.
  if (!caller.access.gets_reference_answers(it.problem)) options.shrink_time = {};
  options.progress = caller.progress;
  run_in_turn(caller, [&](std::optional<std::size_t> jobs) {
    options.plan.jobs = jobs;
    JudgeHost& host = caller.service.host();
    explanation = sees_test
                      ? explain(host, *result.problem, source, *result.judgement.first_failure(),
                                options, !caller.access.sees_hidden_tests(it.problem))
                      : explain_with_generator(host, *result.problem, source, options);
  });
  std::vector<std::string>& notes = explanation.smallest.notes;
  if (!caller.access.is_staff()) notes.clear();  // They may quote the problem's own programs.
  if (!sees_test && !explanation.smallest.failure)
    notes.emplace_back(
        "the program passed every generated input that was tried; think of extreme and special "
        "cases");
  return explanation;
}

Problem problem_of(Caller& caller, const StressPrograms& programs, const GivenLimits& limits) {
  const auto package = std::make_shared<Package>(Package{.format = Package::Format::LooseFiles});
  Problem problem{.id = fs::path(programs.reference.value_or("")).filename(),
                  .definition = fs::current_path() / "problem.yaml",
                  .is_read_only = true,
                  .trusted_folders = {"/"},
                  .package = package};
  problem.limits.time = limits.time.value_or(problem.limits.time);
  problem.limits.memory = limits.memory.value_or(problem.limits.memory);
  using enum JuryRole;
  for (const auto& [role, file] : {std::pair(Reference, programs.reference),
                                   {Generator, programs.generator},
                                   {Validator, programs.validator}}) {
    if (!file) continue;
    // A program that the user has named must be usable; a package's would be passed over.
    require_installed(*read_source(*file, caller.service.languages()).language);
    package->programs.emplace(role, ProgramFile{fs::absolute(*file)});
  }
  return problem;
}

Problem problem_to_stress(Caller& caller, const SourceInput& request) {
  use_limits(caller, request.problem, request.limits);
  Problem problem = *load_completed_problem(caller, request.problem);
  problem.answers_with_oracle =
      !has_program(JuryRole::Reference, problem, caller.service.languages());
  return problem;
}

}  // namespace

std::string why_unexplained(Caller& caller, const SubmissionDetails& details) try {
  const std::string& id = details.submission.problem;
  if (details.has_failed_a_test() && details.submission.language == output_language().id)
    return "this submission has only outputs, so there is no program to run again";
  if (!details.has_failed_a_test() || caller.access.may_explain(details)) return "";
  if (std::string why = caller.access.why_no_generated_input(id); !why.empty()) return why;
  const ProblemSnapshot problem = load_problem(caller, id);
  const auto has = [&](JuryRole role) {
    return has_program(role, *problem, caller.service.languages());
  };
  return has(JuryRole::Generator) && (has(JuryRole::Reference) || !problem->needs_reference())
             ? ""
             : "this problem has no generator and reference to find another failing input with";
} catch (const Refusal& refusal) {
  return refusal.what();
}

ExplainResult explain_submission(Caller& caller, std::int64_t id, StressOptions options,
                                 bool reuses) {
  Service& service = caller.service;
  const SubmissionDetails details = show_submission(caller, {.id = id, .checks_staleness = false});
  if (const std::string why = why_unexplained(caller, details); !why.empty())
    throw Refusal(Refusal::Kind::Forbidden, why);
  if (!details.has_failed_a_test() && service.is_serving())
    throw Refusal(Refusal::Kind::Forbidden, "only a failure on a test can be explained");
  if (!details.judgement)
    throw InputError("submission {} has no verdict yet; run `judge rejudge --pending`", id);
  ExplainResult result{details.submission, *details.judgement};
  if (!details.has_failed_a_test()) return result;

  const ProblemSnapshot as_read =
      load_problem(caller, locate_problem(*service.histories().open(), details.submission.problem));
  result.problem = complete_problem(service, as_read, caller.progress);
  // Only callers who may see the same things share a result.
  const AccessPolicy& access = caller.access;
  const std::string key = fmt::format("{} {} {} {}", result.judgement.id, access.is_staff(),
                                      access.sees_hidden_tests(result.submission.problem),
                                      access.gets_reference_answers(result.submission.problem));
  using Kept = RecentWork::KeptExplanation;
  result.explanation =
      service.recent_work()
          .explanations
          .get(
              key, [&](const Kept& it) { return reuses && it.problem == as_read; },
              [&] { return Kept{as_read, run_again(caller, details, result, std::move(options))}; })
          ->explanation;
  return result;
}

StressResult stress_source(Caller& caller, const SourceInput& request,
                           const StressPrograms& programs, StressOptions options,
                           const KeepFailures& keep,
                           const std::function<void(const StressResult&)>& on_searched) {
  caller.access.require_owner();
  const auto problem = std::make_shared<const Problem>(
      programs.reference ? problem_of(caller, programs, request.limits)
                         : problem_to_stress(caller, request));
  if (problem->is_output_only)
    throw InputError("{} takes outputs, so there is no program to try; submit them", problem->id);
  JudgeHost& host = caller.service.host();
  if (keep.is_wanted && programs.reference)
    throw InputError("--add needs a problem to add to; leave it out");
  options.plan.group = group_to_search(caller, *problem, keep);
  const Source source = read_source(caller, request, *problem, /*runs_here=*/true);
  options.progress = caller.progress;
  options.progress("compiling", 0, 0);
  const Program program = require_compiled(host, *problem, source);
  StressResult result{problem, source.file_name, stress({host, *problem, program}, options)};
  on_searched(result);
  if (keep.is_wanted && result.report.failure) {
    const std::string name = (fs::path(source.file_name) / "").parent_path().stem();
    result.added =
        add_tests(caller, problem->id, keep.group, {as_new_test(*result.report.failure, name)});
  }
  return result;
}

}  // namespace judge
