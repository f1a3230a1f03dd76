#pragma once

#include <map>
#include <memory>

#include "judge/grading/tool.h"
#include "judge/model/score_sheet.h"

namespace judge {

/// A package's own program for adding up a group: "VERDICT SCORE" for each member in, and one such
/// line out.
class CustomGrader {
 public:
  CustomGrader(Site& site, const Problem& problem)
      : tool_(Tool::open(site, problem, Role::Grader)) {}

  /// Throws JudgeError if it is missing or fails.
  Mark grade(const ScoreGroup& group, const std::vector<Mark>& members);

 private:
  std::unique_ptr<Tool> tool_;
  /// By the group's name and the input.
  std::map<std::pair<std::string, std::string>, Mark> known_;
};

}  // namespace judge
