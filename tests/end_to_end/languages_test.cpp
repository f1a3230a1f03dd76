#include "tests/end_to_end/fixture.h"

namespace end_to_end {
namespace {

using testing::StartsWith;

TEST_F(Judge, CppIs17UnlessAskedAndIsOptimisedForAnOnlineJudge) {
  const std::string source = sum_after(R"(
#if !defined(ONLINE_JUDGE) || !defined(__OPTIMIZE__)
#error
#endif
if (__cplusplus != 201703) return __cplusplus / 100 % 100;)");
  EXPECT_EQ(verdict("a.cpp", source), "AC");
  EXPECT_THAT(verdict("a.cpp", source, {"--lang", "cpp20"}),
              StartsWith("RTE: exited with status 20"));
}

TEST_F(Judge, SlowerLanguagesGetTheirStatedAllowance) {
  EXPECT_EQ(submit("a.py", "print(3)")["judged_with"]["time_limit_ms"], 5000);
  EXPECT_EQ(submit("a.java", "nonsense")["judged_with"]["time_limit_ms"], 3000);
  EXPECT_THAT(judge({"languages"}).out,
              testing::ContainsRegex("java +Java +.java +2x \\+ 1 s +javac"));
}

TEST_F(Judge, AMissingCompilerAffectsOnlyItsLanguage) {
  workspace.write("languages.yaml", "go: {version: no-such-go}");
  expect_refusal({"submit", "sum", workspace.write("a.go", "package main")}, "install golang-go");
  EXPECT_EQ(verdict("a.c", kSumInC), "AC");
}

TEST_F(Judge, ALanguageSaysHowLongItsCompilerMayTake) {
  workspace.write("languages.yaml", "c: {compile: sha256sum /dev/urandom, compile_time: 1s}");
  EXPECT_THAT(verdict("a.c", kSumInC), StartsWith("CE: the compiler took more than 1 s"));
}

TEST_F(Judge, JavaHasTheWholeLimitForOneArrayAndADeepStack) {
  define_sum("limits: {time: 5s, memory: 128MiB}");
  EXPECT_EQ(verdict("any name.java", R"(package 풀이.one;
class Helper { static long depth(long n) { return n == 0 ? 0 : 1 + depth(n - 1); } }
class Solver { public static void main(String[] words) {
  var in = new java.util.Scanner(System.in);
  long a = in.nextLong(), b = in.nextLong();
  if (a == 1) a += (new byte[120 << 20])[5]; else a += Helper.depth(1000000) - 1000000;
  System.out.println(a + b);
} })"),
            "AC");
}

TEST_F(Judge, AProgramMayRaiseItsOwnStackLimit) {
  EXPECT_EQ(verdict("a.py", R"(import resource
resource.setrlimit(resource.RLIMIT_STACK, (2**29, 2**29))
print(sum(map(int, input().split()))))"),
            "AC");
}

TEST_F(Judge, JavasFailuresAreNamedEvenFromAWorkerOrADeepStack) {
  const auto running = [&](std::string_view body) {
    return verdict("a.java",
                   fmt::format("class A {{ static int f(int n) {{ return 1 / n + f(n - 1); }}"
                               " public static void main(String[] words) {{ {} }} }}",
                               body));
  };
  EXPECT_THAT(running("new Thread(() -> System.out.println(new long[1 << 27].length)).start();"),
              StartsWith("MLE"));
  EXPECT_THAT(
      running("f(5000);"),
      StartsWith("RTE: exited with status 1: Exception in thread \"main\" java.lang.Arithmetic"));
}

TEST_F(Judge, PythonOrdersASetTheSameWayInEveryRun) {
  const Words print_set = {"try", "sum", workspace.write("a.py", "print(set('abcdefghijkl'))"),
                           "--input", "-"};
  const std::string first = judge(print_set).out;
  EXPECT_THAT(first, StartsWith("{'"));
  EXPECT_EQ(judge(print_set).out, first);
}

TEST_F(Judge, JavaWithoutAMainMethodIsACompileError) {
  EXPECT_THAT(verdict("a.java", "class A {}"), StartsWith("CE: no class has the method"));
}

TEST_F(Judge, KoreanOutputArrivesAsUtf8WhateverTheLocale) {
  workspace.write("problems/sum/problem.yaml",
                  "groups: [{name: g, cases: [{input: 사다리, answer: 사다리 3}]}]");
  EXPECT_EQ(verdict("a.py", "word = input()\nprint(word, len(word))"), "AC");
  EXPECT_EQ(verdict("a.java", R"(class A { public static void main(String[] words) {
    System.out.println("사다리 " + new java.util.Scanner(System.in).next().length()); } })"),
            "AC");
}

TEST_F(Judge, ACompilerOutsideUsrIsSeenWithoutTheRestOfHome) {
  const std::string secret = outside.write("home/secret", "1");
  fs::permissions(outside.write("home/tools/bin/shout", "#!/bin/sh\n. \"$1\"\n"),
                  static_cast<fs::perms>(0755));
  const std::string source = fmt::format("read a b; true <{} && exit 1; echo $((a + b))", secret);
  workspace.write("languages.yaml",
                  "shout: {extensions: [.sh], run: '~/tools/bin/shout {source}'}");
  expect_refusal({"submit", "sum", workspace.write("a.sh", source)},
                 "toolchain: [" + (outside / "home/tools").string());

  fs::remove(workspace / "languages.yaml");
  outside.write("home/.config/ladder-judge/languages.yaml",
                "shout: {extensions: [.sh], toolchain: ~/tools, run: 'shout {source}'}");
  EXPECT_EQ(verdict("a.sh", source), "AC");
  environment["JUDGE_ISOLATION"] = "none";
  EXPECT_THAT(verdict("a.sh", source), StartsWith("RTE"));
}

}  // namespace
}  // namespace end_to_end
