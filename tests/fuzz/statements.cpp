// Fuzzes the conversion of Markdown statements to HTML, and of any statement to LaTeX for export.

#include <algorithm>

#include "judge/authoring/export/latex.h"
#include "judge/support/error.h"
#include "judge/support/text/utf8.h"
#include "judge/web/statement.h"
#include "tests/fuzz/html.h"
#include "tests/fuzz/targets.h"

namespace judge::fuzz {
namespace {

void check_page(std::string_view markdown) {
  text_of_inert_html(web::render_markdown(markdown, "/files/"),
                     "a blockquote br code em h1 h2 h3 h4 h5 h6 hr img li ol p pre strong sub sup "
                     "table tbody td tex-block tex-inline th thead tr ul");
}

/// Whether the braces in `latex` are balanced, and every % and # is escaped.
bool is_sound_latex(std::string_view latex) {
  int depth = 0;
  for (std::size_t at = 0; at < latex.size(); at += latex[at] == '\\' ? 2U : 1U) {
    if (latex[at] == '{') ++depth;
    if (latex[at] == '}') --depth;
    if (depth < 0 || latex[at] == '%' || latex[at] == '#') return false;
  }
  return depth == 0;
}

void check_export(const std::string& statement) {
  using namespace exporting;
  require(is_sound_latex(latex_from_text(statement)), "plain text is escaped");
  const Latex latex = latex_from_markdown(statement);
  const bool has_verbatim_parts = statement.find('$') != std::string::npos ||
                                  latex.body.find("\\begin{verbatim}") != std::string::npos ||
                                  !latex.images.empty();
  require(has_verbatim_parts || is_sound_latex(latex.body), "the text in Markdown is escaped");
  for (const Latex& it : {latex, latex_from_polygon(statement)})
    require(text::is_utf8(it.title) && text::is_utf8(it.body), "LaTeX is UTF-8");
}

}  // namespace

void statements(std::string_view input) try {
  check_page(input);
  check_export(text::as_valid_utf8(input));
} catch (const InputError&) {
  return;  // A statement that is nested too deeply is refused, and its page shows it as plain text.
}

}  // namespace judge::fuzz
