#include "tests/end_to_end/fixture.h"

namespace end_to_end {
namespace {

using testing::StartsWith;

class Verdicts : public EverySandbox {
 protected:
  std::string of(std::string_view body) const { return verdict("a.c", sum_after(body)); }
};

INSTANTIATE_TEST_SUITE_P(In, Verdicts, EverySandbox::kinds(), EverySandbox::name);

TEST_P(Verdicts, EachHasItsExitStatus) {
  const auto status = [&](std::string_view source) {
    return judge({"submit", "sum", workspace.write("a.c", source)}).status;
  };
  EXPECT_EQ(status(kSumInC), 0);
  EXPECT_EQ(status(sum_after("++a;")), 1);
  EXPECT_EQ(status("nonsense"), 1);
  workspace.write("testdata/sum/added/unanswered.in", "1 1\n");
  EXPECT_EQ(status(kSumInC), 3);
  EXPECT_EQ(json({"history"})[0]["verdict"], "JE");
}

TEST_P(Verdicts, TimeIsLimitedForSpinnersAndSleepers) {
  define_sum("limits: {time: 200ms}");
  EXPECT_THAT(of(burn(5000)), StartsWith("TLE: used more than 200 ms"));
  EXPECT_THAT(of(burn(206)), StartsWith("TLE: used more than 200 ms"));
  EXPECT_THAT(of("sleep(20);"), StartsWith("TLE: still running after 1.4 s"));
}

TEST_P(Verdicts, MemoryIsWhatIsTouchedOrRefused) {
  EXPECT_THAT(
      of("volatile char *p = malloc(99 << 20); for (int i = 0; i < 99 << 20; i += 4096) p[i] = 1;"),
      StartsWith("MLE"));
  EXPECT_THAT(of("volatile char *p = malloc(1L << 44); *p = 1;"), StartsWith("MLE"));
  EXPECT_THAT(of("static volatile char huge[1L << 44]; huge[a] = 1;"), StartsWith("MLE"));
  EXPECT_EQ(of("static volatile char large[200 << 20]; large[a] = 1;"), "AC");
}

TEST_P(Verdicts, ACrashIsExplainedInPlainWords) {
  EXPECT_THAT(of("*(volatile int *)8 = 1;"), StartsWith("RTE: segmentation fault"));
  EXPECT_THAT(of("assert(a < 0);"),
              testing::ContainsRegex("^RTE: aborted.*a.c:14: main: Assertion"));
  EXPECT_THAT(of("printf(\"%ld\", a + b); return 3;"), StartsWith("RTE: exited with status 3"));
  EXPECT_THAT(of("raise(SIGKILL);"), StartsWith("RTE"));
}

TEST_P(Verdicts, OutputIsLimitedButStandardErrorIsNot) {
  define_sum("limits: {output: 1KiB}");
  EXPECT_THAT(of("for (int i = 0; i < 99 << 20; ++i) putchar(' ');"),
              StartsWith("OLE: printed more than 1 KiB"));
  EXPECT_THAT(of("printf(\"%1023s\", \"\");"), StartsWith("OLE"));
  EXPECT_EQ(of("printf(\"%1020s\", \"\");"), "AC");
  EXPECT_EQ(
      of("static char junk[1 << 20]; for (int i = 0; i < 99; ++i) write(2, junk, sizeof junk);"),
      "AC");
}

TEST_P(Verdicts, ASubmissionMayStartThreadsButNoProcess) {
  EXPECT_EQ(verdict("a.cpp", R"(#include <cstdio>
#include <thread>
int main() { std::thread([] { long a, b; scanf("%ld %ld", &a, &b); printf("%ld", a + b); }).join(); })"),
            "AC");
  EXPECT_EQ(of("if (fork() >= 0) return 1; system(\"pause\");"), "AC");
}

TEST_P(Verdicts, NeitherCompilerNorProgramSeesTheTests) {
  const std::string answer = workspace.write("testdata/sum/added/1.ans", "7\n");
  workspace.write("testdata/sum/added/1.in", "3 4\n");
  const std::string includer =
      fmt::format("int main(void) {{ return\n#include \"{}\"\n; }}", answer);
  const std::string reader = fmt::format("if (open(\"{}\", O_RDONLY) >= 0) return 1;", answer);
  EXPECT_THAT(verdict("a.c", includer), StartsWith("CE"));
  EXPECT_EQ(of(reader), "AC");

  environment["JUDGE_ISOLATION"] = "none";
  use_own_cache();
  EXPECT_THAT(verdict("a.c", includer), StartsWith("RTE: exited with status 7"));
  EXPECT_THAT(of(reader), StartsWith("RTE: exited with status 1"));
}

TEST_F(Judge, TheFirstFailureInOrderDecidesHoweverManyRunAtOnce) {
  const std::string slow_then_crashing =
      sum_after("if (a == 1) { usleep(300000); ++a; } else abort();");
  const Json result = submit("a.c", slow_then_crashing, {"--jobs", "2"});
  EXPECT_EQ(result["verdict"], "WA");
  EXPECT_EQ(result["tests"].size(), 1U);
  const Json all = submit("a.c", slow_then_crashing, {"--jobs", "2", "--all"});
  EXPECT_EQ(all["verdict"], "WA");
  EXPECT_EQ(all["tests"][1]["verdict"], "RTE");
}

TEST_F(Judge, ACloseResultIsRunAgainAndKeepsEveryAttempt) {
  const Json result = submit("a.c", sum_after("if (a == 1) " + burn(920)));
  EXPECT_EQ(result["verdict"], "AC");
  EXPECT_EQ(result["close"], true);
  const Json& attempts = result["tests"][0]["attempts"];
  ASSERT_EQ(attempts.size(), 2U);
  EXPECT_EQ(result["time_ms"], std::min(attempts[0]["time_ms"], attempts[1]["time_ms"]));
  EXPECT_FALSE(result["tests"][1].contains("attempts"));
  EXPECT_THAT(judge({"show", "1"}).out, HasSubstr("samples/small is near the time limit"));
}

TEST_F(Judge, TheProblemsCheckerDecides) {
  const auto verdicts = [&](const char* checker) {
    define_sum(fmt::format("checker: {}", checker));
    std::string found;
    for (const char* line : {"%ld\\n", "%ld ", " %ld", "%ld.0000001"}) {
      found += submit("a.c", sum_after(fmt::format("printf(\"{}\", a + b); return 0;", line)))
                   .value("verdict", "") +
               " ";
    }
    return found;
  };
  EXPECT_EQ(verdicts("exact"), "AC WA WA WA ");
  EXPECT_EQ(verdicts("lines"), "AC AC WA WA ");
  EXPECT_EQ(verdicts("tokens"), "AC AC AC WA ");
  EXPECT_EQ(verdicts("float"), "AC AC AC AC ");
}

TEST_F(Judge, ALargeCorrectAnswerFitsTheDefaultOutputLimit) {
  workspace.write("testdata/sum/added/1.in", "0 0\n");
  workspace.write("testdata/sum/added/1.ans", std::string(20 << 20, 'x') + " 0\n");
  EXPECT_EQ(
      verdict("a.c",
              sum_after(
                  "if (a == 0) { for (int i = 0; i < 20 << 20; ++i) putchar('x'); puts(\"\"); }")),
      "AC");
  define_sum("limits: {output: 1MiB}");
  EXPECT_THAT(verdict("a.c", kSumInC),
              StartsWith("JE: the answer to added/1 is larger than the output limit"));
}

TEST_F(Judge, AFaultOfTheReferenceIsNeverTheContestants) {
  workspace.write("testdata/sum/added/1.in", "5 6\n");
  workspace.write("reference/sum/solution.c", kSumInC);
  EXPECT_EQ(verdict("a.c", kSumInC), "AC");
  workspace.write("reference/sum/solution.c", sum_after("++a;"));
  EXPECT_THAT(verdict("a.c", kSumInC), StartsWith("WA: line 1: expected 12, found 11"));
  workspace.write("reference/sum/solution.c", sum_after("abort();"));
  EXPECT_THAT(verdict("a.c", kSumInC),
              StartsWith("JE: the reference reference/sum/solution.c failed on added/1: aborted"));
  workspace.write("reference/sum/solution.c", "nonsense");
  EXPECT_THAT(verdict("a.c", kSumInC), StartsWith("JE: the reference of sum does not compile"));
}

TEST_F(Judge, ACompilerThatPassesItsLimitsGivesCE) {
  const std::string message =
      verdict("a.c", R"(__asm__(".data\n.fill 300000000, 1, 1"); int main(void) {})");
  EXPECT_THAT(message, StartsWith("CE: the compiler wrote more than 256 MiB"));
}

}  // namespace
}  // namespace end_to_end
