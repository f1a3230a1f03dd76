#include "judge/grading/tool.h"

#include <algorithm>
#include <csignal>

#include "base/strings.h"
#include "judge/disk/files.h"
#include "judge/grading/rules.h"
#include "judge/model/error.h"
#include "judge/text/utf8.h"

namespace judge {
namespace {

using namespace std::chrono_literals;

/// Generous, since these programs are not on trial. The oracle is slow by design and optional, so
/// it is given up on sooner, as is the visualizer.
sandbox::Spec spec_for(const Program& program, const ProblemLimits& problem, Role role) {
  const bool is_optional = role == Role::Oracle || role == Role::Visualizer;
  const Duration time = is_optional ? std::max<Duration>(5s, 2 * problem.time)
                                    : std::max<Duration>(20s, 5 * problem.time);
  sandbox::Spec spec = program.spec({.cpu = time,
                                     .wall = time + 5s,
                                     .memory = std::max(problem.memory, base::mib(2048)),
                                     .output = base::mib(1024)});
  spec.may_start_processes = true;
  return spec;
}

}  // namespace

std::optional<fs::path> Tool::find(const Problem& problem, Role role, const Languages& languages) {
  const fs::path stem = problem.program_stem(role);
  std::optional<fs::path> found;
  std::optional<fs::path> unknown;
  for (const std::string& name : disk::list_folder(stem.parent_path())) {
    const fs::path path = stem.parent_path() / name;
    // Java's convention capitalises the name.
    if (base::lower_ascii(path.stem().string()) != stem.filename()) continue;
    if (!languages.of_file(path)) {
      if (path.has_extension() && path.extension() != ".md") unknown = path;
      continue;
    }
    if (found) {
      throw InputError("{} and {} are both the {} of {}; keep one", disk::shown(*found), name,
                       name_of(role), problem.id);
    }
    found = path;
  }
  if (unknown && !found) {
    throw InputError(
        "{} is in no known language; add that to languages.yaml, or move the file away",
        disk::shown(*unknown));
  }
  return found;
}

std::unique_ptr<Tool> Tool::open(Site& site, const Problem& problem, Role role) {
  const auto path = find(problem, role, site.languages);
  if (!path) return nullptr;
  Source source = read_source(*path, site.languages);
  source.file_name = disk::shown(source.is_folder() ? *path / "" : *path);
  source.author = Author::Setter;
  auto built = site.builder.build(source);
  if (const auto* error = std::get_if<CompileError>(&built)) {
    throw JudgeError("the {} of {} does not compile:\n{}", name_of(role), problem.id,
                     base::trim(error->message));
  }
  return std::make_unique<Tool>(site, problem, role, std::get<Program>(std::move(built)));
}

Tool::Tool(Site& site, const Problem& problem, Role role, Program program)
    : role_(role),
      program_(std::move(program)),
      spec_(spec_for(program_, problem.limits, role)),
      sandbox_(site.host.setup(), spec_, site.stop) {}

Tool::Result Tool::run(const sandbox::Input& input, const std::vector<std::string>& arguments) {
  constexpr Bytes kLongestReason = base::kib(2);
  sandbox::Outcome outcome = sandbox_.run(input, arguments);
  Result result;
  if (!outcome.succeeded()) {
    const Ruling ruling = rule_on(outcome, outcome.errors, spec_.limits, *program_.language);
    std::string said = program_.layout.in_users_terms(outcome.errors);
    if (said.empty() && role_ == Role::Validator)
      said = outcome.output.reopen().read(kLongestReason);
    said = text::shortened(base::trim(said), kLongestReason.count());

    result.failure = said.empty() ? ruling.message : ruling.message + "\n" + said;
    result.ran_out_of_time = ruling.verdict == Verdict::TLE;
    // A failed assert() is a common way for a validator to say no.
    const bool is_deliberate =
        outcome.ending == sandbox::Ending::Exited || outcome.status == SIGABRT;
    if (ruling.verdict == Verdict::RTE && is_deliberate) {
      result.objection = said.empty() ? ruling.message : said;
    }
  }
  result.output = std::move(outcome.output);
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
