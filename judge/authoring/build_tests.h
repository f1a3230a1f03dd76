#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "judge/grading/site.h"
#include "judge/problem/workspace.h"

namespace judge {

/// Test ids, by what became of their files.
struct BuildReport {
  std::string problem;
  std::vector<std::string> written;
  std::vector<std::string> unchanged;
  /// Generated earlier, and no longer in problem.yaml.
  std::vector<std::string> removed;
};

/// Makes the problem's generated tests anew, with the reference's answers: all of them or none.
/// Throws InputError rather than overwrite a file that it did not write itself.
BuildReport build_tests(Site& site, const Workspace& workspace, std::string_view problem_id,
                        const Progress& progress);

}  // namespace judge
