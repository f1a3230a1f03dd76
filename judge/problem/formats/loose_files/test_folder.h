#pragma once

#include "judge/model/problem.h"

namespace judge::loose_files {

/// Reads the inputs and answers in `root` as a problem. Throws InputError if there are none, or if
/// a file lacks its partner.
void read(const fs::path& root, Problem& problem, Package& package);

}  // namespace judge::loose_files
