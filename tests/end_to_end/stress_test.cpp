#include "tests/end_to_end/fixture.h"

namespace end_to_end {
namespace {

class Stress : public Judge {
 protected:
  Stress() { equip_sum_for_stress(); }

  /// The budget is no more than a bound, unless `more` names another.
  Words command(std::string_view body, const Words& more = {"--seconds", "300"}) const {
    Words words = {"stress", "sum", workspace.write("mine.c", sum_after(body)), "--shrink-seconds",
                   "300"};
    words.insert(words.end(), more.begin(), more.end());
    return words;
  }

  const std::string kWrongFrom700 = "if (a >= 700) ++a;";
};

TEST_F(Stress, FindsAFailureAndShrinksIt) {
  const Json result = json(command(kWrongFrom700));
  EXPECT_EQ(result["found"], true);
  EXPECT_EQ(result["verdict"], "WA");
  EXPECT_EQ(result["input"], "700 0\n");
  EXPECT_EQ(result["expected"], "700\n");
  EXPECT_EQ(result["output"], "701\n");
  EXPECT_GE(result["runs"], 2);
  const Finished finished = judge(command(kWrongFrom700));
  EXPECT_EQ(finished.status, 1);
  EXPECT_THAT(finished.out, HasSubstr("1 | 700 0"));
  EXPECT_FALSE(fs::exists(workspace / ".judge"));
}

TEST_F(Stress, ARightProgramPassesWithinTheBudget) {
  const Finished finished = judge(command("", {"--seconds", "0.2", "--json"}));
  EXPECT_EQ(finished.status, 0);
  const Json result = Json::parse(finished.out);
  EXPECT_EQ(result["found"], false);
  EXPECT_EQ(result["input"], nullptr);
  EXPECT_GE(result["runs"], 1);
}

TEST_F(Stress, TheSeedDecidesWhatIsFoundAndTheJobsDoNot) {
  const auto origin = [&](const char* seed, const char* jobs) {
    const Json result = json(
        command("if (a % 97 == 5) ++a;", {"--seconds", "300", "--seed", seed, "--jobs", jobs}));
    return result["origin"].dump() + result["runs"].dump() + result["input"].dump();
  };
  EXPECT_EQ(origin("7", "1"), origin("7", "4"));
  EXPECT_NE(origin("7", "1"), origin("8", "1"));
}

TEST_F(Stress, ShrinkingKeepsToTheKindOfFailure) {
  workspace.write("problems/sum/generator.cpp",
                  "#include <cstdio>\nint main() { puts(\"900 900\"); }");
  const Json result = json(command("if (a >= 500) raise(SIGSEGV); if (a >= 100) abort(); ++a;"));
  EXPECT_EQ(result["verdict"], "RTE");
  EXPECT_EQ(result["input"], "500 0\n");
}

TEST_F(Stress, AddMakesItATestThatTheProgramFails) {
  EXPECT_EQ(verdict("mine.c", sum_after(kWrongFrom700)), "AC");
  EXPECT_EQ(json(command(kWrongFrom700, {"--add"}))["added"], "added/mine");
  EXPECT_EQ(verdict("mine.c", sum_after(kWrongFrom700)), "WA: line 1: expected 700, found 701\n");
}

TEST_F(Stress, WithoutAValidatorItSaysThatTheInputWasNotValidated) {
  fs::remove(workspace / "problems/sum/validator.cpp");
  const Json result = json(command(kWrongFrom700));
  EXPECT_THAT(result["input"].get<std::string>(), testing::StartsWith("700 "));
  EXPECT_THAT(result["notes"].dump(), HasSubstr("not validated; add problems/sum/validator.cpp"));
}

TEST_F(Stress, TheOracleStandsInForAMissingReference) {
  fs::remove(workspace / "reference/sum/solution.c");
  workspace.write("reference/sum/oracle.py", "print(sum(map(int, input().split())))\n");
  EXPECT_EQ(json(command(kWrongFrom700))["input"], "700 0\n");
}

TEST_F(Stress, WithoutAGeneratorItStartsFromTheTests) {
  fs::remove(workspace / "problems/sum/generator.cpp");
  const Json result = json(command("if (b >= 30) ++a;"));
  EXPECT_EQ(result["input"], "0 30\n");
  EXPECT_THAT(result["notes"].dump(), HasSubstr("add problems/sum/generator.cpp"));
  workspace.write("problems/sum/problem.yaml", "groups: []");
  expect_refusal(command(""), "needs a generator; add problems/sum/generator.cpp");
}

TEST_F(Stress, WithoutAReferenceItStillFindsACrash) {
  fs::remove_all(workspace / "reference");
  const Json result = json(command("if (a >= 700) abort();"));
  EXPECT_EQ(result["input"], "700 0\n");
  EXPECT_EQ(result["expected"], nullptr);
  EXPECT_THAT(result["notes"].dump(), HasSubstr("add reference/sum/solution.cpp"));
}

TEST_F(Stress, AFaultOfTheProblemsIsNeverTheContestants) {
  const auto expect_blamed = [&](const std::string& file, const std::string& source,
                                 std::string_view words) {
    workspace.write(file, source);
    const Finished finished = judge(command(""));
    EXPECT_EQ(finished.status, 3) << finished;
    EXPECT_THAT(finished.err, HasSubstr(words));
    EXPECT_EQ(finished.out, "");
    equip_sum_for_stress();
  };
  expect_blamed("problems/sum/generator.cpp", "int main() { __builtin_trap(); }",
                "the generator problems/sum/generator.cpp failed on --seed");
  expect_blamed("reference/sum/solution.c", sum_after("if (a > 500) abort();"),
                "the reference reference/sum/solution.c failed");
  expect_blamed("reference/sum/solution.c", sum_after(kWrongFrom700),
                "the reference and the oracle disagree on \"700 0");

  workspace.write("problems/sum/generator.cpp",
                  "#include <cstdio>\nint main() { puts(\"5000 1\"); }");
  const Finished invalid = judge(command(kWrongFrom700));
  EXPECT_EQ(invalid.status, 3);
  EXPECT_THAT(invalid.err, HasSubstr("the validator rejects the generator's input"));
}

TEST_F(Stress, AnOracleThatCrashesCostsOnlyItsConfirmation) {
  workspace.write("reference/sum/oracle.py", "raise RecursionError");
  const Json result = json(command(kWrongFrom700));
  EXPECT_EQ(result["input"], "700 0\n");
  EXPECT_THAT(result["notes"].dump(), HasSubstr("the oracle fails"));
}

TEST_F(Stress, AGeneratorOfInvalidInputsIsNoticedEvenIfTheProgramPasses) {
  workspace.write("problems/sum/generator.cpp",
                  "#include <cstdio>\nint main() { puts(\"5000 1\"); }");
  EXPECT_EQ(judge(command("", {"--seconds", "1"})).status, 3);
  EXPECT_THAT(json({"verify"})[0]["notes"].dump(), HasSubstr("stress cannot use the generator"));
}

TEST_F(Stress, AWrongAnswerInATestIsNotBlamedOnTheProgram) {
  workspace.write("problems/sum/problem.yaml",
                  "groups: [{name: g, cases: [{input: 1 2, answer: 4}]}]");
  submit("a.c", kSumInC);
  EXPECT_THAT(judge({"explain", "1"}).err,
              HasSubstr("the answer to the test g/1 is not the reference's"));
}

TEST_F(Stress, BadUsageIsRefusedBeforeTheSearch) {
  expect_refusal(command("?"), "mine.c does not compile");
  expect_refusal(command("", {"--seconds", "soon"}), "--seconds takes a number of seconds");
  expect_refusal(command("", {"--add", "--group", "hiden"}), R"(did you mean "hidden"?)");
  current_folder = outside.path();
  expect_refusal({"stress", "ladder-rigging", workspace / "mine.c", "--add"}, "read-only");
}

TEST_F(Stress, APictureIsShownWhereItFitsAndNeverCostsAVerdict) {
  const std::string wrong = workspace.write("wrong.c", sum_after("++a;"));
  const auto visualize = [&](const char* statements) {
    workspace.write("problems/sum/visualizer.py", fmt::format("import sys\n{}", statements));
  };
  visualize(R"(print("<svg/>" if sys.argv[2] == "svg" else "\x1b[2Jpicture of " + input()))");
  for (const Words& words : std::vector<Words>{{"submit", "sum", wrong},
                                               {"try", "sum", wrong},
                                               {"explain", "1"},
                                               {"stress", "sum", wrong},
                                               {"test", "show", "sum", "small"}}) {
    EXPECT_THAT(judge(words).out, HasSubstr("\\x1b[2Jpicture of ")) << words[0];
  }
  EXPECT_EQ(judge({"test", "show", "sum", "small", "--svg"}).out, "<svg/>\n");
  for (const char* unfit : {"print('picture' * 20)", "print('picture\\n' * 50)",
                            "print('<svg>picture</svg>')", "sys.exit('picture')"}) {
    visualize(unfit);
    const Finished finished = judge({"submit", "sum", wrong});
    EXPECT_EQ(finished.status, 1) << unfit;
    EXPECT_THAT(finished.out, Not(HasSubstr("picture"))) << unfit;
  }
}

}  // namespace
}  // namespace end_to_end
