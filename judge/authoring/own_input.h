#pragma once

#include <string>

#include "judge/grading/site.h"
#include "judge/model/problem.h"

namespace judge {

/// An input that someone wants to try a program on, as a test without an answer.
struct OwnInput {
  Test test;
  /// Why the reference cannot say what the answer is. Empty if it can.
  std::string obstacle;
};

/// The input loses its trailing blanks if the validator takes it only without them.
OwnInput own_input(Site& site, const Problem& problem, std::string input, const Progress& progress);

}  // namespace judge
