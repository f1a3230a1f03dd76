#include "tests/end_to_end/class_fixture.h"

namespace end_to_end {
namespace {

struct Rejudge : Class {
  /// "2 runs, 0 reused: 1 AC WA"
  std::string rejudge(Words flags = {}) const {
    flags.insert(flags.begin(), "rejudge");
    const Json result = json(flags);
    return fmt::format("{} runs, {} reused: {}", result["runs"].dump(), result["reused"].dump(),
                       digest(result["changed"], {"id", "before", "after"}));
  }

  void use_checker(const std::string& body) const {
    define_sum("checker: icpc");
    workspace.write("problems/sum/checker.py", body);
  }
};

TEST_F(Rejudge, RunsWhatHasChangedAndNothingElse) {
  submit("a.py", kAdds);
  EXPECT_EQ(rejudge(), "0 runs, 2 reused: ");
  EXPECT_EQ(json({"show", "1"})["judgements"].size(), 1U);
  EXPECT_EQ(rejudge({"--full"}), "2 runs, 0 reused: ");
  add_test("samples/a", "2 2\n", "5\n");
  EXPECT_EQ(rejudge({"1"}), "1 runs, 1 reused: 1 AC WA");
  add_test("samples/a", "2 2\n", "4\n");
  EXPECT_EQ(rejudge(), "2 runs, 1 reused: 1 WA AC");
  fs::rename(workspace / "testdata/sum/samples", workspace / "testdata/sum/added");
  EXPECT_EQ(rejudge(), "0 runs, 3 reused: ");
  define_sum("limits: {time: 2s}");
  EXPECT_EQ(rejudge(), "3 runs, 0 reused: ");
  workspace.write("languages.yaml", "python3: {environment: {A: b}}\n");
  EXPECT_EQ(rejudge(), "3 runs, 0 reused: ");
}

TEST_F(Rejudge, ALargeNewAnswerCostsOneRunAlthoughTheOutputLimitGrows) {
  submit("a.py", kAdds);
  add_test("added/large", "1 1\n", "2" + std::string(base::mib(9).count(), '\n'));
  EXPECT_EQ(rejudge(), "1 runs, 2 reused: ");
}

TEST_F(Rejudge, NoticesANewCheckerAndKeepsVerdictsWhileItIsBroken) {
  use_checker("exit(42)\n");
  submit("a.py", kPrintsThree);
  use_checker("exit(43\n");
  const Finished broken = judge({"rejudge"});
  EXPECT_EQ(broken.status, 3);
  EXPECT_THAT(broken.err, HasSubstr("does not compile"));
  EXPECT_EQ(json({"show", "1"})["verdict"], "AC");
  use_checker("crash()\n");
  EXPECT_EQ(rejudge(), "1 runs, 0 reused: ");
  EXPECT_EQ(json({"show", "1"})["judgements"].size(), 1U);
  use_checker("exit(43)\n");
  EXPECT_EQ(rejudge(), "1 runs, 0 reused: 1 AC WA");
}

TEST_F(Rejudge, AJudgeErrorIsNoScoreAndIsTriedAgain) {
  use_checker("exit(1)\n");
  hand_in("kim/sum.py", kAdds);
  EXPECT_EQ(judge({"grade", "class"}).status, 3);
  EXPECT_THAT(judge({"scores", "--csv"}).out, HasSubstr("kim,,0,sum: not judged yet"));
  use_checker("exit(42)\n");
  EXPECT_EQ(digest(grade()["submissions"], {"id", "verdict"}), "1 AC");
}

TEST_F(Rejudge, PointsAreSharedOutAnewWithoutRunningAgain) {
  workspace.write("problems/sum/problem.yaml", "groups: [{name: all, points: 60, scoring: sum}]\n");
  add_test("all/1", "1 2\n", "3\n");
  add_test("all/2", "2 2\n", "4\n");
  EXPECT_EQ(submit("a.py", kPrintsThree)["score"], 30);
  add_test("all/3", "0 3\n", "3\n");
  const Json result = json({"rejudge"});
  EXPECT_EQ(result["runs"], 1);
  EXPECT_EQ(digest(result["changed"], {"before", "after", "score_before", "score_after"}),
            "WA WA 30 40");
}

TEST_F(Rejudge, ATimeoutThatComesToDecideIsConfirmed) {
  define_sum("limits: {time: 100ms}");
  add_test("samples/wrong", "2 2\n", "5\n");
  const Json first =
      submit("a.c", sum_after("if (a == 40) " + burn(5000)), {"--all", "--jobs", "1"});
  ASSERT_EQ(digest(first["tests"], {"verdict"}), "AC, WA, TLE");
  EXPECT_EQ(rejudge(), "0 runs, 3 reused: ");
  fs::remove_all(workspace / "testdata/sum/samples");
  EXPECT_EQ(rejudge(), "1 runs, 1 reused: 1 WA TLE");
  EXPECT_EQ(json({"show", "1"})["tests"][1]["attempts"].size(), 2U);
}

TEST_F(Rejudge, EarlierJudgementsStayAndStaleOnesAreMarked) {
  submit("a.py", kDropsSigns);
  EXPECT_EQ(json({"history"})[0]["stale"], false);
  add_test("added/negative", "-1 1\n", "0\n");
  EXPECT_EQ(json({"history"})[0]["stale"], true);
  EXPECT_THAT(judge({"history"}).out, HasSubstr("stale"));
  EXPECT_THAT(judge({"rejudge"}).out,
              HasSubstr("1 of 1 submission changed; 1 run, 2 results reused"));
  const Json shown = json({"show", "1"});
  EXPECT_EQ(shown["stale"], false);
  EXPECT_EQ(digest(shown["judgements"], {"verdict", "test_count"}), "AC 2, WA 3");
  EXPECT_EQ(digest(shown["tests"], {"reused"}), "true, true, false");
  EXPECT_THAT(judge({"show", "1"}).out, testing::ContainsRegex("1  20.*AC.*\n.*2  20.*WA.*counts"));
  EXPECT_EQ(json({"show", "1", "--judgement", "1"})["verdict"], "AC");
  EXPECT_EQ(judge({"show", "1", "--judgement", "3"}).status, 2);
}

TEST_F(Rejudge, AProblemThatIsGoneHoldsUpNoOther) {
  fs::copy(workspace / "problems/sum", workspace / "problems/old");
  judge({"submit", "old", workspace.write("a.py", kAdds)});
  submit("a.py", kAdds);
  fs::remove_all(workspace / "problems/old");
  const Json result = json({"rejudge"});
  EXPECT_EQ(result["judged"], 1);
  EXPECT_EQ(digest(result["skipped"], {"id"}), "1");
  EXPECT_EQ(judge({"rejudge", "1"}).status, 2);
  EXPECT_EQ(judge({"rejudge", "2", "9"}).status, 2);
  EXPECT_EQ(judge({"rejudge", "2", "--user", "kim"}).status, 2);
}

}  // namespace
}  // namespace end_to_end
