#include "tests/end_to_end/fixture.h"

namespace end_to_end {
namespace {

class Explain : public EverySandbox {
 protected:
  Explain() { equip_sum_for_stress(); }

  /// Also checks that the history stays as it was.
  Json explained(const std::string& file, const std::string& source) const {
    const Json recorded = submit(file, source);
    Json explanation = json({"explain", recorded["id"].dump(), "--shrink-seconds", "300"});
    EXPECT_EQ(explanation["verdict"], recorded["verdict"]);
    EXPECT_EQ(json({"show", recorded["id"].dump()}), recorded);
    return explanation;
  }
};

INSTANTIATE_TEST_SUITE_P(Each, Explain, EverySandbox::kinds(), EverySandbox::name);

TEST_P(Explain, AWrongAnswerByItsSmallestInput) {
  const Json explanation = explained("a.c", sum_after("if (a > 10 && b > 20) ++a;"));
  EXPECT_EQ(explanation["test"], "hidden/large");
  EXPECT_EQ(explanation["input"], "11 21\n");
  EXPECT_EQ(explanation["diagnosis"], nullptr);
}

TEST_P(Explain, UndefinedBehaviourBehindAWrongAnswer) {
  const Json explanation = explained(
      "내 풀이.c", sum_after("volatile int big = (int)a * 100000000; a = big / 100000000;"));
  EXPECT_EQ(explanation["verdict"], "WA");
  EXPECT_EQ(explanation["diagnosis"]["line"], 14);
  EXPECT_THAT(judge({"explain", "1"}).out, HasSubstr("내 풀이.c:14: signed integer overflow"));
}

TEST_P(Explain, ACrashByItsLine) {
  const Json cpp = explained("a.cpp", R"(#include <cstdio>
#include <vector>
int main() { long a, b; std::scanf("%ld %ld", &a, &b);
  std::vector<long> none;
  std::printf("%ld\n", a < 30 ? a + b : none[a]);
})");
  EXPECT_EQ(cpp["verdict"], "RTE");
  EXPECT_EQ(cpp["input"], "30 0\n");
  EXPECT_EQ(cpp["diagnosis"]["line"], 5);
  EXPECT_THAT(cpp["diagnosis"].dump(), HasSubstr("an index past the end"));

  const Json python =
      explained("a.py", "a, b = map(int, input().split())\nprint([a + b][a // 30])");
  EXPECT_EQ(python["diagnosis"]["line"], 2);
  EXPECT_EQ(python["diagnosis"]["message"], "IndexError: list index out of range");
}

TEST_P(Explain, APassedLimitByHowFarOverItIs) {
  define_sum("limits: {time: 100ms, memory: 16MiB}");
  const Json slow = explained("a.c", sum_after(burn(300)))["overrun"];
  EXPECT_EQ(slow["verdict"], "AC");
  EXPECT_GE(slow["time_ms"], 300);
  EXPECT_THAT(slow["message"].dump(), HasSubstr("times the limit of 100 ms; its output is right"));
  EXPECT_THAT(explained("a.c", sum_after(burn(5000)))["overrun"].dump(),
              HasSubstr("needs more than 1 s"));

  define_sum("limits: {memory: 16MiB}");
  const Json large = explained(
      "a.c",
      sum_after(
          "static volatile char m[32 << 20]; for (int i = 0; i < 32 << 20; i += 999) m[i] = 1;"));
  EXPECT_GE(large["overrun"]["memory_kib"], 32 << 10);
}

TEST_F(Judge, ExplainUsesWhatTheHistoryKeptOfARemovedTest) {
  submit("a.c", sum_after("if (a == 40) ++a;"));
  workspace.write("problems/sum/problem.yaml", "groups: []");
  EXPECT_EQ(json({"explain", "1"})["input"], "40 60\n");
}

TEST_F(Judge, ExplainTellsApartTestsWithTheSameInput) {
  workspace.write("problems/sum/problem.yaml", R"(groups:
  - name: twins
    cases: [{input: 1 2, answer: 3}, {input: 1 2, answer: 4}]
)");
  submit("a.c", kSumInC);
  EXPECT_EQ(json({"explain", "1"})["expected"], "4\n");
}

TEST_F(Judge, ExplainHasLittleToAddToAcOrCe) {
  expect_refusal({"explain", "1"}, "there is no submission 1");
  submit("a.c", kSumInC);
  submit("a.c", "?");
  EXPECT_THAT(judge({"explain", "1"}).out, HasSubstr("Accepted"));
  EXPECT_THAT(json({"explain", "2"}).value("message", ""), HasSubstr("a.c:1"));
}

}  // namespace
}  // namespace end_to_end
