#include "tests/end_to_end/fixture.h"

namespace end_to_end {
namespace {

using support::read_file;

constexpr const char* kGroups = R"(
groups:
  - {name: samples, sample: true, cases: [{input: 1 2, answer: 3}]}
  - {name: small, points: 30, cases: [{input: 2 2, answer: 4}, {input: 3 2, answer: 5}]}
  - name: 큰 수
    points: 10
    scoring: sum
    cases: [{input: 10 1, answer: 11}, {input: 20 1, answer: 21}, {input: 30 1, answer: 31}]
)";

constexpr const char* kTestlibChecker = R"(import sys
found, wanted = (int(open(name).read()) for name in sys.argv[2:4])
sys.exit(0 if found == wanted else 3 if found < 0 else 1)
)";

/// Solves `sum`, but is `error` off where `condition` holds.
std::string sum_off_by(std::string_view error, std::string_view condition = "True") {
  return fmt::format("a, b = map(int, input().split())\nprint(a + b + ({} if {} else 0))\n", error,
                     condition);
}

class Export : public Judge {
 protected:
  /// Returns the report.
  Json export_sum(const std::string& format = "legacy") const {
    const Finished run = judge({"export", "sum", "-o", package, "--json"});
    EXPECT_EQ(run.status, 0) << run.err;
    Json report = Json::parse(run.out);
    EXPECT_EQ(report["format"], format);
    return report;
  }

  /// Judges `source` on the problem and on its package, and returns the two results.
  std::pair<Json, Json> both(std::string_view source, const std::string& name) const {
    const fs::path file = outside.write(name, source);
    return {json({"submit", "sum", file}), json({"submit", package, file})};
  }

  void expect_verdict(std::string_view source, const char* expected,
                      const std::string& name = "solution.py") const {
    const auto [ours, theirs] = both(source, name);
    EXPECT_EQ(ours["verdict"], expected) << source << ours["message"];
    EXPECT_EQ(theirs["verdict"], expected) << source << theirs["message"];
  }

  void expect_score(std::string_view source, double expected) const {
    const auto [ours, theirs] = both(source, "solution.py");
    EXPECT_NEAR(ours["score"], expected, 1e-6) << source << ours["message"];
    EXPECT_NEAR(theirs["score"], expected, 1e-6) << source << theirs["message"];
    EXPECT_EQ(theirs["most_score"], ours["most_score"]);
    EXPECT_NE(theirs["verdict"], "JE") << theirs["message"];
  }

  void expect_verified() const { EXPECT_EQ(json({"verify", package})[0]["faults"], Json::array()); }

  void write(const std::string& name, std::string_view text) const {
    workspace.write("problems/sum/" + name, text);
  }

  fs::path package = outside / "exported";
};

TEST_F(Export, PackageIsVerifiedWithItsValidatorAndExamples) {
  define_sum("title: 'Sum: \"easy\"'\nlimits: {time: 500ms, memory: 64MiB}");
  equip_sum();
  write("submissions/accepted/풀이.c", kSumInC);
  write("submissions/wrong_answer/off.c", sum_after("a++;"));
  write("submissions/output_limit_exceeded/chatty.c", sum_after("for (;;) puts(\"1 2 3 4\");"));
  write("submissions/compile_error/broken.c", "int main(");
  const Json report = export_sum();
  EXPECT_EQ(report["submissions"], 4);
  EXPECT_THAT(report["warnings"].dump(), HasSubstr("compile_error/broken.c is left out"));
  EXPECT_TRUE(fs::exists(package / "submissions/run_time_error/chatty.c"));
  EXPECT_EQ(read_file(package / ".timelimit"), "0.5\n");
  expect_verified();

  outside.write("exported/data/secret/02.in", "1 5000\n");
  outside.write("exported/data/secret/02.ans", "5001\n");
  EXPECT_THAT(json({"verify", package})[0]["faults"].dump(), HasSubstr("secret/02"));
}

TEST_F(Export, TestsKeepTheirOrderAndGetTheReferencesAnswers) {
  equip_sum();
  std::string yaml = "groups:\n  - name: 시험\n    cases:\n";
  for (int number = 11; number > 0; --number)
    yaml += fmt::format("      - {{name: 경우 {0}, input: {0} 0}}\n", number);
  write("problem.yaml", yaml);
  export_sum();
  EXPECT_EQ(read_file(package / "data/secret/01-11.ans"), "11\n");
  EXPECT_EQ(read_file(package / "data/secret/11-1.in"), "1 0\n");
}

TEST_F(Export, TokensStayCaseSensitive) {
  write("problem.yaml", "groups: [{name: all, cases: [{input: x, answer: Yes no}]}]");
  export_sum();
  expect_verdict("print('Yes\\n no')", "AC");
  expect_verdict("print('yes no')", "WA");
}

TEST_F(Export, ExactMindsEveryByte) {
  define_sum("checker: exact");
  export_sum();
  expect_verdict(sum_off_by("0"), "AC");
  expect_verdict("print(sum(map(int, input().split())), end='')", "WA");
}

TEST_F(Export, FloatKeepsItsTolerance) {
  define_sum("checker: float\ntolerance: 1e-3");
  export_sum();
  expect_verdict(sum_off_by("0.002"), "AC");
  expect_verdict(sum_off_by("0.004"), "WA");
}

TEST_F(Export, LinesGetAValidator) {
  write("problem.yaml",
        R"({checker: lines, groups: [{name: all, cases: [{input: x, answer: "a b\n\nc"}]}]})");
  export_sum();
  expect_verdict(R"(print('a b \n\t\nc\n\n'))", "AC");
  for (const char* output : {R"(a  b\n\nc)", R"(a b\nc)", "a b", R"(a b\n\nc\n\nd)"})
    expect_verdict(fmt::format("print('{}')", output), "WA");
}

TEST_F(Export, TestlibCheckerIsAdapted) {
  define_sum("checker: testlib");
  write("checker.py", kTestlibChecker);
  export_sum();
  expect_verdict(sum_off_by("0"), "AC");
  expect_verdict(sum_off_by("1"), "WA");
  expect_verdict("print(-1)", "JE");
  expect_verdict("print('a checker that crashes')", "JE");
}

TEST_F(Export, IcpcCheckerKeepsItsHeaders) {
  define_sum("checker: icpc");
  write("slack.h", "#define SLACK 1\n");
  write("checker.c", R"(#include <stdio.h>
#include "slack.h"
int main(int argc, char** argv) {
  long wanted = 0, found = 0;
  fscanf(fopen(argv[2], "r"), "%ld", &wanted);
  scanf("%ld", &found);
  return found <= wanted + SLACK ? 42 : 43;
})");
  export_sum();
  expect_verdict(sum_off_by("1"), "AC");
  expect_verdict(sum_off_by("2"), "WA");
}

TEST_F(Export, IcpcInteractorTalksToTheSubmission) {
  define_sum("interactor: icpc");
  write("interactor.py", R"(import sys
a, b = map(int, open(sys.argv[1]).read().split())
print(a, b, flush=True)
sys.exit(42 if int(input()) == a + b else 43)
)");
  export_sum();
  expect_verdict(sum_off_by("0"), "AC");
  expect_verdict(sum_off_by("1"), "WA");
}

TEST_F(Export, TestlibInteractorHandsOnToTheChecker) {
  define_sum("interactor: testlib\nchecker: testlib");
  write("checker.py", kTestlibChecker);
  write("interactor.py", R"(import sys
print(open(sys.argv[1]).read().strip(), flush=True)
reply = input()
open(sys.argv[2], "w").write(reply)
sys.exit(0 if reply.isdigit() else 2)
)");
  export_sum();
  expect_verdict(sum_off_by("0"), "AC");
  expect_verdict(sum_off_by("1"), "WA");
  expect_verdict("input(); print('what')", "WA");
}

TEST_F(Export, PassesNeedTheNewerFormat) {
  define_sum("checker: icpc\npasses: 3");
  write("checker.py", R"(import sys
a, b = map(int, open(sys.argv[1]).read().split())
if int(input()) != a + b: sys.exit(43)
if b >= 0 or b == -1: open(sys.argv[3] + "nextpass.in", "w").write(f"{a} {min(b, 0) - 1}\n")
sys.exit(42)
)");
  export_sum("2025-09");
  expect_verdict(sum_off_by("0"), "AC");
  expect_verdict(sum_off_by("1", "b == -2"), "WA");
}

TEST_F(Export, PointsFitTheLegacyFormat) {
  write("problem.yaml", kGroups);
  equip_sum();
  write("submissions/wrong_answer/always.py", sum_off_by("1"));
  write("submissions/wrong_answer/large.py", sum_off_by("1", "a > 9"));
  export_sum();
  expect_score(sum_off_by("0"), 40);
  expect_score(sum_off_by("1", "a == 1"), 40);
  expect_score(sum_off_by("1", "a == 3"), 10);
  expect_score(sum_off_by("1", "a == 10"), 30 + 20.0 / 3);
  expect_verdict(sum_off_by("1"), "WA");
  EXPECT_TRUE(fs::exists(package / "submissions/wrong_answer/always.py"));
  EXPECT_TRUE(fs::exists(package / "submissions/partially_accepted/large.py"));
  expect_verified();
}

TEST_F(Export, NeedsHoldAlsoOnSamplesAndSummedGroups) {
  write("problem.yaml", std::string(kGroups) + R"(
  - {name: last, points: 60, needs: [samples, 큰 수], cases: [{input: 50 1, answer: 51}]}
)");
  equip_sum();
  write("submissions/wrong_answer/large.py", sum_off_by("1", "a > 9"));
  export_sum("2025-09");
  expect_score(sum_off_by("0"), 100);
  expect_score(sum_off_by("1", "a == 1"), 40);
  expect_score(sum_off_by("1", "a == 3"), 70);
  expect_score(sum_off_by("1", "a == 20"), 30 + 20.0 / 3);
  expect_verified();
}

TEST_F(Export, PartialScoresNeedTheNewerFormat) {
  write("problem.yaml", std::string("checker: testlib") + kGroups + R"(
  - {name: last, points: 60, needs: small, cases: [{input: 50 1, answer: 51}]}
)");
  write("checker.py", R"(import sys
found, wanted = (int(open(name).read()) for name in sys.argv[2:4])
if found != wanted: print("points", max(0, 3 - abs(found - wanted)), file=sys.stderr)
sys.exit(0 if found == wanted else 7)
)");
  export_sum("2025-09");
  expect_score(sum_off_by("0"), 100);
  expect_score(sum_off_by("1"), 2 + 3 * 2 + 2);
  expect_score(sum_off_by("5", "a == 3"), 10);
}

TEST_F(Export, DriverKeepsItsSolutionAndSaysWhatToCallIt) {
  write("include/default/main.py",
        "from solution import add\nprint(add(*map(int, input().split())))\n");
  write("submissions/accepted/plus.py", "def add(a, b): return a + b\n");
  EXPECT_THAT(export_sum()["warnings"].dump(), HasSubstr("call theirs solution.py"));
  EXPECT_TRUE(fs::exists(package / "include/python3/main.py"));
  EXPECT_TRUE(fs::exists(package / "submissions/accepted/plus/solution.py"));
  expect_verdict("def add(a, b): return a + b", "AC");
  expect_verdict("def add(a, b): return a - b", "WA");
}

TEST_F(Export, MarkdownBecomesLatex) {
  write("statement.ko.md", R"(# 합 & 차

Add **two** `a_b` numbers, 100% of $a_i$ or snake_case_name.

## Input

- 1 ≤ N
  and more
- *few*

```text
a_b
```

| a || $\|b\|$ |
)");
  export_sum();
  EXPECT_EQ(read_file(package / "problem_statement/problem.ko.tex"), R"(\problemname{합 \& 차}
%% plainproblemname: 합 & 차

Add \textbf{two} \texttt{a\_b} numbers, 100\% of $a_i$ or snake\_case\_name.

\section*{Input}

\begin{itemize}
\item{} 1 $\le$ N
and more
\item{} \emph{few}
\end{itemize}

\begin{verbatim}
a_b
\end{verbatim}

\begin{tabular}{lll}
{}a &  & $|b|$ \\
\end{tabular}
)");
}

TEST_F(Export, MarkdownTextNeverBecomesALatexCommand) {
  write("statement.en.md", R"(`$\a$` <b>\b</b> [c](http://d/e_f) ![](g--h.png)

```
\end{verbatim}\input{i}
```

| j | k |
| - | -: |
| $|l|$ | 2 |

$$m_1$$ **합(sum)**은 "**차**"
)");
  write("g--h.png", "");
  export_sum();
  EXPECT_THAT(read_file(package / "problem_statement/problem.en.tex"), testing::EndsWith(R"(
\texttt{\$\textbackslash{}a\$} \textless{}b\textgreater{}\textbackslash{}b\textless{}/b\textgreater{} {c (\texttt{http://d/e\_f})} \includegraphics[width=0.6\textwidth]{g--h.png}

\begin{verbatim}
\end{verbatim }\input{i}
\end{verbatim}

\begin{tabular}{lr}
{}j & k \\
\hline
{}$|l|$ & 2 \\
\end{tabular}

\[m_1\] \textbf{합(sum)}은 "\textbf{차}"
)"));
  EXPECT_TRUE(fs::exists(package / "problem_statement/g--h.png"));
}

TEST_F(Export, PolygonPackageKeepsPointsThatDifferByTest) {
  fs::remove(workspace / "problems/sum/problem.yaml");
  write("problem.xml", R"(<problem><judging><testset name="tests">
<time-limit>2000</time-limit><memory-limit>268435456</memory-limit>
<input-path-pattern>tests/%02d</input-path-pattern>
<tests><test sample="true" points="1"/><test points="2"/><test points="4"/></tests>
</testset></judging><assets>
<checker type="testlib"><source path="check.py" type="python.3"/></checker>
<solutions><solution tag="main"><source path="main.py" type="python.3"/></solution></solutions>
</assets></problem>)");
  write("check.py", kTestlibChecker);
  write("main.py", sum_off_by("0"));
  for (const int test : {1, 2, 3})
    write(fmt::format("tests/0{}", test), fmt::format("{} 1\r\n", test));
  export_sum();
  expect_score(sum_off_by("0"), 7);
  expect_score(sum_off_by("1", "a == 2"), 5);
}

TEST_F(Export, ZipIsTheSameEachTimeAndReadsBack) {
  equip_sum();
  package = outside / "first.zip";
  export_sum();
  package = outside / "second.zip";
  export_sum();
  EXPECT_EQ(read_file(outside / "first.zip"), read_file(package));
  expect_verified();
}

TEST_F(Export, DefaultIsAFolderWithALegalName) {
  fs::rename(workspace / "problems/sum", workspace / "problems/Two-Sum_2");
  EXPECT_EQ(json({"export", "Two-Sum_2"})["path"], "twosum2");
  EXPECT_TRUE(fs::exists(workspace / "twosum2/problem.yaml"));
}

TEST_F(Export, NothingIsOverwrittenOrExportedTwice) {
  export_sum();
  fs::create_directory(outside / "empty");
  for (const fs::path& taken : {package, outside / "empty", outside.write("old.zip", "mine")})
    expect_refusal({"export", "sum", "-o", taken}, "already exists");
  EXPECT_EQ(read_file(outside / "old.zip"), "mine");
  expect_refusal({"export", package, "-o", outside / "again"}, "an ICPC package already");
  expect_refusal({"export", "sum", "-o", outside / "absent/sum"}, "cannot write in");
}

TEST_F(Export, WhatTheFormatCannotSayIsRefusedAndLeavesNothing) {
  fs::create_directory(outside / "target");
  const Words command = {"export", "sum", "-o", outside / "target/sum"};
  write("include/cpp/driver.cpp", "#include \"solution.cpp\"\nint main() {}\n");
  expect_refusal(command, "declare its functions in a header");
  write("problem.yaml", std::string(kGroups) + R"(
  - {name: last, points: 0.5, needs: small, cases: [{input: 50 1, answer: 51}]}
)");
  expect_refusal(command, "has only whole ones");
  EXPECT_TRUE(fs::is_empty(outside / "target"));
}

TEST_F(Export, SuitsDomjudge) {
  define_sum("checker: testlib");
  write("checker.py", kTestlibChecker);
  write("statement.md", "Add *a* and $b < 3$.");
  export_sum();
  for (const auto& entry : fs::directory_iterator(package / "output_validators/validator"))
    EXPECT_TRUE(entry.is_regular_file()) << entry;
  EXPECT_THAT(read_file(package / "problem.html"), HasSubstr("Add <em>a</em> and $b &#60; 3$."));
  expect_verdict(sum_off_by("1"), "WA");
}

TEST_F(Export, WarnsOfAFaultInWhatItWrote) {
  equip_sum();
  write("submissions/accepted/wrong.c", sum_after("a++;"));
  EXPECT_THAT(export_sum()["warnings"].dump(), HasSubstr("has a fault: accepted/wrong.c"));
}

TEST_F(Export, CheckerArgumentsThatOneFolderCannotHoldAreRefused) {
  write("checker.py", "import sys\nsys.exit(42)\n");
  const std::string groups = R"(
groups:
  - {name: loose, checker_args: 5, cases: [{input: 1 2, answer: 3}]}
  - {name: tight, checker_args: 0, cases: [{input: 2 2, answer: 4}]})";
  write("problem.yaml", "checker: icpc" + groups);
  expect_refusal({"export", "sum", "-o", package}, "give the checker different arguments");
  write("problem.yaml", "checker: testlib" + groups);
  expect_refusal({"problems", "sum"}, R"(problem.yaml:3: this is only for "checker: icpc")");
}

TEST_F(Export, ASamplesDialogueIsShownExportedAndRemovedWithIt) {
  workspace.write("testdata/sum/hidden/talk.in", "2 2\n");
  workspace.write("testdata/sum/hidden/talk.ans", "4\n");
  workspace.write("testdata/sum/hidden/talk.interaction", "<2 2\n>4\n");
  json({"test", "sample", "sum", "talk"});
  EXPECT_THAT(judge({"problems", "sum"}).out, HasSubstr("dialogue (> the program"));
  export_sum();
  EXPECT_EQ(read_file(package / "data/sample/02-talk.interaction"), "<2 2\n>4\n");
  json({"test", "remove", "sum", "talk"});
  EXPECT_FALSE(fs::exists(workspace / "testdata/sum/samples/talk.interaction"));
}

}  // namespace
}  // namespace end_to_end
