#pragma once

#include <string>

#include "judge/json/json.h"

namespace judge::web {

/// Translates the judge's own messages in a page's values, or in an answer of the API. They are
/// known by the names of their members, so nothing that a user wrote is changed.
Json localized(const Json& value, const std::string& language);

}  // namespace judge::web
