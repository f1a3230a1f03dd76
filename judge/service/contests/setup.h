#pragma once

#include <optional>
#include <string>
#include <vector>

#include "judge/model/contest.h"
#include "judge/service/authoring.h"
#include "judge/service/hosts.h"

namespace judge {

// Preparing a contest. All of it is for the owner only.

/// The values of a new contest's file, as they were typed.
struct NewContest {
  std::string id;
  std::vector<std::string> problems;
  std::string starts;
  std::string duration;
  std::optional<std::string> title;
  std::optional<std::string> ranking;
  std::optional<std::string> freeze;
};

/// Writes contests/ID.yaml, and returns its path. Throws InputError if it exists or would be wrong.
fs::path create_contest(Caller& caller, const NewContest& request);

struct ContestCheck {
  bool is_ready() const;

  Contest contest;
  std::vector<VerifyResult> problems;
  HostReport host;
  /// What would make the contest go wrong, apart from its problems and languages.
  std::vector<std::string> faults;
  std::vector<std::string> warnings;
};

/// Verifies each problem, and runs a program in each language.
ContestCheck check_contest(Caller& caller, const std::string& id);

}  // namespace judge
