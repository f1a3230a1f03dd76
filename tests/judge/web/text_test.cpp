#include <gmock/gmock.h>

#include "base/strings.h"
#include "judge/support/disk/files.h"
#include "judge/support/text/catalogue.h"
#include "judge/support/text/regex.h"
#include "judge/web/highlight.h"
#include "judge/web/statement.h"
#include "judge/web/templates.h"
#include "tests/support/temporary_folder.h"

namespace judge::web {
namespace {

using testing::HasSubstr;
using testing::Not;

std::string html_of(std::string_view markdown) {
  return render_markdown(markdown, "/files/");
}

TEST(Markdown, FormulasAreKeptFromMarkdownButNotInCodeOrPrices) {
  EXPECT_EQ(html_of("# Title\n$a_1 * b_2 < c*d$"),
            "<p><tex-inline>a_1 * b_2 &#60; c*d</tex-inline></p>\n");
  EXPECT_EQ(html_of("$$\n\\{x\\}\n$$"), "<p><tex-block>\n\\{x\\}\n</tex-block></p>\n");
  EXPECT_EQ(html_of("`$a$` costs $5 or $6, \\$b\\$"),
            "<p><code>$a$</code> costs $5 or $6, $b$</p>\n");
  EXPECT_THAT(html_of("| a |\n| - |\n| $|x|$ |\n"),
              HasSubstr("<td><tex-inline>|x|</tex-inline></td>"));
  EXPECT_EQ(html_of(""), "");
}

TEST(Markdown, NothingOfTheAuthorsRuns) {
  for (const char* text :
       {"<script>run()</script>", "<img src=x onerror=run()>", "[a](javascript:run())",
        "$<script>run()</script>$", "[a](b '$\"><script>$')"}) {
    EXPECT_THAT(html_of(text), Not(testing::ContainsRegex("<script|<img|javascript:"))) << text;
  }
  EXPECT_EQ(html_of("vector<int> x<sup>2</sup><!-- note -->"),
            "<p>vector&lt;int&gt; x<sup>2</sup></p>\n");

  EXPECT_THAT(html_of("![](<img/a b.png>)"), HasSubstr(R"(src="/files/img%2Fa%20b.png")"));
}

TEST(Highlight, EachLineIsWholeAndTextStaysText) {
  EXPECT_EQ(numbered("int a<1; /*\n\x1b*/\n"),
            "<span class=\"line\">int a&#60;1; /*</span>\n<span class=\"line\">\\x1b*/</span>");
  EXPECT_EQ(marked({.text = "1\n2\n3 <45 6\n7\n8\n", .mark = 8}, 3),
            "…\n2\n3 <mark>&#60;45</mark> 6\n7\n…");
  EXPECT_EQ(marked({.text = "1\n", .mark = 2}, 3), "1\n<mark></mark>");
}

TEST(Templates, HaveEveryWordInBothLanguagesAndEscapeAllButHtml) {
  const fs::path folder = SOURCE_FOLDER "/data/web";

  for (const std::string& name : disk::list_folder(folder / "pages")) {
    const std::string tags =
        base::replace_all(support::read_file(folder / "pages" / name), "}}", "}}\n");
    for (const auto& [line, key] : text::Regex(R"(\{\{t\.(\w+))").find_all(tags))
      EXPECT_NE(text::page_words("en").at(key), text::page_words("ko").at(key));
    for (const auto& [line, key] : text::Regex(R"(\{\{[{&](\w+))").find_all(tags))
      EXPECT_THAT(key, testing::EndsWith("_html")) << name;
  }
}

TEST(Markdown, AFormulaIsUtf8LikeTheRestOfThePage) {
  EXPECT_EQ(html_of("$a\xFF$"), "<p><tex-inline>a\\xff</tex-inline></p>\n");
}

TEST(Markdown, ATablesCellKeepsItsPowersAndItsAngleBrackets) {
  EXPECT_THAT(render_markdown("| n |\n| - |\n| 10<sup>9</sup> vector<int> |\n", ""),
              testing::HasSubstr("<td>10<sup>9</sup> vector&lt;int&gt;</td>"));
}

}  // namespace
}  // namespace judge::web
