#pragma once

#include <string>
#include <string_view>
#include <vector>

// Statements in the LaTeX that ICPC packages want.
namespace judge::exporting {

struct Latex {
  /// As plain text. Empty if the statement has none.
  std::string title;
  /// Without \problemname.
  std::string body;
  /// The paths that it gives for pictures.
  std::vector<std::string> images;
};

/// Plain text, with all that LaTeX would take for a command escaped.
std::string latex_from_text(std::string_view text);

/// Knows headings, paragraphs, flat lists, tables, code, emphasis, links, pictures and $maths$. Any
/// other markup comes out as text.
Latex latex_from_markdown(std::string_view markdown);

/// From the olymp.sty macros of Polygon, and without its samples.
Latex latex_from_polygon(std::string_view source);

}  // namespace judge::exporting
