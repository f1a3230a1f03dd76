#pragma once

#include <map>
#include <optional>
#include <string>

#include "judge/model/problem.h"

namespace judge {

/// Returns the statement files by language. A file that names no language has the key "".
std::map<std::string, fs::path> statements_of(const Problem& problem);

/// Chooses the `preferred` language, else English, else any. "-" stands for the file
/// that names no language. The path is empty if there is none.
fs::path choose_statement(const Problem& problem, const std::string& preferred);

/// Returns the title in `language`, or else the problem's own.
std::string title_of(const Problem& problem, const std::string& language);

/// Reads a statement's file, without the comments that LaTeX may have.
std::string read_statement(const fs::path& file);

/// Returns the statement's text. Throws InputError if there is none in the `required` language.
std::string read_statement(const Problem& problem, const std::optional<std::string>& required,
                           const std::string& preferred);

}  // namespace judge
