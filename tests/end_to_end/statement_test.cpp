// A package's statement, samples and attachments, as a server shows them.

#include "tests/end_to_end/serve_fixture.h"

namespace end_to_end {
namespace {

using testing::AllOf;

class Statement : public Served {
 protected:
  void SetUp() override {
    put("problem.yaml",
        "problem_format_version: 2025-09\nname: {en: Sum, sv: Summa}\nlimits: {time_limit: "
        "1}\nconstants: {most: 77}");
    for (const char* test : {"data/sample/1", "data/secret/1"}) {
      put(std::string(test) + ".in", "1 2\n");
      put(std::string(test) + ".ans", "3\n");
    }
  }

  void put(const std::string& name, std::string_view bytes) const {
    workspace.write("problems/pack/" + name, bytes);
  }

  std::string html_of(std::string_view latex) const {
    put("statement/problem.en.tex", latex);
    return get("kim", "/api/problems/pack")["statement_html"];
  }
};

TEST_F(Statement, LatexBecomesHtmlWithNothingLeftRaw) {
  put("statement/part.tex", "Included.");
  serve();
  const std::string html = html_of(R"(\problemname{Sum}\illustration{0.3}{photo}{By \emph{us}}
See \ref{two}, \(a \le \constant{most}\) and \t{x}. \input{part}
\begin{Input}\begin{tabular}{|l|r|}\hline A & $10^5$ \\ \hline \multicolumn{2}{c}{B} \end{tabular}\end{Input}
\begin{figure}[h]\includegraphics{a.png}\includegraphics{b.png}\caption{Both}\label{two}\end{figure})");
  EXPECT_THAT(html, AllOf(HasSubstr(">Input</h2>"), HasSubstr("See 1,"), HasSubstr("<mn>77</mn>"),
                          HasSubstr("<code>x</code>"), HasSubstr("Included."),
                          HasSubstr(R"(<td colspan="2")"), HasSubstr("1. Both"),
                          HasSubstr(R"(src="/problems/pack/files/photo")"),
                          Not(testing::ContainsRegex(R"([\$]|style=)"))));
}

TEST_F(Statement, BoxesTypewriterTextAndListsKeepTheirContentAndCommentsStayPrivate) {
  serve();
  EXPECT_THAT(
      html_of(
          R"(\resizebox{3cm}{!}{\begin{tabular}{l} wide \end{tabular}} \fbox{boxed} \texttt{--y'}
\begin{enumerate}[(a)]\item one\end{enumerate} 5\% % SECRET)"),
      AllOf(HasSubstr("wide</td>"), HasSubstr("boxed"), HasSubstr("--y"), HasSubstr("LowerAlpha"),
            Not(HasSubstr("style="))));
  EXPECT_THAT(get("kim", "/api/problems/pack").dump(),
              AllOf(HasSubstr(R"(5\\% )"), Not(HasSubstr("SECRET"))));
}

TEST_F(Statement, LatexCanNeitherRunNorReadAnything) {
  const std::string canary = outside.write("canary.tex", "CANARY");
  serve();
  const std::string html =
      html_of("\\input{" + canary + R"(}\href{javascript:run()}{a} <script> $\unknown<script>$
\includegraphics{a" onerror="run()} \textcolor{red}{b})");
  EXPECT_THAT(html,
              AllOf(HasSubstr("&lt;script&gt;"),
                    Not(testing::ContainsRegex("CANARY|javascript|<script|onerror=|style="))));
}

TEST_F(Statement, OneThatCannotBeConvertedIsShownAsItsSource) {
  serve();
  EXPECT_THAT(html_of("a <b>\n\\end{itemize}"), HasSubstr("a &#60;b&#62;"));
  EXPECT_THAT(call("kim", "GET", "/problems/pack").body, HasSubstr("cannot typeset this"));
  EXPECT_THAT(call("owner", "GET", "/problems/pack").body, HasSubstr("line 2"));
}

TEST_F(Statement, AFigureInPdfIsDrawn) {
  put("statement/problem.en.tex", "\\includegraphics{figure}");
  put("statement/figure.pdf",
      "%PDF-1.4\n1 0 obj<</Type/Catalog/Pages 2 0 R>>endobj\n2 0 obj<</Type/Pages/Kids[3 0 "
      "R]/Count 1>>endobj\n"
      "3 0 obj<</Type/Page/Parent 2 0 R/MediaBox[0 0 20 10]>>endobj\ntrailer<</Root 1 0 R>>\n");
  serve();
  EXPECT_THAT(call("kim", "GET", "/problems/pack/files/figure").body,
              testing::StartsWith("\x89PNG"));
}

TEST_F(Statement, HasEveryLanguageItsDialoguesAndItsAttachments) {
  put("statement/problem.en.md", "Add.");
  put("statement/problem.sv.md", "Addera {{most}}.");
  put("data/sample/1.interaction", "<1 2\n>3\n");
  put("attachments/tools/test it.py", "pass\n");
  fs::create_symlink(outside.write("canary", "CANARY"),
                     workspace / "problems/pack/attachments/link");
  serve();
  EXPECT_THAT(call("kim", "GET", "/problems/pack?statement=sv").body,
              AllOf(HasSubstr("<h1>Summa"), HasSubstr("Addera 77."),
                    HasSubstr("<td><samp></samp></td><td><samp>3</samp>")));
  EXPECT_EQ(get("kim", "/api/problems/pack")["attachments"], Json::array({"tools/test it.py"}));
  EXPECT_EQ(call("kim", "GET", "/problems/pack/attachments/tools%2Ftest%20it.py").body, "pass\n");
  EXPECT_EQ(call("kim", "GET", "/problems/pack/attachments/link").status, 404);
}

TEST_F(Statement, IsShownWhileItsTimeLimitIsStillBeingFound) {
  put("problem.yaml", "problem_format_version: 2025-09\nname: Sum");
  put("statement/problem.en.md", "Add.");
  put("submissions/accepted/a.c", kSumInC);
  use_own_cache();
  serve();
  const Json first = get("kim", "/api/problems/pack");
  EXPECT_EQ(digest(Json::array({first}), {"statement", "preparing", "time_limit_ms"}),
            "Add. true null");
  EXPECT_EQ(await("kim", "/api/problems/pack", "preparing", false)["time_limit_ms"], 1000);
}

}  // namespace
}  // namespace end_to_end
