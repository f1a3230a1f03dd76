#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "judge/course/class_folder.h"
#include "judge/course/naming.h"
#include "judge/model/judgement.h"
#include "judge/model/submission.h"
#include "judge/program/languages.h"

namespace judge {

struct IntakeOptions {
  Naming::Rules naming;
  /// For the files with its extension: C++20 in place of C++17, say.
  const Language* language = nullptr;
  std::string encoding;
  /// In place of the files' times.
  std::optional<Timestamp> submitted_at;
  /// Throws InputError if that problem cannot be graded in that language.
  std::function<void(const std::string& problem, const Language& language)> require_gradable;
};

/// A program that a student has handed in.
struct Arrival {
  Submission submission;
  std::string source;
  /// Its files, as the teacher would find them. Never empty.
  std::vector<std::string> files;
};

struct Intake {
  std::vector<Arrival> arrivals;
  /// Every other file, in the order of their names.
  std::vector<Skipped> skipped;
  /// What the teacher should check.
  std::vector<std::string> warnings;
};

/// Sorts a class's folder or archive into submissions. It stores and runs nothing. Throws
/// InputError only if the whole cannot be read.
Intake take_in(const std::filesystem::path& path, const Languages& languages,
               const IntakeOptions& options);

}  // namespace judge
