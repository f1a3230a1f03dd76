#pragma once

#include "judge/classroom/class_import.h"
#include "judge/service/queue/judgement_update.h"
#include "judge/service/service.h"

namespace judge {

struct GradeClassRequest {
  /// A class's folder or archive.
  std::string path;
  /// The problem that every file is for. Without it, files are named after their problems.
  std::optional<std::string> problem;
  std::optional<std::string> assignment;
  /// The platform's worksheet or gradebook export, which has identities and true times.
  std::optional<std::string> sheet;
  std::optional<std::string> pattern;
  std::optional<std::string> language;
  std::optional<std::string> encoding;
  std::optional<std::string> submitted_at;
  bool all = false;
  /// Only find out what would be graded.
  bool is_dry_run = false;
  /// Called before grading starts, with the submissions that will be graded.
  std::function<void(const ClassImport&)> on_imported;
  /// Called as each result is safely stored, from any thread but never from two at once.
  std::function<void(const JudgementUpdate&)> on_graded;
  GivenLimits limits;
};

/// Its `submissions` are those that needed grading. The others are among the skipped files.
struct ClassReport : ClassImport {
  /// No file holds a program that could be graded, so nothing was stored.
  bool found_nothing = false;
  GradingResults results;
};

/// Stores and grades every submission in a class's files, and skips those already graded.
ClassReport grade_class(Caller& caller, const GradeClassRequest& request);

}  // namespace judge
