#include <csignal>

#include "base/fd.h"
#include "tests/end_to_end/fixture.h"
#include "tests/support/http.h"
#include "tests/support/zip.h"

namespace end_to_end {
namespace {

constexpr const char* kAdds = "print(sum(map(int, input().split())))";
constexpr const char* kAddsSmall = "print(sum(map(int, input().split())) % 10)";

std::string fps_item(const std::string& title, const std::string& more = "") {
  return fmt::format(R"(<item><title>{}</title><time_limit unit="s">2</time_limit>
<memory_limit unit="mb">64</memory_limit><description><![CDATA[<p>Add <b>two</b>.</p>]]></description>
<sample_input>1 2</sample_input><sample_output>3</sample_output>
<test_input>20 30</test_input><test_output>50</test_output>{}</item>)",
                     title, more);
}

class Import : public Judge {
 protected:
  std::string write_fps(const std::string& items) const {
    outside.write("set.xml", "<fps>" + items + "</fps>");
    return outside / "set.xml";
  }

  void write_tests(const std::string& folder) const {
    outside.write(folder + "/1.in", "1 2\n");
    outside.write(folder + "/1.out", "3\n");
    outside.write(folder + "/2.in", "20 30\n");
    outside.write(folder + "/2.out", "50\n");
  }

  Json judged(const std::string& problem, const std::string& python) const {
    outside.write("a.py", python);
    return json({"submit", problem, outside / "a.py"});
  }

  std::string read(const std::string& name) const {
    return base::Fd::open(workspace / name).read();
  }
};

TEST_F(Import, AFolderOfTestsGetsTheGivenLimits) {
  install_for_ordinary_user();
  write_tests("adding");
  const Json result = json({"import", outside / "adding", "--time", "3s"})[0];
  EXPECT_EQ(result["id"], "adding");
  EXPECT_THAT(result["warnings"], testing::IsEmpty());
  EXPECT_EQ(json({"problems", "adding"})["time_limit_ms"], 3000);
  EXPECT_EQ(judged("adding", kAdds)["verdict"], "AC");
  EXPECT_EQ(judged("adding", kAddsSmall)["verdict"], "WA");
}

TEST_F(Import, FpsKeepsLimitsPicturesAndSolutions) {
  const std::string file =
      write_fps(fps_item("덧셈", fmt::format(R"(<hint><![CDATA[<img src="/up/a.png">]]></hint>
<img><src>/up/a.png</src><base64>UE5H</base64></img><solution language="Python">{}</solution>)",
                                             kAdds)));
  EXPECT_EQ(json({"import", file})[0]["id"], "덧셈");
  const Json problem = json({"problems", "덧셈"});
  EXPECT_EQ(problem["time_limit_ms"], 2000);
  EXPECT_EQ(problem["memory_limit_kib"], 65536);
  EXPECT_THAT(read("problems/덧셈/statement.md"),
              testing::AllOf(HasSubstr("Add **two**."), HasSubstr("](picture-1.png)")));
  EXPECT_EQ(read("problems/덧셈/picture-1.png"), "PNG");
  const Json verified = json({"verify", "덧셈"})[0];
  EXPECT_EQ(verified["ok"], true) << verified;
  EXPECT_EQ(verified["submissions"].size(), 2);
}

TEST_F(Import, NoMarkupOfAStatementSurvives) {
  json({"import",
        write_fps(fps_item("a", R"x(<hint><![CDATA[<script>run()</script><p onclick="run()">Go</p>
<a href="javascript:run()">here</a><iframe src="//example.org"></iframe>]]></hint>)x"))});
  EXPECT_THAT(read("problems/a/statement.md"),
              testing::AllOf(HasSubstr("Go"), Not(HasSubstr("<")), Not(HasSubstr("onclick"))));
}

TEST_F(Import, AHustojCheckerGetsTheAnswerBeforeTheOutput) {
  json({"import", write_fps(fps_item("a", R"(<spj language="C"><![CDATA[#include <stdio.h>
int main(int n, char** v) { long answer, output; fscanf(fopen(v[2], "r"), "%ld", &answer);
  return fscanf(fopen(v[3], "r"), "%ld", &output) != 1 || output < answer; }]]></spj>)"))});
  EXPECT_EQ(judged("a", "print(99)")["verdict"], "AC");
  EXPECT_EQ(judged("a", "print(1)")["verdict"], "WA");
}

TEST_F(Import, OneBadProblemStopsNothingAndLeavesNothing) {
  const Finished finished =
      judge({"import", "--json",
             write_fps(fps_item("first") + fps_item("bad", "<test_input>1</test_input>") +
                       fps_item("last"))});
  EXPECT_EQ(finished.status, 1) << finished;
  EXPECT_THAT(finished.err, HasSubstr("has no <test_output>"));
  const Json results = Json::parse(finished.out);
  EXPECT_EQ(results[1]["id"], nullptr);
  EXPECT_EQ(results[2]["id"], "last");
  for (const char* kind : {"problems", "testdata", "reference"})
    EXPECT_FALSE(fs::exists(workspace / kind / "bad"));
}

TEST_F(Import, NothingIsOverwritten) {
  const std::string before = read("problems/sum/problem.yaml");
  const std::string file = write_fps(fps_item("sum"));
  EXPECT_EQ(json({"import", file})[0]["id"], "sum-2");
  EXPECT_EQ(read("problems/sum/problem.yaml"), before);
  expect_refusal({"import", file}, "in the workspace already, as sum-2");
}

TEST_F(Import, HydroKeepsSubtasksAndWhatTheyNeed) {
  write_tests("P1/testdata");
  outside.write("P1/problem.yaml", "title: Adding\npid: adding\n");
  outside.write("P1/problem_en.md", "Add them.\n");
  outside.write("P1/testdata/config.yaml", R"(time: 500ms
memory: 32m
langs: [cc]
subtasks:
  - {id: 1, score: 40, cases: [{input: 1.in, output: 1.out}]}
  - {id: 2, score: 60, if: [1], cases: [{input: 2.in, output: 2.out}]}
)");
  EXPECT_EQ(json({"import", outside / "P1"})[0]["warnings"],
            Json({R"(the setting "langs" is left out)"}));
  EXPECT_EQ(json({"problems", "adding"})["time_limit_ms"], 500);
  EXPECT_EQ(judged("adding", kAddsSmall)["score"], 40);
  EXPECT_EQ(judged("adding", "print(50)")["score"], 0);
}

TEST_F(Import, DmojKeepsBatchesAndAPythonChecker) {
  outside.write("adding/data.zip",
                support::zip_of(
                    {{"1.in", "1 2\n"}, {"1.out", "3\n"}, {"2.in", "20 30\n"}, {"2.out", "50\n"}}));
  outside.write("adding/near.py",
                R"(from dmoj.result import CheckerResult
def check(process_output, judge_output, point_value, **kwargs):
    error = abs(int(process_output) - int(judge_output))
    return CheckerResult(error <= 1, point_value - error)
)");
  outside.write("adding/init.yml", R"(archive: data.zip
checker: near.py
test_cases:
  - {in: 1.in, out: 1.out, points: 10}
  - {points: 30, batched: [{in: 2.in, out: 2.out}]}
)");
  EXPECT_THAT(json({"import", outside / "adding"})[0]["warnings"].dump(),
              HasSubstr("states no limits"));
  EXPECT_EQ(judged("adding", "print(49)")["score"], 29);
  EXPECT_EQ(judged("adding", kAdds)["score"], 40);
}

TEST_F(Import, DmojTellsALineBreakFromABlankAndNamesUnusedFiles) {
  outside.write("twice/1.in", "1\n");
  outside.write("twice/1.out", "1 1\n1\n");
  outside.write("twice/sol.py", "");
  outside.write("twice/init.yml", "test_cases: [{in: 1.in, out: 1.out}]");
  EXPECT_EQ(json({"import", outside / "twice", "--time", "1s"})[0]["warnings"],
            Json({"sol.py is left out"}));
  EXPECT_EQ(judged("twice", R"(print("\n 1   1 \r\n\n1", end=""))")["verdict"], "AC");
  EXPECT_EQ(judged("twice", "print(1, 1, 1)")["verdict"], "WA");
  EXPECT_EQ(judged("twice", R"(print("1\n1\n1"))")["verdict"], "WA");
}

TEST_F(Import, AnFpsSolutionGetsItsWrapperAndAnEmbeddedPictureAFile) {
  json({"import",
        write_fps(fps_item("a", R"x(<hint><![CDATA[<img src="data:image/png;base64,UE5H">]]></hint>
<solution language="Python">def add(a, b): return a + b</solution>
<append language="Python">print(add(*map(int, input().split())))</append>)x"))});
  EXPECT_EQ(json({"verify", "a"})[0]["ok"], true);
  EXPECT_THAT(read("problems/a/statement.md"), HasSubstr("](embedded-"));
}

TEST_F(Import, AFileOutsideTheProblemIsNotRead) {
  outside.write("canary.txt", "secret\n");
  write_tests("adding");
  outside.write("adding/init.yml", "test_cases: [{in: ../canary.txt, out: 1.out}]");
  expect_refusal({"import", outside / "adding"}, R"(has no file "../canary.txt")");
  fs::create_symlink(outside / "canary.txt", outside / "adding/link.in");
  outside.write("adding/init.yml", "test_cases: [{in: link.in, out: 1.out}]");
  expect_refusal({"import", outside / "adding"}, R"(has no file "link.in")");
}

TEST_F(Import, ACheckerThatCannotBeUsedGivesNoWrongVerdict) {
  write_tests("adding");
  outside.write("adding/init.yml", "checker: linecount\ntest_cases: [{in: 1.in, out: 1.out}]");
  EXPECT_THAT(json({"import", outside / "adding"})[0]["warnings"].dump(), HasSubstr("get JE"));
  EXPECT_EQ(judged("adding", kAdds)["verdict"], "JE");
}

TEST_F(Import, AnExportedProblemComesBackWithItsVerdicts) {
  equip_sum_for_stress();
  workspace.write("problems/sum/submissions/wrong_answer/small.py", kAddsSmall);
  ASSERT_EQ(judge({"export", "sum", "-o", outside / "back.zip"}).status, 0);
  EXPECT_EQ(json({"import", outside / "back.zip"})[0]["id"], "back");
  const Json verified = json({"verify", "back"})[0];
  EXPECT_EQ(verified["ok"], true) << verified;
  EXPECT_EQ(verified["submissions"].back()["verdict"], "WA");
  EXPECT_EQ(judge({"test", "add", "back", "-"}, "5000 1\n").status, 2);
}

TEST_F(Import, TheBrowserExtensionMaySendProblemsAndAPageMayNot) {
  support::Process listener(invocation({"import", "--listen", "--port", "0"}));
  ASSERT_TRUE(support::eventually([&] { return listener.err().ends_with('\n'); }));
  const int port = std::stoi(listener.err().substr(listener.err().find("port ") + 5));
  const auto send = [&](const std::string& name, const std::string& origin) {
    const Json task = {{"name", name},
                       {"timeLimit", 1500},
                       {"memoryLimit", 64},
                       {"tests", Json::array({{{"input", "1 2\n"}, {"output", "3\n"}}})}};
    return support::request(port, "POST", "/",
                            {{"Origin", origin}, {"Content-Type", "application/json"}}, task.dump())
        .status;
  };
  EXPECT_EQ(send("A. Sum", "chrome-extension://abc"), 200);
  EXPECT_EQ(send("B. Sum", "moz-extension://abc"), 200);
  EXPECT_EQ(send("C. Sum", "https://example.org"), 403);
  EXPECT_EQ(support::request(port, "POST", "/", {}, "{").status, 400);
  kill(listener.pid(), SIGINT);
  listener.wait();
  EXPECT_EQ(json({"problems", "a-sum"})["time_limit_ms"], 1500);
  EXPECT_EQ(judged("b-sum", kAdds)["verdict"], "AC");
  EXPECT_FALSE(fs::exists(workspace / "problems/c-sum"));
}

TEST_F(Import, NewMakesAFinishedProblemOfASolution) {
  outside.write("stars.py",
                "n = int(input())\nfor i in range(1, n + 1): print(' ' * (n - i) + '*' * i)");
  outside.write("three.txt", "3\n");
  outside.write("five.txt", "5\n");
  const Json created = json({"new", "stars", "--from", outside / "stars.py", outside / "three.txt",
                             outside / "five.txt"});
  EXPECT_EQ(created["test_count"], 2);
  EXPECT_THAT(created["notes"].dump(), HasSubstr("spacing matters"));
  EXPECT_EQ(json({"submit", "stars", outside / "stars.py"})["verdict"], "AC");
  EXPECT_EQ(judged("stars", "for i in range(int(input())): print('*' * (i + 1))")["verdict"], "WA");
  outside.write("crash.py", "input()\n1 / 0");
  EXPECT_THAT(judge({"new", "crash", "--from", outside / "crash.py", outside / "three.txt"}).err,
              HasSubstr("ZeroDivisionError"));
  EXPECT_FALSE(fs::exists(workspace / "problems/crash"));
}

TEST_F(Import, EachKindStartsFromAProblemThatVerifies) {
  for (const char* kind : {"checker", "interactive", "function", "subtasks", "output-only"}) {
    ASSERT_EQ(judge({"new", kind, "--kind", kind}).status, 0) << kind;
    const Finished verified = judge({"verify", kind, "--strict"});
    EXPECT_EQ(verified.status, 0) << verified;
  }
  expect_refusal({"new", "other", "--kind", "cheker"}, R"(did you mean "checker"?)");
}

TEST_F(Import, AnOutputOnlyProblemTakesOutputsAndRunsNothing) {
  workspace.write("problems/halves/problem.yaml", R"(output_only: true
groups:
  - name: all
    points: 100
    scoring: sum
    cases: [{input: 4, answer: 2}, {input: 8, answer: 4}]
)");
  outside.write("both.zip", support::zip_of({{"out/1.out", "2\r\n"}, {"out/output2.txt", "4"}}));
  EXPECT_EQ(json({"submit", "halves", outside / "both.zip"})["verdict"], "AC");
  outside.write("one/2.out", "4\n");
  const Json half = json({"submit", "halves", outside / "one"});
  EXPECT_EQ(half["score"], 50);
  EXPECT_THAT(half.dump(), HasSubstr("name it 1.out"));
  EXPECT_EQ(judge({"rejudge", "--full"}).status, 0);
  EXPECT_EQ(json({"show", "2"})["score"], 50);
}

TEST_F(Import, AnIcpcPackageMayBeOutputOnly) {
  outside.write("halves/problem.yaml",
                "problem_format_version: 2025-09\nname: Halves\ntype: submit-answer\nlimits: "
                "{time_limit: 1}\n");
  outside.write("halves/data/secret/1.in", "4\n");
  outside.write("halves/data/secret/1.ans", "2\n");
  outside.write("mine/1.out", "2\n");
  EXPECT_EQ(json({"submit", outside / "halves", outside / "mine"})["verdict"], "AC");
  json({"import", outside / "halves"});
  EXPECT_EQ(json({"problems", "halves"})["output_only"], true);
}

TEST_F(Import, ASampleIsKeptAndItsHiddenTwinDropped) {
  write_tests("adding");
  outside.write("adding/sample1.in", "1 2\n");
  outside.write("adding/sample1.out", "3\n");
  json({"import", outside / "adding"});
  const Json problem = json({"problems", "adding"});
  EXPECT_EQ(problem["test_count"], 2);
  EXPECT_EQ(problem["samples"].size(), 1);
}

TEST_F(Import, APackagesOtherLimitsAreKeptOrNamed) {
  outside.write("adding/data/secret/1.in", "1 2\n");
  outside.write("adding/data/secret/1.ans", "3\n");
  outside.write("adding/.timelimit", "1");
  outside.write("adding/problem.yaml", "validator_flags: float_absolute_tolerance 1");
  EXPECT_THAT(judge({"import", outside / "adding"}).err,
              HasSubstr("tolerance of 1 is not below 1"));
  outside.write("adding/problem.yaml", "limits: {validation_time: 200, code: 1}");
  EXPECT_THAT(json({"import", outside / "adding"})[0]["warnings"].dump(),
              HasSubstr("on a source's size is left out"));
  EXPECT_THAT(read("problems/adding/problem.yaml"), HasSubstr("checker_time: 200s"));
}

}  // namespace
}  // namespace end_to_end
