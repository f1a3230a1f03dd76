// Custom checkers, several passes, and problems whose own files are compiled with a submission.

#include "tests/end_to_end/fixture.h"

namespace end_to_end {
namespace {

using testing::StartsWith;

/// Accepts any two numbers with the right sum.
constexpr const char* kIcpcChecker = R"(import sys
if sum(map(int, sys.stdin.read().split())) == int(open(sys.argv[2]).read()):
    sys.exit(42)
open(sys.argv[3] + "judgemessage.txt", "w").write("not the sum of " + open(sys.argv[1]).read())
sys.exit(43)
)";

constexpr const char* kTestlibChecker = R"(#include "helper.h"
int main(int count, char** words) {
  if (total(words[2]) == total(words[3])) return 0;
  fprintf(stderr, "not the sum of %ld", total(words[1]));
  return 1;
}
)";

class CustomChecker : public EverySandbox {};

INSTANTIATE_TEST_SUITE_P(Each, CustomChecker, EverySandbox::kinds(), EverySandbox::name);

TEST_P(CustomChecker, DecidesInEitherConvention) {
  define_sum("checker: icpc");
  workspace.write("problems/sum/checker.py", kIcpcChecker);
  EXPECT_EQ(verdict("a.py", "print(input())"), "AC");
  EXPECT_EQ(verdict("a.py", "print(9)"), "WA: not the sum of 1 2\n");

  fs::remove(workspace / "problems/sum/checker.py");
  define_sum("checker: testlib");
  workspace.write("problems/sum/checker.c", kTestlibChecker);
  workspace.write("problems/sum/helper.h", R"(#include <stdio.h>
static long total(const char* path) { FILE* f = fopen(path, "r"); long sum = 0, n; while (fscanf(f, "%ld", &n) == 1) sum += n; return sum; })");
  EXPECT_EQ(verdict("a.py", "print(input())"), "AC");
  EXPECT_EQ(verdict("a.py", "print(9)"), "WA: not the sum of 3\n");
}

TEST_P(CustomChecker, IsSandboxed) {
  define_sum("checker: icpc");
  const std::string canary = outside.write("canary", "1");
  workspace.write("problems/sum/checker.py", fmt::format("open('{}').read()\nexit(42)", canary));
  EXPECT_THAT(verdict("a.c", kSumInC), StartsWith("JE"));
  environment["JUDGE_ISOLATION"] = "none";
  EXPECT_EQ(verdict("a.c", kSumInC), "AC");
}

TEST_P(CustomChecker, CannotMakeTheJudgeFollowALink) {
  define_sum("checker: icpc");
  const std::string canary = outside.write("canary", "a secret");
  workspace.write(
      "problems/sum/checker.py",
      fmt::format("import os\nos.symlink('{}', 'feedback/judgemessage.txt')\nexit(43)", canary));
  EXPECT_EQ(verdict("a.c", kSumInC), "WA: the checker rejected the output\n");
}

TEST_F(Judge, ABrokenCheckerIsJe) {
  define_sum("checker: icpc\nlimits: {checker_time: 300ms}");
  EXPECT_THAT(verdict("a.c", kSumInC),
              StartsWith("JE: sum needs its checker; add problems/sum/checker.cpp"));
  const std::map<std::string, std::string> checkers = {{"", "status 0, where 42 accepts"},
                                                       {"abort();", "SIGABRT"},
                                                       {burn(5000), "CPU time"},
                                                       {"sleep(5);", "still running"},
                                                       {"?", "does not compile"}};
  for (const auto& [body, words] : checkers) {
    workspace.write("problems/sum/checker.c", sum_after(body));
    const Finished finished = judge({"submit", "sum", workspace.write("a.c", kSumInC)});
    EXPECT_EQ(finished.status, 3) << finished;
    EXPECT_THAT(finished.out, HasSubstr(words));
  }
}

TEST_F(Judge, ACheckerIsNotAskedAboutARunThatFailed) {
  define_sum("checker: icpc");
  workspace.write("problems/sum/checker.py", "exit(42)");
  EXPECT_THAT(verdict("a.c", sum_after("return 1;")), StartsWith("RTE"));
}

TEST_F(Judge, AFileCalledCheckerIsNotUsedUnlessTheYamlSaysSo) {
  workspace.write("problems/sum/checker.py", "exit(42)");
  EXPECT_THAT(verdict("a.py", "print(9)"), StartsWith("WA"));
}

TEST_F(Judge, TheCheckerAlsoServesStressAndAdding) {
  equip_sum_for_stress();
  define_sum("checker: icpc");
  workspace.write("problems/sum/checker.py", kIcpcChecker);
  const Json found =
      json({"stress", "sum", workspace.write("a.c", sum_after("printf(\"%ld \", a); a = a > 50;")),
            "--shrink-seconds", "300"});
  EXPECT_EQ(found["input"], "51 0\n");
  EXPECT_EQ(
      judge({"test", "add", "sum", "--answer", workspace.write("answer", "4 5")}, "4 5").status, 0);
}

class Passes : public Judge {
 protected:
  /// The first pass gets the numbers; the second gets only what the first has printed.
  Passes() {
    define_sum("checker: icpc\npasses: 2");
    workspace.write("problems/sum/checker.py", R"(import os, sys
said, feedback = sys.stdin.read(), sys.argv[3]
if not os.path.exists(feedback + "state"):
    open(feedback + "state", "w")
    open(feedback + "nextpass.in", "w").write("decode " + said)
    sys.exit(42)
if said.startswith("again"):
    open(feedback + "nextpass.in", "w").write("decode 0")
    sys.exit(42)
sys.exit(42 if said.split() == open(sys.argv[2]).read().split() else 43)
)");
  }

  std::string with_decoder(const std::string& statement) const {
    return verdict("a.py", "a, b = input().split()\nif a == 'decode':\n    " + statement +
                               "\nelse:\n    open('note', 'w').write(str(int(a) + int(b)))\n    "
                               "print(hex(int(a) + int(b)))");
  }
};

TEST_F(Passes, EachGetsWhatTheCheckerWrote) {
  EXPECT_EQ(with_decoder("print(int(b, 16))"), "AC");
  EXPECT_THAT(with_decoder("print(b)"), StartsWith("WA: pass 2: "));
}

TEST_F(Passes, ShareNothingElse) {
  EXPECT_THAT(with_decoder("print(open('note').read())"), StartsWith("RTE: pass 2: "));
}

TEST_F(Passes, OneTooManyIsJe) {
  EXPECT_THAT(with_decoder("print('again')"),
              StartsWith("JE: the checker asks for more than the 2 passes"));
}

TEST_F(Judge, TheProblemsOwnFilesAreCompiledWithAFunction) {
  define_sum("languages: [cpp, java, python3]");
  workspace.write("problems/sum/include/cpp/add.h", "long add(long a, long b);");
  workspace.write("problems/sum/include/cpp/grader.cpp", R"(#include <cstdio>
#include "add.h"
int main() { long a, b; scanf("%ld %ld", &a, &b); printf("%ld\n", add(a, b)); })");
  workspace.write("problems/sum/include/python3/driver.py",
                  "from solution import add\nprint(add(*map(int, input().split())) + "
                  "int(open('data/zero').read()))");
  workspace.write("problems/sum/include/python3/data/zero", "0");
  workspace.write("problems/sum/include/java/Grader.java",
                  R"(class Grader { public static void main(String[] words) {
    var in = new java.util.Scanner(System.in); System.out.println(Solution.add(in.nextLong(), in.nextLong())); } })");

  EXPECT_EQ(verdict("main.cpp", "#include \"add.h\"\nlong add(long a, long b) { return a + b; }",
                    {"--lang", "cpp20"}),
            "AC");
  EXPECT_EQ(verdict("내 풀이.py", "def add(a, b): return a + b"), "AC");
  EXPECT_EQ(verdict("a.java",
                    "public class Solution { static long add(long a, long b) { return a + b; } }"),
            "AC");
  EXPECT_THAT(verdict("a.cpp", "long plus(long a, long b) { return a + b; }"),
              testing::AllOf(StartsWith("CE"), HasSubstr("add(long, long)")));
  fs::remove_all(workspace / ".judge");
  expect_refusal({"submit", "sum", workspace.write("a.c", kSumInC)},
                 "sum does not take C; use cpp or java or python3");
}

}  // namespace
}  // namespace end_to_end
