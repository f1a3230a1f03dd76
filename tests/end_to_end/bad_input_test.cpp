#include "tests/end_to_end/fixture.h"

namespace end_to_end {
namespace {

TEST_F(Judge, AnUnfitSourceIsRefusedAndNothingIsRecorded) {
  expect_refusal({"submit", "sum", "absent.c"}, "cannot read the source absent.c: No such file");
  expect_refusal({"submit", "sum", "problems"}, "has no file in a known language");
  expect_refusal({"submit", "sum", workspace.write("a.c", "\xEF\xBB\xBF \n")}, "a.c is empty");
  expect_refusal({"submit", "sum", "/bin/true", "--lang", "c"}, "is a binary file");
  expect_refusal({"submit", "sum", workspace.write("a.c", std::string((1 << 20) + 1, 'x'))},
                 "over the limit of 1 MiB");
  expect_refusal({"submit", "sum", "/dev/zero", "--lang", "c"}, "over the limit of 1 MiB");
  expect_refusal({"submit", "sum", workspace.write("a.txt", kSumInC)},
                 "add --lang with one of c, cpp17");
  expect_refusal({"submit", "sum", "a.txt", "--lang", "jav"}, R"(did you mean "java"?)");
}

TEST_F(Judge, AMissingCompilerNamesItsPackageAndHarmsNoOtherLanguage) {
  workspace.write("languages.yaml", "java: {version: no-such-javac -version}");
  expect_refusal({"submit", "sum", workspace.write("a.java", "class A {}")},
                 "apt-get install default-jdk-headless");
  EXPECT_EQ(verdict("a.c", kSumInC), "AC");
}

TEST_F(Judge, ASlipSuggestsWhatWasMeant) {
  workspace.write("a.c", kSumInC);
  expect_refusal({"submit", "sun", "a.c"}, R"(unknown problem "sun"; did you mean "sum"?)");
  expect_refusal({"submit", "../problems/sum", "a.c"}, "unknown problem");
  expect_refusal({"sumbit", "sum", "a.c"}, R"(did you mean "submit"?)");
  expect_refusal({"test", "ad", "sum"}, R"(did you mean "add"?)");
  expect_refusal({"submit", "sum", "a.c", "--usr", "x"}, R"(did you mean "--user"?)");
  expect_refusal({"test", "show", "sum", "smal"}, R"(did you mean "samples/small"?)");
}

TEST_F(Judge, BadUsageExitsWith2) {
  workspace.write("a.c", kSumInC);
  expect_refusal({}, "Usage");
  expect_refusal({"test"}, "build");
  expect_refusal({"submit", "sum"}, "FILE is required; see `judge submit --help`");
  expect_refusal({"submit", "a.c"}, "usage: judge submit [OPTIONS] PROBLEM FILE");
  expect_refusal({"submit", "a.c", "sum"}, "a.c is a file, where a problem's id should be");
  expect_refusal({"history", "sum"}, "too many, and a problem goes after --problem");
  expect_refusal({"show", "1", "-j", "1"}, R"(unknown option "-j")");
  expect_refusal({"problems", "sum", "--statement"}, "--statement needs a value");
  expect_refusal({"submit", "sum", "a.c", "--jobs", "0"}, "--jobs takes a whole number from 1");
  expect_refusal({"submit", "sum", "a.c", "--user", " "}, "--user takes a name");
  expect_refusal({"history", "--verdict", "OK?"}, "choose from AC, WA");
  expect_refusal({"history", "--since", "soon"}, "is not a time");
  expect_refusal({"show", "x"}, "is not a submission's number");
  expect_refusal({"show", "1"}, "there is no submission 1");
  expect_refusal({"-C", "nowhere", "problems"}, "`judge init nowhere` makes one");
  expect_refusal({"submit", "sum", "a.c", "--db", "a.c"}, "a.c is not a database");
  environment["JUDGE_ISOLATION"] = "namespace";
  expect_refusal({"submit", "sum", "a.c"}, R"(JUDGE_ISOLATION: unknown kind "namespace")");
}

TEST_F(Judge, ABrokenProblemDoesNotStopTheOthers) {
  workspace.write("problems/broken/problem.yaml", "groups: []\nlimts: {}\n");
  expect_refusal({"submit", "broken", workspace.write("a.c", kSumInC)},
                 R"(problems/broken/problem.yaml:2: unknown key "limts")");
  const Json problems = json({"problems"});
  EXPECT_THAT(problems[0].value("error", ""), HasSubstr("limts"));
  EXPECT_EQ(problems[1]["tests"], 2);
  EXPECT_EQ(verdict("a.c", kSumInC), "AC");
}

}  // namespace
}  // namespace end_to_end
