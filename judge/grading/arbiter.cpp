#include "judge/grading/arbiter.h"

#include "base/strings.h"
#include "judge/disk/content.h"
#include "judge/disk/files.h"
#include "judge/grading/working_files.h"
#include "judge/model/error.h"
#include "judge/program/roles.h"

namespace judge {
namespace {

using Kind = Checker::Kind;

constexpr const char* kFeedback = "feedback/";
constexpr const char* kNextInput = "nextpass.in";
constexpr std::size_t kMostFeedbackFiles = 100;

base::Fd file_with(std::string_view bytes) {
  base::Fd file = base::Fd::in_memory("supplied");
  file.write(bytes);
  return file;
}

/// ICPC: `input answer feedback/ ARGUMENTS < output`. testlib: `input output answer`.
sandbox::Provisions call_for(Kind convention, const Arbiter::Case& it) {
  sandbox::Provisions call;
  supply(call, "input", it.input.file().reopen());
  supply(call, "answer", it.answer ? it.answer.reopen() : file_with(""));
  if (convention == Kind::Testlib) {
    call.arguments = {"input", "output", "answer"};
    return call;
  }
  call.arguments = {"input", "answer", kFeedback};
  call.arguments.insert(call.arguments.end(), it.settings.checker_arguments.begin(),
                        it.settings.checker_arguments.end());
  call.supplies.push_back({kFeedback});
  for (const auto& [name, bytes] : it.feedback) supply(call, kFeedback + name, file_with(bytes));
  return call;
}

Feedback feedback_in(const base::Fd& scratch) {
  Feedback feedback;
  const base::Fd folder = scratch.try_open_inside("feedback", O_RDONLY | O_DIRECTORY | O_NOFOLLOW);
  for (const std::string& name : folder ? folder.entries() : std::vector<std::string>()) {
    if (const base::Fd file = salvage(folder, name)) feedback[name] = file.reopen().read();
    if (feedback.size() > kMostFeedbackFiles)
      throw JudgeError("it left more than {} feedback files", kMostFeedbackFiles);
  }
  return feedback;
}

bool is_acceptance(Kind convention, const sandbox::Report& report) {
  const bool has_exited = report.ending == sandbox::Ending::Exited;
  return has_exited && (convention == Kind::Icpc ? report.status == 42
                                                 : report.status == 0 || report.status == 7);
}

[[noreturn]] void refuse_missing(const Problem& problem, Role role) {
  if (problem.package)
    throw JudgeError("{} says that it has its own {}, but the package holds none; add it",
                     problem.id, name_of(role));
  throw JudgeError("{} needs its {}; {}", problem.id, name_of(role),
                   remedy_for_missing(role, problem));
}

}  // namespace

bool Arbiter::Case::advance() {
  const auto next = feedback.extract(kNextInput);
  if (next) input = sandbox::Input(next.mapped());
  return !next.empty();
}

Arbiter::Arbiter(Site& site, const Problem& problem)
    : problem_(problem),
      checkers_(Tool::open_all(site, problem, Role::Checker)),
      interactor_(Tool::open(site, problem, Role::Interactor)) {
  if (problem.interactor && !interactor_) refuse_missing(problem, Role::Interactor);
  if (problem.checker.is_custom() && checkers_.empty()) refuse_missing(problem, Role::Checker);
}

Assessment Arbiter::check(Case& it, const base::Fd& output) {
  if (!it.answer) return {};
  if (checkers_.empty()) {
    const auto difference = compare(it.settings.checker.value_or(problem_.checker),
                                    disk::source_of(it.answer), disk::source_of(output));
    return difference ? Assessment{{Verdict::WA, difference->message}, {}, {}, difference}
                      : Assessment();
  }
  const Kind convention = problem_.checker.kind;
  Assessment assessment;
  for (const auto& checker : checkers_) {
    sandbox::Provisions call = call_for(convention, it);
    if (convention == Kind::Testlib) supply(call, "output", output.reopen());
    const Tool::Result result = checker->run(
        convention == Kind::Icpc ? sandbox::Input(output) : sandbox::Input(), std::move(call));
    assessment = read_report(*checker, Role::Checker, convention, result, it);
    if (assessment.verdict != Verdict::AC) break;
  }
  return assessment;
}

Arbiter::Interaction Arbiter::interact(Case& it, sandbox::Sandbox& program,
                                       const sandbox::Provisions& provisions,
                                       const sandbox::Limits& limits) {
  const Kind convention = problem_.interactor.value_or(Kind::Icpc);
  const sandbox::Provisions call = interactor_->completed(call_for(convention, it));
  // A program that was only waiting may have been kept waiting, so then the interactor goes on.
  const auto is_own_failure = [](const sandbox::Report& report) {
    return !report.succeeded() && report.ending != sandbox::Ending::WallLimit;
  };
  Interaction interaction{
      relay({program, provisions, is_own_failure},
            {interactor_->sandbox(), call,
             [&](const sandbox::Report& report) { return !is_acceptance(convention, report); }},
            limits.output)};
  Conversation& talk = interaction.conversation;
  const Tool::Result result = interactor_->result_of(std::move(talk.interactor));
  const bool has_the_word = talk.has_interactor_ended_first && !is_acceptance(convention, result);
  if (!has_the_word && (talk.has_overflowed || !talk.program.succeeded())) {
    const bool was_kept_waiting =
        talk.program.ending == sandbox::Ending::WallLimit && !talk.has_overflowed &&
        (result.ran_out_of_time ||
         (talk.was_interactors_turn && result.usage.cpu > limits.wall / 2));
    if (!was_kept_waiting) return interaction;
    throw JudgeError("the interactor {} kept the program waiting for more than {}",
                     interactor_->program().file_name, to_text(limits.wall));
  }

  const Assessment& assessment = interaction.assessment.emplace(
      read_report(*interactor_, Role::Interactor, convention, result, it));
  if (convention == Kind::Icpc || assessment.verdict != Verdict::AC) return interaction;
  interaction.output = salvage(result.scratch, "output");
  if (!interaction.output) interaction.output = file_with("");
  if (!checkers_.empty() && !assessment.points)
    interaction.assessment = check(it, interaction.output);
  return interaction;
}

Assessment Arbiter::read_report(const Tool& tool, Role role, Kind convention,
                                const Tool::Result& result, Case& it) const {
  try {
    if (result.ending != sandbox::Ending::Exited) throw JudgeError("{}", result.failure);
    if (convention == Kind::Testlib) return read_testlib_report(result.status, result.said);
    it.feedback = feedback_in(result.scratch);
    if (problem_.most_passes == 1 && it.feedback.contains(kNextInput))
      throw JudgeError("it wrote {}, but the problem has one pass", kNextInput);
    return read_icpc_report(result.status, it.feedback, result.said);
  } catch (const JudgeError& error) {
    throw JudgeError("the {} {} failed: {}", name_of(role), tool.program().file_name,
                     base::trim(error.what()));
  }
}

}  // namespace judge
