#pragma once

#include <optional>
#include <string>

#include "judge/history/history.h"
#include "judge/program/languages.h"

namespace judge {

/// A choice among the history's submissions, as a person has typed it.
struct FilterText {
  std::optional<std::string> user;
  std::optional<std::string> problem;
  std::optional<std::string> language;
  std::optional<std::string> verdict;
  std::optional<std::string> since;
  std::optional<std::string> until;
};

/// Throws InputError.
History::Filter parse_filter(const FilterText& typed, const History& history,
                             const LazyLanguages& languages);

bool has_any(const History& history, History::Filter filter);

}  // namespace judge
