// The installed judge, an ordinary user, and what the host grants.

#include <sys/stat.h>

#include "tests/end_to_end/fixture.h"

namespace end_to_end {
namespace {

using testing::StartsWith;

class Installed : public EverySandbox {
 protected:
  void SetUp() override {
    EverySandbox::SetUp();
    install_for_ordinary_user();
  }
};

INSTANTIATE_TEST_SUITE_P(In, Installed, EverySandbox::kinds(), EverySandbox::name);

TEST_P(Installed, EveryLanguageWorksForAnOrdinaryUser) {
  const Json report = json({"doctor"});
  EXPECT_EQ(report["ok"], true) << report;
  ASSERT_GE(report["languages"].size(), 5U);
  for (const Json& language : report["languages"])
    EXPECT_EQ(language["ok"], language["installed"]) << language;
  const Json conditions = submit("a.c", kSumInC)["judged_with"];
  EXPECT_EQ(conditions["isolation"], report["isolation"]);
  EXPECT_EQ(conditions["accounting"], report["accounting"]);
}

TEST_P(Installed, TheBuiltInProblemsAreReadOnlyUntilInitCopiesThem) {
  current_folder = outside / "home";
  const std::string solution =
      outside /
      "prefix/share/ladder-judge/problems/ladder-pruning/submissions/accepted/solution.cpp";
  EXPECT_EQ(json({"submit", "ladder-pruning", solution})["verdict"], "AC");
  EXPECT_TRUE(fs::exists(outside / "home/.local/share/ladder-judge/history.db"));
  expect_refusal({"test", "add", "ladder-pruning"}, "run `judge init DIR`", "9 1\n8 13\n");

  EXPECT_EQ(judge({"init", "mine"}).status, 0);
  expect_refusal({"init", "mine"}, "exists already");
  current_folder /= "mine";
  EXPECT_THAT(judge({"test", "add", "ladder-pruning"}, "9 1\n8 13\n").out,
              StartsWith("added added/1"));
  EXPECT_EQ(json({"submit", "ladder-pruning", solution})["tests"].back()["name"], "added/1");
}

TEST_P(Installed, TestsStayHiddenBeneathAFolderThatRunsCanSee) {
  current_folder = outside / "home";
  ASSERT_EQ(judge({"init", "opt/course"}).status, 0);
  const std::string visible = outside.write("home/opt/library", "");
  const std::string script = fmt::format(
      R"(import glob
open("{}")
for name in glob.glob("{}/**/*", recursive=True) + ["{}"]:
    try:
        print(open(name).read(1) and name, end="")
    except OSError:
        pass
)",
      visible, (outside / "home/opt/course").string(),
      (outside / "prefix/share/ladder-judge/reference/ladder-rigging/solution.cpp").string());
  outside.write("home/opt/course/languages.yaml",
                fmt::format("python3: {{toolchain: [~/opt, {}]}}", (outside / "prefix").string()));
  const Words peek = {
      "-C",      "opt/course", "try", "ladder-rigging", outside.write("peek.py", script),
      "--input", "-"};
  const Finished confined = judge(peek, "invalid\n");
  EXPECT_EQ(confined.status, 0) << confined;
  EXPECT_EQ(confined.out, "");
  environment["JUDGE_ISOLATION"] = "none";
  EXPECT_THAT(judge(peek, "invalid\n").out,
              testing::AllOf(HasSubstr(".ans"), HasSubstr("share/ladder-judge")));
}

TEST_F(Judge, RunningUnconfinedWarnsEveryTime) {
  environment["JUDGE_ISOLATION"] = "none";
  workspace.write("a.c", kSumInC);
  for (int time = 0; time < 2; ++time)
    EXPECT_THAT(judge({"submit", "sum", "a.c"}).err, HasSubstr("run unconfined"));
  EXPECT_EQ(json({"show", "1"})["judged_with"]["isolation"], "none");
}

TEST_F(Judge, WithoutASandboxNothingRunsAndTheRemedyIsRecorded) {
  fs::create_directories(outside / "lone/bin");
  fs::copy(binary, outside / "lone/bin/judge");
  binary = outside / "lone/bin/judge";
  EXPECT_THAT(verdict("a.c", kSumInC),
              testing::AllOf(StartsWith("JE: no sandbox"), HasSubstr("install the judge again")));
  const Finished report = judge({"doctor"});
  EXPECT_EQ(report.status, 1);
  EXPECT_THAT(report.out, HasSubstr("landlock is not available"));
}

TEST_F(Judge, DoctorTellsAMissingLanguageFromABrokenOne) {
  std::string untried;
  for (const char* id : {"cpp17", "cpp20", "pypy3", "javascript", "go", "rust", "kotlin"}) {
    untried += fmt::format("{}: {{hello: ''}}\n", id);
  }
  workspace.write("languages.yaml", untried + "java: {version: no-such-javac}\n");
  const Finished missing = judge({"doctor"});
  EXPECT_EQ(missing.status, 0) << missing;
  EXPECT_THAT(missing.out, testing::ContainsRegex("java +missing .*apt-get install"));
  workspace.write("languages.yaml", untried + "java: {hello: ''}\nc: {run: /bin/false}\n");
  const Finished broken = judge({"doctor"});
  EXPECT_EQ(broken.status, 1);
  EXPECT_THAT(broken.out, HasSubstr("c: a program that prints hello gets RTE"));
}

TEST_P(Installed, AStrictUmaskHarmsNothingEvenForRoot) {
  user.reset();
  const mode_t usual = umask(077);
  EXPECT_EQ(verdict("a.c", kSumInC), "AC");
  EXPECT_EQ(verdict("a.py", "print(sum(map(int, input().split())))"), "AC");
  umask(usual);
}

}  // namespace
}  // namespace end_to_end
