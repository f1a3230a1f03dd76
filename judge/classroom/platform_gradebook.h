#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "judge/classroom/platform_names.h"
#include "judge/classroom/sheet.h"
#include "judge/scoring/term_gradebook.h"

namespace judge {

/// Takes "moodle", "canvas" or "blackboard". Throws InputError.
Platform platform_named(const std::string& name);

/// Writes grades in the form that a learning platform imports.
class PlatformGradebook {
 public:
  /// Gives the staff's comments on the work that counts in a student's assignment.
  using Comments = std::function<std::string(const Gradebook::Row&)>;

  PlatformGradebook(const TermGradebook& term, const Course& course, std::vector<HandIn> hand_ins,
                    Notice warn);

  /// Makes the file from the roster alone. Throws InputError if that lacks what the platform needs.
  text::Records make(Platform platform) const;
  /// Returns the sheet with grades in its columns. Throws InputError if it has no place for them.
  text::Records fill(const Sheet& sheet, const Comments& comments) const;

 private:
  const TermGradebook::Row* row_for(const Sheet& sheet, const Student& student) const;
  std::string canvas_id_of(const Student& student) const;
  /// Returns nothing for a student who has not handed in, while the work is not due yet.
  std::optional<double> share_of(const TermGradebook::Row& row, std::size_t assignment) const;
  std::size_t assignment_of_worksheet(const Sheet& sheet) const;
  void fill_worksheet(const Sheet& sheet, const Comments& comments, text::Records& records) const;
  void fill_export(const Sheet& sheet, text::Records& records) const;
  void fill_column(const Sheet& sheet, std::size_t assignment, std::size_t column, double most,
                   text::Records& records) const;

  const TermGradebook& term_;
  const Course& course_;
  std::vector<HandIn> hand_ins_;
  Notice warn_;
};

}  // namespace judge
