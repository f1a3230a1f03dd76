#include "base/strings.h"
#include "judge/authoring/export/latex.h"
#include "judge/authoring/export/package_draft.h"
#include "judge/problem/statement.h"
#include "judge/support/disk/files.h"
#include "judge/support/text/markdown.h"
#include "judge/support/text/utf8.h"

namespace judge::exporting {
namespace {

std::string in_statements(const PackageDraft& draft, const std::string& name) {
  return (draft.is_legacy ? "problem_statement/" : "statement/") + name;
}

void add_latex(PackageDraft& draft, const std::string& language, const Latex& latex) {
  const std::string& title = draft.titles[language] =
      latex.title.empty() || language == "en" ? draft.problem.title : latex.title;
  const std::string line = base::replace_all(base::trim(title), "\n", " ");
  const std::string escaped = latex_from_text(line);
  const std::string plain = escaped == line ? "" : fmt::format("%% plainproblemname: {}\n", line);
  draft.add(in_statements(draft, fmt::format("problem.{}.tex", language)),
            fmt::format("\\problemname{{{}}}\n{}{}", escaped, plain, latex.body));
}

void add_image(PackageDraft& draft, const fs::path& statement, const std::string& image) {
  const fs::path name = fs::path(image).lexically_normal();
  const fs::path path = statement.parent_path() / name;
  if (name.is_absolute() || *name.begin() == ".." || !fs::is_regular_file(path) ||
      !disk::stays_inside(path, draft.problem.link_boundary())) {
    return draft.warn(
        "{}: the picture {} is left out, because it is not a file in the statement's folder",
        disk::display_path(statement), image);
  }
  require_legal(name, statement);
  // Translations share their pictures.
  draft.files.try_emplace(in_statements(draft, name), PackageDraft::File{path});
}

/// DOMjudge imports one statement, which must be at the top and be PDF, HTML or plain text.
void add_domjudge_statement(PackageDraft& draft) {
  const fs::path path = choose_statement(draft.problem, "en");
  if (path.empty()) return;
  if (path.extension() == ".pdf") return draft.add("problem.pdf", path);
  const std::string source = disk::read_users_text(path, "statement", Problem::kLargestStatement);
  if (path.extension() != ".md")
    return draft.add(path.extension() == ".html" ? "problem.html" : "problem.txt", source);
  const text::Markdown document(source);
  const std::unique_ptr<char, void (*)(void*)> html(
      cmark_render_html(document.root(), CMARK_OPT_DEFAULT, nullptr), std::free);
  draft.add("problem.html",
            fmt::format(
                "<!DOCTYPE html>\n<meta charset=\"utf-8\">\n<title>{0}</title>\n<h1>{0}</h1>\n{1}",
                text::html_escaped(draft.problem.title),
                document.expand(html.get(), text::html_escaped)));
}

void add_statement(PackageDraft& draft, const std::string& language, const fs::path& path) {
  const fs::path extension = path.extension();
  if (legal_name(language) != language ||
      (extension != ".md" && extension != ".tex" && extension != ".pdf"))
    return draft.warn(
        "the statement {} is left out, because the format does not allow its file type or language "
        "code",
        path.filename().string());
  if (extension == ".pdf") {
    draft.titles[language] = draft.problem.title;
    return draft.add(in_statements(draft, fmt::format("problem.{}.pdf", language)), path);
  }
  const std::string text = disk::read_users_text(path, "statement", Problem::kLargestStatement);
  const Latex latex = extension == ".md" ? latex_from_markdown(text) : latex_from_polygon(text);
  add_latex(draft, language, latex);
  for (const std::string& image : latex.images) add_image(draft, path, image);
}

}  // namespace

void add_statements(PackageDraft& draft) {
  add_domjudge_statement(draft);
  std::map<std::string, fs::path> statements = statements_of(draft.problem);
  // The format treats a statement without a language code as English.
  if (const auto unnamed = statements.extract("");
      unnamed && !statements.emplace("en", unnamed.mapped()).second)
    draft.warn("statement.md is left out, as it names no language and there is an English one");
  for (const auto& [language, path] : statements) add_statement(draft, language, path);
  if (!draft.titles.empty()) return;
  add_latex(draft, "en", {});
  draft.warn("{} has no statement, so the exported statement has only the title", draft.problem.id);
}

}  // namespace judge::exporting
