// Judging without a problem.yaml: a folder of tests, and stress against another program.

#include "base/strings.h"
#include "tests/end_to_end/class_fixture.h"
#include "tests/support/process.h"

namespace end_to_end {
namespace {

class LooseFiles : public Class {
 protected:
  LooseFiles() { current_folder = outside.path(); }

  void put(const std::string& name, std::string_view bytes) const { outside.write(name, bytes); }
};

TEST_F(LooseFiles, AFolderOfTestsIsAProblemUnderEveryUsualNaming) {
  const std::vector<std::pair<std::string, std::string>> schemes = {{"#.in", "#.out"},
                                                                    {"#.IN", "#.ans"},
                                                                    {"input#.txt", "Output#.txt"},
                                                                    {"input/#.txt", "output/#.txt"},
                                                                    {"sum.in#", "sum.out#"},
                                                                    {"SUM.IN#", "sum.ou#"}};
  put("a.py", kPrintsThree);
  for (const auto& [input, answer] : schemes) {
    SCOPED_TRACE(input);
    fs::remove_all(outside / "data");
    for (const auto& [number, numbers, sum] :
         {std::tuple("2", "1 2\r\n", "3"), {"10", "5 5", "10\n"}}) {
      put("data/" + base::replace_all(input, "#", number), numbers);
      put("data/" + base::replace_all(answer, "#", number), sum);
    }
    EXPECT_EQ(digest(json({"try", "data", "a.py"})["tests"], {"verdict"}), "AC, WA");
  }
  put("data/sum.in3", "1 1");
  expect_refusal({"try", "data", "a.py"}, "data/sum.in3 is an input with no answer");
  expect_refusal({"try", "ladder-rigging", "a.py", "--time", "2s"}, "states its own limits");
}

TEST_F(LooseFiles, ItsLimitsAreGivenAndARejudgeKeepsThem) {
  put("data/1.in", "1 2");
  put("data/1.out", "3");
  put("class/kim.c", sum_after(burn(300)));
  const Words history = {"--db", outside / "history.db"};
  const auto run = [&](Words words) {
    words.insert(words.end(), history.begin(), history.end());
    return json(words);
  };
  EXPECT_EQ(run({"try", "data", "class/kim.c"})["verdict"], "AC");
  const Json graded =
      run({"grade", "class", "--problem", "data", "--time", "50ms", "--memory", "32MiB"});
  EXPECT_EQ(digest(graded["submissions"], {"user", "problem", "verdict"}), "kim data TLE");
  EXPECT_EQ(run({"rejudge", "--full"})["changed"].size(), 0U);
  EXPECT_EQ(run({"show", "1"})["stale"], false);
  EXPECT_EQ(run({"submit", "data/", "class/kim.c"})["verdict"], "AC");
}

TEST_F(LooseFiles, StressNeedsOnlyThreeFilesAndKeepsTheInputsShape) {
  put("gen.py",
      "import random, sys\nrandom.seed(int(sys.argv[1]))\nprint(30)\nprint(*random.sample(range(1, "
      "1000), 30))");
  put("brute.py", "n = int(input())\na = list(map(int, input().split()))\nprint(max(a))");
  put("mine.py", "n = int(input())\na = list(map(int, input().split()))\nprint(max(a[0], a[-1]))");
  const Json result = json({"stress", "mine.py", "--against", "brute.py", "--generator", "gen.py"});
  EXPECT_THAT(result["input"].get<std::string>(), testing::AnyOf("3\n1 3 2\n", "3\n2 3 1\n"));
  EXPECT_THAT(result["notes"].dump(), HasSubstr("was not validated"));
  expect_refusal({"stress", "mine.py", "--against", "brute.py"}, "--generator");
  expect_refusal({"stress", "mine.py", "--against", "brut.py", "--generator", "gen.py"}, "brut.py");
}

TEST_F(LooseFiles, WatchRunsAgainAfterEachSave) {
  put("data/1.in", "1 2");
  put("data/1.out", "3");
  put("a.py", kPrintsHundred);
  const support::Process watcher(invocation({"try", "data", "a.py", "--watch"}));
  EXPECT_TRUE(support::eventually([&] { return watcher.out().starts_with("WA"); }));
  put("a.py", "");
  EXPECT_TRUE(
      support::eventually([&] { return watcher.err().find("error") != std::string::npos; }));
  put("a.py", kAdds);
  EXPECT_TRUE(
      support::eventually([&] { return watcher.out().find("Accepted") != std::string::npos; }));
}

TEST_F(Class, ASampleShowsTheReferencesAnswerAndVerifyPointsOutSpacing) {
  workspace.write("problems/sum/problem.yaml",
                  "groups: [{name: s, sample: true, cases: [{input: 1 2}]}, {name: h, cases: "
                  "[{input: 2 2, answer: ' 4'}]}]");
  workspace.write("reference/sum/solution.py", kAdds);
  EXPECT_EQ(json({"problems", "sum"})["samples"][0]["answer"], "3\n");
  EXPECT_THAT(json({"verify", "sum"}).dump(),
              HasSubstr("the answer to h/1 is laid out with blanks"));
  workspace.write(
      "problems/sum/problem.yaml",
      "groups:\n- name: s\n  cases:\n  - input: 2\n    answer: |\n       *\n      ***\n");
  expect_refusal({"problems", "sum"}, "write |2");
}

}  // namespace
}  // namespace end_to_end
