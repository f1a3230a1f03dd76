#pragma once

#include <set>
#include <string>
#include <string_view>

namespace judge::web {

struct RenderedStatement {
  /// It holds no HTML of the author's, and no link that runs anything. A formula's TeX is in
  /// <tex-inline> or <tex-block>.
  std::string html;
  bool has_formulas = false;
  /// The relative paths of its pictures.
  std::set<std::string> pictures;
};

/// GitHub's Markdown, with $formulas$. A picture's address becomes `picture_prefix` and its encoded
/// path. A title at the start is left out, since the page has one.
RenderedStatement render_markdown(std::string_view markdown, const std::string& picture_prefix);

}  // namespace judge::web
