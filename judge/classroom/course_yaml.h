#pragma once

#include "judge/model/course.h"
#include "judge/problem/workspace.h"

// Reads judge.yaml and the files in assignments/ and contests/. A mistake is an InputError that
// gives its line.
namespace judge {

/// A missing file gives the defaults.
WorkspaceSettings read_judge_yaml(const fs::path& file);

/// `roster` may be null. Times are read in the local zone.
Assignment read_assignment(const fs::path& file, const Workspace& workspace, const Roster* roster);

/// `file` gives the contest's id, and is named in errors. Times are read in the local zone.
Contest parse_contest(const std::string& text, const fs::path& file, const Workspace& workspace);

}  // namespace judge
