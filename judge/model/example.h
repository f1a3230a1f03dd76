#pragma once

#include <filesystem>
#include <string>

#include "judge/model/verdict.h"

namespace judge {

/// A program that comes with a problem, and the verdict that it must get.
struct Example {
  /// "wrong_answer/greedy.cpp"
  std::string name;
  std::filesystem::path path;
  Verdict expected = Verdict::AC;
  bool is_reference = false;
};

}  // namespace judge
