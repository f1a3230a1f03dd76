#pragma once

#include "judge/db/history_pool.h"
#include "judge/service/requests.h"
#include "judge/service/service.h"

// How service functions find problems and submissions for a caller. Front ends cannot include it.

namespace judge {

/// All that a contestant is told about a broken problem.
inline constexpr std::string_view kProblemNotReady = "this problem is not ready; tell the owner";

/// Takes an id or, on the command line, the path of a package. Throws InputError.
ProblemSnapshot load_problem(Caller& caller, const std::string& name);
/// The same, but also throws if tests are missing.
ProblemSnapshot load_gradable_problem(Caller& caller, const std::string& name);
/// As `load_problem`, with the tests and the time limit that a package leaves to be made.
ProblemSnapshot load_completed_problem(Caller& caller, const std::string& name);

/// Gives a folder of tests these limits, or the defaults, in place of those that it was last
/// submitted to with. Call it before the problem is loaded. Throws InputError if another kind of
/// problem is given any.
void use_limits(Caller& caller, const std::string& name, const GivenLimits& limits);

bool is_incomplete(const Problem& problem);
ProblemSnapshot complete_problem(Service& service, ProblemSnapshot as_read,
                                 const Progress& progress);

/// What to load for a problem's name in the history: that name, or the path of a package.
std::string locate_problem(const History& history, const std::string& name);
/// Returns the name under which submissions to `problem` are recorded. If it is a package from
/// outside the workspace, the history also stores where it is.
std::string register_problem(History& history, const Workspace& workspace, const Problem& problem);
/// That name for what a user has typed, which is such a name already or else a package's path.
std::string recorded_name(Caller& caller, const History& history, const std::string& typed);
/// The same, but throws InputError if neither the history nor the workspace has such a problem.
std::string require_recorded_name(Caller& caller, const History& history, const std::string& typed);

/// Throws InputError if the problem does not take the language, or `runs_here` and it is missing.
void require_language(Service& service, const Problem& problem, const Language& language,
                      bool runs_here);
/// Describes a source as the caller's submission of this moment.
Submission describe_source(const Caller& caller, const Problem& problem, const Source& source);

/// Throws InputError, whose message starts with `complaint`, if there is no history yet.
HistoryPool::Lease require_history(Service& service, std::string_view complaint);
/// The result is not redacted. The Refusal is the same for a submission that the caller may not see
/// as for one that does not exist.
SubmissionRecord<Judgement> load_submission(Caller& caller, std::int64_t id);
SubmissionFilter parse_query(Caller& caller, const History& history, const SubmissionQuery& query);
/// Widens a filter on one student to every name under which they have submitted.
SubmissionFilter with_spellings(Service& service, const History& history, SubmissionFilter filter);
bool has_any(const History& history, SubmissionFilter filter);

/// The name to record for a user whom the owner has typed: a student's id, if there is a roster.
/// Throws InputError if it fits several students, and warns if it fits none.
std::string identify_user(Service& service, const std::string& typed);
/// The Refusal is the same for an assignment that has not opened as for one that does not exist.
const Assignment& require_assignment(const Caller& caller, const Course& course,
                                     const std::string& id);

/// Runs work that needs the sandbox. In a server it waits for the caller's turn, and gets one core.
void run_in_turn(Caller& caller, const std::function<void(std::optional<std::size_t> jobs)>& work);

}  // namespace judge
