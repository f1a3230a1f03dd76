#include "tests/end_to_end/fixture.h"

namespace end_to_end {
namespace {

TEST_F(Judge, TheTimeFactorStretchesLimitsAndIsRecorded) {
  define_sum("limits: {time: 100ms}");
  EXPECT_EQ(submit("a.c", sum_after(burn(300)))["verdict"], "TLE");
  workspace.write("judge.yaml", "time_factor: 7.5");
  EXPECT_EQ(json({"history"})[0]["stale"], true);
  EXPECT_EQ(judge({"rejudge", "1"}).status, 0);
  const Json result = json({"show", "1"});
  EXPECT_EQ(result["verdict"], "AC");
  EXPECT_EQ(result["judged_with"]["time_limit_ms"], 750);
  EXPECT_EQ(result["judged_with"]["time_factor"], 7.5);
}

TEST_F(Judge, TheTimeFactorStretchesTheCompileLimitButNeverShortensIt) {
  // On a busy host the wall limit comes first, which is half as long again.
  workspace.write("languages.yaml", "c: {compile: sha256sum /dev/urandom, compile_time: 1s}");
  workspace.write("judge.yaml", "time_factor: 0.1");
  EXPECT_THAT(verdict("a.c", kSumInC),
              testing::ContainsRegex("^CE: the compiler took more than 1(.5)? s"));
  workspace.write("judge.yaml", "time_factor: 2");
  const char* doubled = "the compiler took more than [23] s";
  EXPECT_THAT(verdict("a.c", kSumInC), testing::ContainsRegex(doubled));
  EXPECT_THAT(judge({"doctor"}).out, testing::ContainsRegex(doubled));
}

TEST_F(Judge, AMistakeInTheSettingsIsRefusedWithItsLine) {
  const Words command = {"submit", "sum", workspace.write("a.c", kSumInC)};
  for (const char* factor : {"0", "-1", "fast", "nan", "1e9", "[2]"}) {
    workspace.write("judge.yaml", fmt::format("\ntime_factor: {}", factor));
    expect_refusal(command, "judge.yaml:2: ");
  }
  workspace.write("judge.yaml", "timefactor: 2");
  expect_refusal(command, R"(did you mean "time_factor"?)");
  workspace.write("judge.yaml", "# Nothing is set.\n");
  EXPECT_EQ(judge(command).status, 0);
}

TEST_F(Judge, DoctorComparesTheHostWithTheBaseline) {
  workspace.write("judge.yaml", "time_factor: 3");
  const Json report = json({"doctor"});
  const double ratio = report["baseline_speed"].get<double>() / report["speed"].get<double>();
  EXPECT_NEAR(report["suggested_time_factor"], std::max(1.0, ratio), 0.25);
  EXPECT_EQ(report["time_factor"], 3);
}

struct WithPyPy : Judge {
  void SetUp() override { require_language("pypy3"); }
};

TEST_F(WithPyPy, APythonTleSaysWhetherPyPyPasses) {
  define_sum("limits: {time: 1s, allowances: false}");
  const std::string slow = "import sys\nwhile sys.implementation.name != 'pypy': pass\n";
  const Json result = submit("a.py", slow + "print(sum(map(int, input().split())))");
  EXPECT_EQ(result["verdict"], "TLE");
  EXPECT_THAT(result["hints"].dump(), HasSubstr("passes under PyPy"));
  EXPECT_THAT(submit("a.py", slow + "print(-1)")["hints"], testing::IsEmpty());
}

}  // namespace
}  // namespace end_to_end
