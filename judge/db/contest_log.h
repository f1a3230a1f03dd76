#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "judge/db/history.h"
#include "judge/model/contest.h"

namespace judge {

/// The events and the clarifications of one contest. They are only ever added to.
class ContestLog {
 public:
  ContestLog(const History& history, std::string contest)
      : database_(history.database_), contest_(std::move(contest)) {}

  void add(const ContestEvent& event) const;
  /// Returns its id.
  std::int64_t add(const Clarification& clarification) const;

  /// These are oldest first. With `user`, they leave out what concerns only somebody else.
  std::vector<ContestEvent> events(const std::optional<std::string>& user = {}) const;
  std::vector<Clarification> clarifications(const std::optional<std::string>& user = {}) const;

 private:
  const sqlite::Database& database_;
  std::string contest_;
};

}  // namespace judge
