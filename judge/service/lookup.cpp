#include "judge/service/lookup.h"

#include "base/strings.h"
#include "judge/compile/solution.h"
#include "judge/grading/preparation.h"
#include "judge/problem/generated_tests.h"
#include "judge/problem/package.h"
#include "judge/service/installation.h"
#include "judge/service/problems.h"
#include "judge/service/queue/grading_queue.h"
#include "judge/service/recent_work.h"
#include "judge/support/disk/archive.h"
#include "judge/support/disk/files.h"
#include "judge/support/text/decode.h"
#include "judge/support/text/utf8.h"
#include "judge/support/timestamp.h"

namespace judge {
namespace {

[[noreturn]] void refuse_unknown(Caller& caller, const std::string& id) {
  throw Refusal(Refusal::Kind::NotFound, text::unknown("problem", id, list_problem_ids(caller)));
}

ProblemSnapshot load_for_remote_caller(Caller& caller, const std::string& id) {
  Service& service = caller.service;
  if (!service.workspace().find(id) || !caller.access.may_see_problem(text::to_nfc(id)))
    refuse_unknown(caller, id);
  try {
    ProblemSnapshot problem = service.problems().load(id);
    require_complete(*problem);
    return problem;
  } catch (const InputError& error) {
    throw Refusal(Refusal::Kind::Unavailable,
                  caller.access.describe_error(error.what(), kProblemNotReady));
  }
}

}  // namespace

ProblemSnapshot load_problem(Caller& caller, const std::string& name) {
  if (caller.service.is_serving()) return load_for_remote_caller(caller, name);
  ProblemSnapshot problem = caller.service.problems().load(name);
  if (problem->package) caller.service.register_package(*problem->package);
  return problem;
}

void use_limits(Caller& caller, const std::string& name, const GivenLimits& limits) {
  if (caller.service.is_serving()) return;
  caller.service.problems().limits_of_tests = [limits](const fs::path&) { return limits; };
  const ProblemSnapshot problem = load_problem(caller, name);
  if (!problem->is_loose() && (limits.time || limits.memory))
    throw InputError("--time and --memory are for a folder of tests; {} states its own limits",
                     problem->id);
  if (problem->is_loose() && caller.service.settings.cluster)
    throw InputError(
        "workers cannot grade a folder of tests; leave --nats out, or add them to a problem");
}

ProblemSnapshot load_gradable_problem(Caller& caller, const std::string& name) {
  ProblemSnapshot problem = load_problem(caller, name);
  require_complete(*problem);
  return problem;
}

ProblemSnapshot load_completed_problem(Caller& caller, const std::string& name) {
  return complete_problem(caller.service, load_problem(caller, name), caller.progress);
}

bool is_incomplete(const Problem& problem) {
  const auto is_to_be_made = [](const Test& it) { return it.generation.has_value(); };
  return problem.time_rule.step || std::ranges::any_of(problem.tests, is_to_be_made);
}

ProblemSnapshot complete_problem(Service& service, ProblemSnapshot as_read,
                                 const Progress& progress) {
  if (!is_incomplete(*as_read)) return as_read;
  const auto problem = std::make_shared<Problem>(*as_read);
  const std::scoped_lock lock(service.recent_work().package_mutex(problem->id));
  complete_package(service.host(), *problem, progress);
  return problem;
}

std::string locate_problem(const History& history, const std::string& name) {
  return history.location_of_package(name).value_or(name);
}

std::string register_problem(History& history, const Workspace& workspace, const Problem& problem) {
  if (workspace.contains(problem)) return problem.id;
  const Package& package = *problem.package;
  return history.register_package(package.identity, package.name,
                                  workspace.find(package.name).has_value(), package.location,
                                  problem.limits);
}

std::string recorded_name(Caller& caller, const History& history, const std::string& typed) {
  if (caller.service.is_serving()) return text::to_nfc(typed);
  const bool is_path =
      !caller.service.workspace().find(typed) || typed.find('/') != std::string::npos;
  if (!is_path || !is_package(typed) || history.location_of_package(typed))
    return text::to_nfc(typed);
  const ProblemSnapshot problem = caller.service.problems().load(typed);
  return history.name_of_package(problem->package->identity).value_or(problem->id);
}

std::string require_recorded_name(Caller& caller, const History& history,
                                  const std::string& typed) {
  std::string name = recorded_name(caller, history, typed);
  const Workspace& workspace = caller.service.workspace();
  if (!caller.access.may_see_problem(name)) refuse_unknown(caller, name);
  if (has_any(history, {.problem = name}) || workspace.find(name)) return name;
  if (caller.service.is_serving()) refuse_unknown(caller, name);
  workspace.locate(typed);  // It throws, unless that is the path of a package.
  return name;
}

void require_language(Service& service, const Problem& problem, const Language& language,
                      bool runs_here) {
  require_allowed(problem, service.languages(), language);
  if (runs_here) require_installed(language);
}

Submission describe_source(const Caller& caller, const Problem& problem, const Source& source) {
  return {.problem = problem.id,
          .user = caller.access.user().name,
          .language = source.language->id,
          .file_name = source.file_name,
          .submitted_at = caller.access.time(),
          .encoding = source.encoding};
}

HistoryPool::Lease require_history(Service& service, std::string_view complaint) {
  if (service.histories().exists()) return service.histories().open();
  throw InputError("{}, as there is no history at {} yet", complaint,
                   disk::display_path(service.history_path()));
}

SubmissionRecord<Judgement> load_submission(Caller& caller, std::int64_t id) {
  const auto history =
      require_history(caller.service, fmt::format("there is no submission {}", id));
  std::string details;
  try {
    SubmissionRecord<Judgement> record = history->load(id);
    if (caller.access.may_see(record.submission)) return record;
  } catch (const InputError& error) {
    details = error.what();
  }
  throw Refusal(Refusal::Kind::NotFound,
                caller.access.describe_error(
                    details, "you have no such submission; choose one from the history"));
}

SubmissionFilter parse_query(Caller& caller, const History& history, const SubmissionQuery& query) {
  SubmissionFilter filter{.after = query.after, .limit = query.limit.value_or(0)};
  if (query.user) filter.user = caller.service.course().user_of(user_name(*query.user));
  if (query.problem) filter.problem = recorded_name(caller, history, *query.problem);
  filter.problems = base::map_to_vector(query.problems, text::to_nfc);
  // A language may have been removed from languages.yaml since it was used.
  if (const auto& language = query.language)
    filter.language = has_any(history, {.language = language})
                          ? *language
                          : caller.service.languages().named(*language).id;
  filter.is_pending = base::lower_ascii(query.verdict.value_or("")) == "pending";
  if (query.verdict && !filter.is_pending) filter.verdict = parse_verdict(*query.verdict);
  if (query.since) filter.since = parse_timestamp(*query.since, now());
  if (query.until) filter.until = parse_deadline(*query.until, now());
  return filter;
}

SubmissionFilter with_spellings(Service& service, const History& history, SubmissionFilter filter) {
  const Course course = filter.user ? service.course() : Course();
  if (!course.roster) return filter;
  filter.spellings = history.users();
  std::erase_if(filter.spellings, [&](const std::string& it) {
    return it == filter.user || course.user_of(it) != filter.user;
  });
  return filter;
}

std::string identify_user(Service& service, const std::string& typed) {
  std::string name = user_name(typed);
  const Course course = service.course();
  if (!course.roster || course.roster->find(name)) return course.user_of(name);
  if (course.roster->is_ambiguous(name))
    throw InputError("{}; use the student's id", course.roster->describe_mismatch(name));
  if (!base::contains(course.settings.staff, name))
    service.settings.report("warning", course.roster->describe_mismatch(name) +
                                           "; for a student, use their id or add them to it");
  return name;
}

const Assignment& require_assignment(const Caller& caller, const Course& course,
                                     const std::string& id) {
  std::vector<std::string> ids;
  for (const Assignment& it : course.assignments) {
    if (caller.access.may_see(it) && ids.emplace_back(it.id) == text::to_nfc(id)) return it;
  }
  throw Refusal(
      Refusal::Kind::NotFound,
      ids.empty()
          ? fmt::format(
                R"(there is no assignment "{0}"; the owner defines one in assignments/{0}.yaml)",
                id)
          : text::unknown("assignment", id, ids));
}

bool has_any(const History& history, SubmissionFilter filter) {
  bool is_found = false;
  filter.limit = 1;
  history.list(filter, [&](const auto&) { is_found = true; });
  return is_found;
}

void run_in_turn(Caller& caller, const std::function<void(std::optional<std::size_t>)>& work) {
  if (!caller.service.is_serving()) return work(std::nullopt);
  caller.service.queue().run_task(caller.access.user().name, [&] { work(1); });
}

}  // namespace judge
