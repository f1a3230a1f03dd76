#pragma once

#include "judge/authoring/add_test.h"
#include "judge/authoring/stress.h"
#include "judge/cli/session.h"
#include "judge/cli/terminal.h"
#include "judge/report/json.h"

namespace judge::cli {

/// `input`, `expected`, `output` and their kin. They are null if there is no failure.
Json::Members members_of(const std::optional<Counterexample>& failure);

/// Where the failing input came from, its streams, and its picture.
void print_counterexample(const Stream& stream, Session& session, const Problem& problem,
                          const StressReport& report);

/// On standard error.
void print_notes(const std::vector<std::string>& notes);

void print_addition(const Stream& stream, const Addition& addition);

}  // namespace judge::cli
