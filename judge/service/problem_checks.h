#pragma once

#include <optional>
#include <string>

#include "judge/problem/problem_store.h"
#include "judge/service/service.h"

namespace judge {

/// What has been found out by running a problem's own programs.
struct ProblemCheck {
  /// It has the samples' answers, and a package's time limit.
  ProblemSummary summary;
  /// Why its submissions cannot be graded, such as a checker that does not compile. Only staff get
  /// this.
  std::string fault;
};

/// A server does the work in the background, once for each change to the problem, and returns
/// nothing until it is done. A command waits for it, and leaves the checker alone.
std::optional<ProblemCheck> check_problem(Caller& caller, const std::string& name);

/// For a list of problems: the checker's fault, if a server has found one by now.
std::string known_fault_of(Caller& caller, const ProblemSummary& summary);

}  // namespace judge
