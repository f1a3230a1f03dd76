#pragma once

#include <string>
#include <string_view>

#include "judge/model/problem.h"
#include "judge/service/service.h"

namespace judge::web {

/// Renders GitHub's Markdown with $formulas$, each of which becomes TeX inside a <tex-inline> or
/// <tex-block> element. A picture's URL becomes `picture_prefix` followed by its encoded path. A
/// leading title is omitted, because the page shows its own.
std::string render_markdown(std::string_view markdown, const std::string& picture_prefix);

struct RenderedStatement {
  /// Safe to put in a page: it has none of the author's HTML, and no links that run scripts.
  std::string html;
  /// Why it is shown as its source.
  std::string fault;
};

/// Renders one of the problem's statements. A PDF becomes a link.
RenderedStatement render_statement(Caller& caller, const Problem& problem,
                                   const fs::path& statement);

/// Returns the path of a statement's picture or of a PDF statement, or "" for any other name.
fs::path file_of_statement(Caller& caller, const Problem& problem, const std::string& name);

}  // namespace judge::web
