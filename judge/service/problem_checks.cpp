#include "judge/service/problem_checks.h"

#include <fmt/format.h>

#include <algorithm>

#include "judge/compile/jury_files.h"
#include "judge/grading/judge_host.h"
#include "judge/grading/jury_programs.h"
#include "judge/grading/jury_source.h"
#include "judge/grading/preparation.h"
#include "judge/problem/test_data.h"
#include "judge/service/lookup.h"
#include "judge/service/queue/grading_queue.h"
#include "judge/service/recent_work.h"
#include "judge/support/disk/hash.h"

namespace judge {

namespace {

/// Whether a sample has no answer until the reference has made one.
bool lacks_answers(Service& service, const Problem& problem) {
  const auto is_unanswered = [](const Test& it) { return it.is_sample && !it.answer; };
  return !problem.is_dialogue() && std::ranges::any_of(problem.tests, is_unanswered) &&
         has_program(JuryRole::Reference, problem, service.languages());
}

bool has_own_checker(const Problem& problem) {
  return problem.checker.is_custom() || problem.interactor;
}

/// Compiles the programs that decide a verdict, and has the checker judge a right answer.
std::string find_checker_fault(JudgeHost& host, const Problem& problem) {
  JuryPrograms jury(host, problem, ignore_progress);
  for (const JuryRole role : {JuryRole::Checker, JuryRole::Interactor, JuryRole::Grader})
    jury.find(role);
  // An answer file need not be a valid output, unless a statement shows it as one.
  if (problem.tests.empty() || !problem.checker.is_custom() || problem.package) return "";
  const Test& test = problem.tests[0];
  const sandbox::Input input = input_from(test.input, problem);
  const base::Fd answer =
      test.answer ? open_test_data(*test.answer, problem) : jury.answer_to(test.id(), input);
  if (!answer || answer.size() == Bytes()) return "";
  const auto mismatch = jury.describe_mismatch(input, answer, "the answer", answer, "the output");
  return mismatch ? fmt::format("the checker rejects the answer to {}{}", test.id(), *mismatch)
                  : "";
}

ProblemCheck run_check(Service& service, const ProblemSnapshot& as_read, const Progress& progress) {
  ProblemCheck check{summarise(*complete_problem(service, as_read, progress))};
  try {
    if (lacks_answers(service, *check.summary.problem)) {
      const auto samples = std::make_shared<Problem>(*check.summary.problem);
      fill_in_answers(service.host(), *samples, progress);
      check.summary.problem = samples;
    }
  } catch (const JudgeError& error) {
    service.settings.report("warning", check.fault = error.what());
  }
  return check;
}

ProblemCheck run_server_check(Service& service, const ProblemSnapshot& problem) try {
  ProblemCheck check = run_check(service, problem, ignore_progress);
  if (check.fault.empty())
    check.fault =
        find_checker_fault(service.host(), *complete_problem(service, problem, ignore_progress));
  return check;
} catch (const std::exception& error) {
  return {summarise(*problem), error.what()};
}

std::string hash_of_programs(Service& service, const Problem& problem) {
  std::vector<std::string> parts;
  for (const JurySource& it :
       read_jury_sources(problem, service.languages(), {kJuryRoles.begin(), kJuryRoles.end()})) {
    for (const Source& source : it.candidates) parts.push_back(source.bytes);
  }
  return disk::hash_of_list(parts);
}

}  // namespace

std::optional<ProblemCheck> check_problem(Caller& caller, const std::string& name) {
  Service& service = caller.service;
  const ProblemSnapshot problem = load_problem(caller, name);
  if (!service.is_serving()) return run_check(service, problem, caller.progress);
  const bool is_staff = caller.access.is_staff();

  if (!is_incomplete(*problem) && !lacks_answers(service, *problem) &&
      !(is_staff && has_own_checker(*problem)))
    return ProblemCheck{summarise(*problem)};

  const std::string hash = hash_of_programs(service, *problem);
  std::unique_lock lock(service.recent_work().mutex);
  RecentWork::StartedCheck& started = service.recent_work().checks[problem->id];
  if (started.problem != problem || started.programs_hash != hash) {
    const auto task = std::make_shared<std::packaged_task<ProblemCheck()>>(
        [&service, problem] { return run_server_check(service, problem); });
    started = {problem, hash, task->get_future()};
    service.queue().start_task(" checks",
                               [task] { (*task)(); });  // No user's name starts with a blank.
  }
  const std::shared_future<ProblemCheck> result = started.result;
  lock.unlock();
  if (result.wait_for(std::chrono::seconds()) != std::future_status::ready) return std::nullopt;
  return ProblemCheck{result.get().summary, is_staff ? result.get().fault : ""};
}

std::string known_fault_of(Caller& caller, const ProblemSummary& summary) {
  if (!caller.access.is_staff() || !summary.problem || !has_own_checker(*summary.problem))
    return "";
  return check_problem(caller, summary.id).value_or(ProblemCheck()).fault;
}

}  // namespace judge
