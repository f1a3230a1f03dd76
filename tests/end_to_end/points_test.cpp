#include "tests/end_to_end/fixture.h"

namespace end_to_end {
namespace {

class Points : public Judge {
 protected:
  Points() { define(""); }

  void define(const std::string& settings) const {
    workspace.write("problems/sum/problem.yaml", settings + R"(
groups:
  - {name: samples, sample: true, cases: [{input: 0 0, answer: 0}]}
  - {name: small, points: 20, cases: [{input: 1 0, answer: 1}, {input: 2 0, answer: 2}]}
  - {name: large, points: 50, needs: small, cases: [{input: 3 0, answer: 3}, {input: 4 0, answer: 4}]}
  - {name: loose, points: 30, scoring: sum, cases: [{input: 5 0, answer: 5}, {input: 6 0, answer: 6}, {input: 7 0, answer: 7}]}
)");
  }

  /// The verdict, the score, and how many tests ran, of a program that fails where `condition`
  /// holds.
  std::string failing(const std::string& condition, const Words& more = {}) const {
    const Json result = submit("a.c", sum_after("b += " + condition + ";"), more);
    return fmt::format("{} {} {}", result.value("verdict", ""), result["score"].dump(),
                       result["tests"].size());
  }
};

TEST_F(Points, OnlyTestsThatCannotChangeTheScoreAreSkipped) {
  for (const char* jobs : {"1", "8"}) {
    EXPECT_EQ(failing("0", {"--jobs", jobs}), "AC 100 8");
    EXPECT_EQ(failing("a == 1", {"--jobs", jobs}), "WA 30 5");
    EXPECT_EQ(failing("a == 3", {"--jobs", jobs}), "WA 50 7");
    EXPECT_EQ(failing("a == 5", {"--jobs", jobs}), "WA 90 8");
  }
  EXPECT_EQ(failing("a == 1", {"--all"}), "WA 30 8");
}

TEST_F(Points, AreShownAndKeptByGroup) {
  const Json result = submit("a.c", sum_after("b += a == 2 || a == 7;"));
  EXPECT_EQ(result["groups"][2],
            Json::parse(R"({"name": "large", "verdict": null, "score": 0, "most_score": 50})"));
  EXPECT_EQ(json({"show", "1"}), result);
  EXPECT_EQ(json({"history"})[0]["score"], 20);
  EXPECT_THAT(
      judge({"show", "1"}).out,
      testing::ContainsRegex("score +20 of 100.*large +skipped +0 +of 50.*loose +WA +20 +of 30"));
}

TEST_F(Points, ACheckerCanGiveAPartOfThem) {
  define("checker: icpc");
  workspace.write("problems/sum/checker.py", R"(import sys
open(sys.argv[3] + "score_multiplier.txt", "w").write("1" if input() == open(sys.argv[2]).read().strip() else "0.5")
sys.exit(42))");
  EXPECT_EQ(failing("a == 1 || a == 5"), "AC 85 8");
  workspace.write("problems/sum/checker.py", "import sys\nsys.exit(0 if input() == '7' else 42)");
  EXPECT_EQ(failing("0"), "JE 0 8");
}

TEST_F(Points, ANewTestNeedsItsGroup) {
  equip_sum();
  expect_refusal({"test", "add", "sum"}, "name its group with --group", "9 9");
  EXPECT_EQ(judge({"test", "add", "sum", "--group", "large"}, "9 9").status, 0);
  EXPECT_EQ(failing("a == 9"), "WA 50 9");
}

TEST_F(Points, MistakesInThemAreRefused) {
  const auto expect = [&](const std::string& group, std::string_view words) {
    workspace.write("problems/sum/problem.yaml",
                    "groups:\n- {name: a, points: 1, cases: [{input: 1, answer: 1}]}\n- " + group);
    expect_refusal({"submit", "sum", workspace.write("a.c", kSumInC)}, words);
  };
  expect("{name: b, points: 5}", "has points and no tests");
  expect("{name: b, points: many}", ":3: expected a number of points");
  expect("{name: b, points: 5, needs: [c]}", R"(:3: there is no group "c" before this one)");
  expect("{name: b, points: 5, scoring: summ}", R"(did you mean "sum"?)");
  expect("{name: b, needs: a}", R"(this is for a group with "points")");
}

TEST_F(Points, VerifyKnowsAPartialSolution) {
  workspace.write("problems/sum/submissions/partially_accepted/a.c", sum_after("b += a == 3;"));
  EXPECT_EQ(json({"verify"})[0]["faults"], Json::array());
  workspace.write("problems/sum/submissions/partially_accepted/a.c", kSumInC);
  EXPECT_THAT(json({"verify"})[0]["faults"].dump(),
              HasSubstr("must get a part of the points, but scores 100"));
}

}  // namespace
}  // namespace end_to_end
