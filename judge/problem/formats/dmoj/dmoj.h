#pragma once

#include "judge/problem/formats/problem_draft.h"

namespace judge::dmoj {

inline bool is_problem(const fs::path& folder) {
  return fs::exists(folder / "init.yml");
}

/// DMOJ keeps a problem's limits and statement in its database, so the draft has no limits, and a
/// statement only if there is a problem.md.
ProblemDraft read(const fs::path& folder);

/// Reads the tests and their points. The files are in `folders`, of which the last is the
/// archive's.
void read_cases(const yaml::Node& init, const std::vector<fs::path>& folders, ProblemDraft& draft);

}  // namespace judge::dmoj
