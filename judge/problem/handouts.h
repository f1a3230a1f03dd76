#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "judge/model/problem.h"

namespace judge {

// What contestants get besides the statement.

/// A sample as the statement shows it, which a package may make differ from the test.
struct Sample {
  std::string name;
  std::string input;
  std::optional<std::string> answer;
  /// If it is not empty, it is shown in their place. The judge's lines start with "<", the
  /// program's with ">", and "---" separates passes.
  std::string dialogue;
};

/// Long texts are shortened. A sample whose input has not been generated yet is left out.
std::vector<Sample> samples_to_show(const Problem& problem);

/// Returns the test's name, or GROUP-NAME if another group has a test of that name.
std::string handout_name(const Test& test, const Problem& problem);

/// The files in attachments/, and the inputs of an output-only problem, by name.
std::map<std::string, TestData> attachments_of(const Problem& problem);
/// The files in starter/, by name. An editor starts with the one in its language.
std::map<std::string, fs::path> starters_of(const Problem& problem);

}  // namespace judge
