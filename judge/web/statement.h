#pragma once

#include <string>
#include <vector>

#include "judge/model/problem.h"
#include "judge/web/markdown.h"

namespace judge::web {

/// In that language if there is one in it. A PDF becomes a link.
RenderedStatement statement_of(const Problem& problem, const std::string& language);

/// A picture that a statement shows, or a statement that is a PDF. Empty for any other name.
fs::path file_of_statement(const Problem& problem, const std::string& name);

/// That of the statement in the language, or else the problem's own.
std::string title_of(const Problem& problem, const std::string& language);

}  // namespace judge::web
