#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "judge/grading/assessment.h"
#include "judge/grading/relay.h"
#include "judge/grading/tool.h"

namespace judge {

/// Decides whether a solution is right, in whichever way the problem says: by comparing, or through
/// its checker or interactor.
class Arbiter {
 public:
  /// One test, through all of its passes.
  struct Case {
    const TestSettings& settings;
    sandbox::Input input;
    /// Empty if any output will do.
    const base::Fd& answer;
    Feedback feedback;

    /// If the checker has asked for another pass, moves on to its input.
    bool advance();
  };

  struct Interaction {
    Conversation conversation;
    /// Empty if the program's own failure is the verdict.
    std::optional<Assessment> assessment;
    /// What a testlib interactor has written for the checker.
    base::Fd output;
  };

  /// Compiles what the problem needs for that. Throws JudgeError if it is missing or does not
  /// compile.
  Arbiter(Site& site, const Problem& problem);

  /// Both throw JudgeError if the checker or the interactor fails.
  Assessment check(Case& it, const base::Fd& output);
  Interaction interact(Case& it, sandbox::Sandbox& program, const sandbox::Provisions& provisions,
                       const sandbox::Limits& limits);

 private:
  Assessment read_report(const Tool& tool, Role role, Checker::Kind convention,
                         const Tool::Result& result, Case& it) const;

  const Problem& problem_;
  std::vector<std::unique_ptr<Tool>> checkers_;
  std::unique_ptr<Tool> interactor_;
};

}  // namespace judge
