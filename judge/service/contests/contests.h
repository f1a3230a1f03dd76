#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "judge/model/contest.h"
#include "judge/service/service.h"

namespace judge {

// Looking at contests, and taking part in them.

/// Throws a Refusal if there is no such contest.
Contest require_contest(const Caller& caller, const std::string& id);

/// The contest's state, without what concerns only other users.
ContestState read_state(Service& service, const Contest& contest, const std::string& user);

struct ContestSummary {
  /// It has no problems if the caller may not see them yet.
  Contest contest;
  ContestClock clock;
  /// When the caller's virtual participation began.
  std::optional<Timestamp> virtual_start;
  /// Only the owner gets this. It is empty unless people may join.
  std::string link_secret;
  /// Those that the caller may see, oldest first.
  std::vector<Clarification> clarifications;
};

ContestSummary show_contest(Caller& caller, const std::string& id);
std::vector<ContestSummary> list_contests(Caller& caller);

/// The contest that is running for the caller, or else the one that starts within an hour.
std::optional<ContestSummary> current_contest(const Caller& caller);

/// Starts the caller's virtual participation. The owner may start somebody else's, at any time.
ContestSummary start_virtually(Caller& caller, const std::string& id,
                               const std::optional<std::string>& user = {},
                               std::optional<Timestamp> time = {});

struct ClarificationRequest {
  std::string contest;
  std::string text;
  /// A problem's id or letter.
  std::optional<std::string> problem;
  /// Only staff may answer a question. The answer goes to whoever asked, unless it `is_public`.
  std::optional<std::int64_t> reply_to;
  bool is_public = false;
};

/// Adds a contestant's question, or else the staff's answer or announcement.
Clarification add_clarification(Caller& caller, const ClarificationRequest& request);

}  // namespace judge
