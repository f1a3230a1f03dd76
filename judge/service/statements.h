#pragma once

#include <string>

#include "judge/model/problem.h"
#include "judge/service/service.h"

namespace judge {

// Converting a statement of a problem that the caller has been shown. Neither function waits for a
// turn in the queue. If the converter is missing or fails, both throw InputError.

/// See `latex_to_html`.
std::string convert_statement(Caller& caller, const Problem& problem, const fs::path& statement,
                              const std::string& picture_prefix);
/// Returns a figure in PDF as a PNG.
std::string convert_figure(Caller& caller, const fs::path& figure);

}  // namespace judge
