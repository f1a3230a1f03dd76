#pragma once

#include <map>
#include <optional>
#include <string>

#include "judge/model/problem.h"

namespace judge {

/// By language. One that names none is under "".
std::map<std::string, fs::path> statements_of(const Problem& problem);

/// In the `preferred` language, or in English, or in any; or else empty.
fs::path choose_statement(const Problem& problem, const std::string& preferred);

/// The text of one. Throws InputError if there is none in the `required`
/// language.
std::string read_statement(const Problem& problem, const std::optional<std::string>& required,
                           const std::string& preferred);

}  // namespace judge
