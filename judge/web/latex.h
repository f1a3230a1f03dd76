#pragma once

#include <string>
#include <string_view>

namespace judge::web {

/// The headings, lists and emphasis of a package's statement. Formulas, and all else, stay as they
/// are.
std::string markdown_from_latex(std::string_view latex);

}  // namespace judge::web
