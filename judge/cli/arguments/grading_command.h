#pragma once

#include <optional>
#include <string>

#include "judge/cli/arguments/common_flags.h"
#include "judge/cli/session.h"
#include "judge/cli/terminal.h"
#include "judge/grading/grade.h"
#include "judge/model/submission.h"

namespace judge::cli {

/// What the commands that run a user's source have in common.
struct GradingCommand : Reporting {
  void declare_common(Syntax& syntax);

  /// Throws InputError if the source is unfit, or its language is not allowed, or `runs_here` and
  /// is not installed.
  Source read(Session& session, const Problem& problem, bool runs_here = true) const;
  Submission describe(const Problem& problem, const Source& source) const;

  /// The judgement, and a picture of the input that it fails on.
  static void print(const Stream& stream, Session& session, const Problem& problem,
                    const Judgement& judgement, std::string_view caption);

  std::string problem_id;
  std::string file;
  SourceOptions source_options;
  std::optional<std::string> user;
};

}  // namespace judge::cli
