#pragma once

#include <optional>
#include <string>

#include "judge/model/problem.h"

namespace judge {

/// The text of statement.LANGUAGE.md. Throws InputError if there is none in the `required`
/// language. Without one: in the `preferred` language, or in English, or in any; or else empty.
std::string read_statement(const Problem& problem, const std::optional<std::string>& required,
                           const std::string& preferred);

}  // namespace judge
