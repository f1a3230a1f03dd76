#pragma once

#include "judge/service/history.h"

namespace judge {

struct SubmitRequest : SourceInput {
  /// Only the owner may set these two. By default they are the caller and the present.
  std::optional<std::string> user;
  std::optional<Timestamp> submitted_at;
  /// Go on after the first failing test.
  bool all = false;
};

struct SubmitResult : SubmissionDetails {
  ProblemSnapshot problem;
};

/// Stores a source and queues it. A command waits for the judgement, and a server does not.
SubmitResult submit(Caller& caller, const SubmitRequest& request);

struct TryResult {
  ProblemSnapshot problem;
  /// It has no id, as nothing is stored.
  Submission submission;
  Judgement judgement;
  /// Why the output for the caller's own input could not be checked. Empty if it was.
  std::string why_unchecked;
};

/// Runs a source on the problem's samples, or else on the caller's own `input`.
TryResult try_source(Caller& caller, const SourceInput& request,
                     const std::optional<std::string>& input = {});

}  // namespace judge
