#include "judge/web/latex.h"

#include <fmt/format.h>

#include <vector>

#include "base/strings.h"

namespace judge::web {
namespace {

/// Puts `before` and `after` in place of each `command{`, and of its closing brace.
void replace_command(std::string& text, const std::string& command, std::string_view before,
                     std::string_view after) {
  const std::string opening = command + "{";
  std::string result;
  std::vector<bool> is_ours;
  for (std::string_view rest = text; !rest.empty();) {
    const bool opens = rest.starts_with(opening);
    const std::string_view piece = rest.substr(0, opens ? opening.size() : 1);
    rest.remove_prefix(piece.size());
    const bool closes = piece == "}" && !is_ours.empty() && is_ours.back();
    if (opens || piece == "{") is_ours.push_back(opens);
    if (piece == "}" && !is_ours.empty()) is_ours.pop_back();
    result += opens ? before : (closes ? after : piece);
  }
  text = result;
}

}  // namespace

std::string markdown_from_latex(std::string_view latex) {
  std::string text;
  for (const std::string_view line : base::lines_of(latex)) {
    if (!base::trim(line).starts_with('%')) text.append(base::trim(line)).append("\n");
  }
  for (const auto& [from, to] : {std::pair("\\item", "\n-"),
                                 {"\\InputFile", "## Input"},
                                 {"\\OutputFile", "## Output"},
                                 {"``", "“"},
                                 {"''", "”"},
                                 {"~", " "}})
    text = base::replace_all(text, from, to);
  for (const char* name : {"itemize", "enumerate", "center", "figure", "problem"}) {
    for (const char* edge : {"begin", "end"})
      text = base::replace_all(text, fmt::format("\\{}{{{}}}", edge, name), "\n");
  }
  replace_command(text, "\\problemname", "# ", "\n");
  for (const char* heading : {"\\section*", "\\section", "\\subsection*", "\\subsection"})
    replace_command(text, heading, "\n## ", "\n");
  for (const char* emphasis : {"\\emph", "\\textit"}) replace_command(text, emphasis, "*", "*");
  constexpr std::string_view kPicture = "\\includegraphics";
  for (std::size_t at = 0; (at = text.find(kPicture, at)) != std::string::npos;) {
    at += kPicture.size();
    if (text[at] == '[') text.erase(at, text.find('{', at) - at);
  }
  replace_command(text, std::string(kPicture), "![](<", ">)");
  replace_command(text, "\\textbf", "**", "**");
  replace_command(text, "\\texttt", "`", "`");
  return text;
}

}  // namespace judge::web
