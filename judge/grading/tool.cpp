#include "judge/grading/tool.h"

#include <algorithm>
#include <csignal>

#include "base/strings.h"
#include "judge/grading/rules.h"
#include "judge/grading/working_files.h"
#include "judge/program/problem_code.h"
#include "judge/program/roles.h"
#include "judge/text/utf8.h"

namespace judge {
namespace {

using namespace std::chrono_literals;

bool solves(Role role) {
  return role == Role::Reference || role == Role::Oracle;
}

/// Generous, since these programs are not on trial. The oracle is slow by design and optional, so
/// it is given up on sooner, as is the visualizer.
Duration time_for(Role role, const ProblemLimits& limits) {
  if (role == Role::Checker || role == Role::Interactor) return limits.checker_time;
  if (role == Role::Oracle || role == Role::Visualizer)
    return std::max<Duration>(5s, 2 * limits.time);
  return std::max<Duration>(20s, 5 * limits.time);
}

sandbox::Spec spec_for(const Program& program, const ProblemLimits& limits, Role role) {
  const Duration time = time_for(role, limits);
  sandbox::Spec spec = program.spec({.cpu = time,
                                     .wall = time + std::min<Duration>(time, 5s),
                                     .memory = std::max(limits.memory, base::mib(2048)),
                                     .output = base::mib(1024),
                                     .scratch = base::mib(2048)});
  // It outlasts a submission that keeps it waiting, in any language.
  if (role == Role::Interactor) spec.limits.wall += 10 * limits.time + 10s;
  spec.may_start_processes = true;
  return spec;
}

Program compiled(Site& site, const Problem& problem, Role role, const Code& code) {
  std::vector<Source> sources;
  try {
    sources = sources_of(code, problem, site.languages, Author::Setter);
  } catch (const UnavailableLanguage& error) {
    throw JudgeError("the {} of {} cannot run here: {}", name_of(role), problem.id, error.what());
  }
  std::string message;
  for (const Source& source : sources) {
    auto built =
        site.builder.build(solves(role) ? as_solution(source, problem, site.languages) : source);
    if (auto* program = std::get_if<Program>(&built)) return std::move(*program);
    message = std::get<CompileError>(built).message;
  }
  throw JudgeError("the {} of {} does not compile:\n{}", name_of(role), problem.id,
                   base::trim(message));
}

}  // namespace

std::vector<std::unique_ptr<Tool>> Tool::open_all(Site& site, const Problem& problem, Role role) {
  std::vector<std::unique_ptr<Tool>> tools;
  for (const Code& code : programs_for(role, problem, site.languages))
    tools.push_back(std::make_unique<Tool>(site, problem, role, code));
  return tools;
}

std::unique_ptr<Tool> Tool::open(Site& site, const Problem& problem, Role role) {
  const std::vector<Code> found = programs_for(role, problem, site.languages);
  return found.empty() ? nullptr : std::make_unique<Tool>(site, problem, role, found[0]);
}

Tool::Tool(Site& site, const Problem& problem, Role role, const Code& code)
    : problem_(problem),
      role_(role),
      name_(code.path.stem()),
      program_(compiled(site, problem, role, code)),
      spec_(spec_for(program_, problem.limits, role)),
      sandbox_(site.host.setup(), spec_, site.stop) {}

Tool::Result Tool::run(const sandbox::Input& input, const std::vector<std::string>& arguments) {
  if (!solves(role_)) return run(input, sandbox::Provisions{arguments});
  Result result = run(input, provisions_for(problem_, {}, {.arguments = arguments}, input));
  collect_output(result, problem_);
  return result;
}

Tool::Result Tool::run(const sandbox::Input& input, sandbox::Provisions provisions) {
  return result_of(sandbox_.run(input, completed(std::move(provisions))));
}

sandbox::Provisions Tool::completed(sandbox::Provisions provisions) const {
  for (const auto& [name, path] : program_.working_files) {
    if (std::ranges::count(provisions.supplies, name, &sandbox::Supply::name) == 0)
      supply(provisions, name, base::Fd::open(path));
  }
  return provisions;
}

Tool::Result Tool::result_of(sandbox::Outcome outcome) const {
  constexpr Bytes kLongestReason = base::kib(2);
  constexpr int kIcpcSuccess = 42;
  Result result{std::move(outcome)};
  std::string said = program_.layout.in_users_terms(result.errors);
  if (said.empty() && role_ == Role::Validator) said = result.output.reopen().read(kLongestReason);
  result.said = text::shortened(base::trim(said), kLongestReason.count());

  const bool has_exited = result.ending == sandbox::Ending::Exited;
  const bool is_icpc_validator = role_ == Role::Validator && problem_.is_icpc_package();
  if (has_exited && result.status == (is_icpc_validator ? kIcpcSuccess : 0)) return result;

  Ruling ruling = rule_on(result, result.errors, spec_.limits, *program_.language);
  if (result.succeeded()) ruling = {Verdict::RTE, "exited with status 0, where 42 means valid"};
  result.failure = result.said.empty() ? ruling.message : ruling.message + "\n" + result.said;
  result.ran_out_of_time = ruling.verdict == Verdict::TLE;
  // A failed assert() is a common way for a validator to say no.
  // These come from a mistake in a Python program, whatever its input.
  static const text::Pattern kOwnMistake("^(Attribute|Import|ModuleNotFound|Name|Type)Error");
  if (ruling.verdict == Verdict::RTE && !kOwnMistake.find(result.errors) &&
      (has_exited || result.status == SIGABRT)) {
    result.objection = result.said.empty() ? ruling.message : result.said;
  }
  return result;
}

void Tool::require_success(std::string_view subject, const Result& result) const {
  if (result.failure.empty()) return;
  throw JudgeError("the {} {} failed on {}: {}", name_of(role_), program_.file_name, subject,
                   result.failure);
}

base::Fd Tool::output_for(std::string_view subject, const sandbox::Input& input,
                          const std::vector<std::string>& arguments) {
  Result result = run(input, arguments);
  require_success(subject, result);
  return std::move(result.output);
}

}  // namespace judge
