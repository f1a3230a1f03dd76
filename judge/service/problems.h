#pragma once

#include "judge/model/debugging.h"
#include "judge/service/history.h"

// Looking at problems and their tests.

namespace judge {

/// These leave out the problems that the caller may not see yet.
std::vector<ProblemSummary> list_problems(Caller& caller,
                                          const std::optional<std::string>& tag = {});
std::vector<std::string> list_problem_ids(const Caller& caller);

/// For each problem that the caller has tried, their accepted submission or else their latest.
std::map<std::string, SubmissionRow> list_own_results(Caller& caller,
                                                      std::optional<Timestamp> since = {});

struct ProblemDetails : ProblemSummary {
  /// A server is still running the problem's programs, so the time limit or answers may be missing.
  bool is_being_prepared = false;
  /// See ProblemCheck.
  std::string fault;
  /// The languages in which a submission can be graded.
  std::vector<const Language*> languages;
  /// The roles of the problem's own programs. A server leaves this empty.
  std::vector<std::string> programs;
};

/// In a server, this waits for no program.
ProblemDetails show_problem(Caller& caller, const std::string& name);

/// Returns the problem with all of its tests. Warns if some have not been built.
ProblemSnapshot list_tests(Caller& caller, const std::string& name);

/// Returns the problem with only that test. With `needs_answer`, the reference fills in a missing
/// one.
Problem show_test(Caller& caller, const std::string& name, const std::string& test,
                  bool needs_answer);

/// What the problem's visualizer makes of an input that the caller has been shown. See `draw`.
std::optional<Visualization> draw_input(Caller& caller, const Problem& problem,
                                        const TestData& input, Visualization::Format format);

/// The same for a test, but throws InputError unless the result is SVG.
std::string draw_test_as_svg(Caller& caller, const Problem& problem, const Test& test);

/// Whether `draw_failure` has an input to draw and a visualizer to draw it with.
bool can_draw_failure(Caller& caller, const SubmissionDetails& details);
/// Draws the input of the first failing test, as far as the caller may see it.
std::optional<Visualization> draw_failure(Caller& caller, const ShowRequest& request,
                                          Visualization::Format format);

/// The input of the first failing test, if the judgement holds all of it.
std::optional<std::string> failing_input(const std::optional<Judgement>& judgement);

}  // namespace judge
