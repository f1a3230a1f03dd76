#pragma once

#include "judge/compile/source.h"
#include "judge/model/problem.h"

// The values that several service functions take.

namespace judge {

/// As an upload's language, this picks the one that its name or its text suggests. Among variants,
/// such as C++17 and C++20, it prefers the one that the user submitted last.
inline constexpr std::string_view kAnyLanguage = "auto";

/// A user's source, and the problem that it is for.
struct SourceInput {
  /// A problem's id, or the path of a package.
  std::string problem;
  /// The path of a file or a folder. It is used if nothing was uploaded.
  std::string file;
  /// One file, an archive, or a program's several files. Pasted text is a file without a name.
  std::vector<disk::NamedBytes> uploads;
  SourceOptions options;
  GivenLimits limits;
};

/// A choice among the history's submissions, as a person has typed it.
struct SubmissionQuery {
  std::optional<std::string> user;
  std::optional<std::string> problem;
  std::optional<std::string> language;
  /// A verdict's id, or "pending".
  std::optional<std::string> verdict;
  std::optional<std::string> since;
  std::optional<std::string> until;
  /// See SubmissionFilter.
  std::optional<std::int64_t> after;
  std::optional<std::int64_t> limit;
  /// In place of `problem`, for a choice of several.
  std::vector<std::string> problems;

  bool operator==(const SubmissionQuery&) const = default;
};

/// Whether failing inputs are added to a problem's tests, and to which group.
struct KeepFailures {
  bool is_wanted = false;
  std::optional<std::string> group;
};

}  // namespace judge
