#pragma once

#include <optional>
#include <string>
#include <vector>

#include "judge/authoring/panel.h"
#include "judge/model/excerpt.h"
#include "judge/problem/workspace.h"

namespace judge {

/// The most that `judge test add` takes as one input or answer.
constexpr Bytes kLargestAddedFile = base::mib(256);

struct Candidate {
  /// Where it came from, for messages.
  std::string origin;
  Content input;
  std::optional<Content> answer;
  /// Must be free. Otherwise `suggested_name` is used, or a number, made unique.
  std::optional<std::string> name;
  std::string suggested_name;
};

struct Addition {
  /// The new test, or the one that already has this input.
  std::string test;
  bool is_duplicate = false;
  fs::path input_file;
  Excerpt answer;
  bool is_validated = false;
  bool is_from_reference = false;
  Confirmation confirmation = Confirmation::NoOracle;
};

/// The group that is named, or else the usual one. Throws InputError if the problem has no such
/// group.
std::string group_for_new_test(const Problem& problem, const std::optional<std::string>& named);

/// Checks each candidate with the problem's own programs, and adds all of them or none. A duplicate
/// is reported and left out. Throws InputError for an invalid input or a contradicted answer.
std::vector<Addition> add_tests(Site& site, const Workspace& workspace, std::string_view problem_id,
                                const std::optional<std::string>& group,
                                const std::vector<Candidate>& candidates, const Progress& progress);

}  // namespace judge
