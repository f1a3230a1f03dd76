#pragma once

#include <string>
#include <vector>

#include "judge/grading/site.h"
#include "judge/model/problem.h"

namespace judge {

struct ExportReport {
  /// "legacy" or "2025-09"
  std::string format;
  std::size_t tests = 0;
  std::size_t submissions = 0;
  /// Where another judge may not do as this one does.
  std::vector<std::string> warnings;
};

/// The problem's id, reduced to what the format allows in a package's name.
std::string short_name(const Problem& problem);

/// Writes `problem` as an ICPC package at `target`: a zip archive if it is named so, or else a
/// folder. It appears whole or not at all. Throws InputError if `target` exists, or if the format
/// has no way to say what the problem needs.
ExportReport export_problem(Site& site, Problem problem, const fs::path& target,
                            const Progress& progress);

}  // namespace judge
