#pragma once

#include <string>
#include <vector>

#include "judge/model/problem.h"

namespace judge {

/// A group as problem.yaml declares it.
struct DeclaredGroup {
  std::string name;
  bool is_sample = false;
  std::vector<Test> cases;
};

/// Reads `problem.definition` into the title, limits, checker and recipes, and returns the groups.
std::vector<DeclaredGroup> read_problem_yaml(Problem& problem);

}  // namespace judge
