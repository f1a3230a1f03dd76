#include "tests/end_to_end/fixture.h"

namespace end_to_end {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;
using testing::Pair;

class Authoring : public Judge {
 protected:
  Authoring() { equip_sum(); }

  /// Every test file, by its path beneath testdata/sum/.
  std::map<std::string, std::string> files() const {
    std::map<std::string, std::string> found;
    if (!fs::exists(folder)) return found;
    for (const auto& entry : fs::recursive_directory_iterator(folder)) {
      if (entry.is_regular_file() && entry.path().filename() != ".generated") {
        found[entry.path().lexically_relative(folder)] = support::read_file(entry.path());
      }
    }
    return found;
  }

  void generate(std::string_view entries) const {
    workspace.write("problems/sum/problem.yaml",
                    fmt::format("groups:\n  - name: g\n    generate: [{}]\n", entries));
  }

  fs::path folder = workspace / "testdata/sum";
};

TEST_F(Authoring, AddTakesFilesOrStandardInputAndAnswersThemWithTheReference) {
  EXPECT_EQ(judge({"test", "add", "sum", workspace.write("x.txt", "1 5\n"),
                   workspace.write("in/x.txt", "2 5\n")})
                .status,
            0);
  EXPECT_EQ(judge({"test", "add", "sum", "-", "--group", "hidden"}, "3 5\n").status, 0);
  EXPECT_THAT(files(), ElementsAre(Pair("added/x-2.ans", "7\n"), Pair("added/x-2.in", "2 5\n"),
                                   Pair("added/x.ans", "6\n"), Pair("added/x.in", "1 5\n"),
                                   Pair("hidden/1.ans", "8\n"), Pair("hidden/1.in", "3 5\n")));
  EXPECT_EQ(json({"test", "list", "sum"}).size(), 5U);
  EXPECT_EQ(json({"test", "show", "sum", "x-2"})["answer"], "7\n");
}

TEST_F(Authoring, OneInvalidInputStopsAllWithTheValidatorsReason) {
  expect_refusal(
      {"test", "add", "sum", workspace.write("good", "1 5\n"), workspace.write("bad", "1 5000\n")},
      "bad: line 1: b is 5000, but must be between 0 and 1000");
  EXPECT_THAT(files(), IsEmpty());
}

TEST_F(Authoring, ADuplicateIsNoticedAndLeftOut) {
  EXPECT_THAT(judge({"test", "add", "sum"}, "1 2\n").out, HasSubstr("duplicate of samples/small"));
  EXPECT_THAT(
      judge({"test", "add", "sum", workspace.write("a", "9 9\n"), workspace.write("b", "9 9\n")})
          .out,
      HasSubstr("duplicate of added/a"));
  EXPECT_EQ(files().size(), 2U);
}

TEST_F(Authoring, AnAnswerThatTheReferenceContradictsIsRefusedShowingBoth) {
  expect_refusal({"test", "add", "sum", "--answer", workspace.write("answer", "5\n")},
                 "the reference:\n  4\nyour answer:\n  5", "2 2\n");
  EXPECT_THAT(files(), IsEmpty());
  EXPECT_EQ(
      judge({"test", "add", "sum", "--answer", workspace.write("answer", " 4")}, "2 2\n").status,
      0);
}

TEST_F(Authoring, WithoutAReferenceAnAnswerMustBeGiven) {
  fs::remove_all(workspace / "reference");
  expect_refusal({"test", "add", "sum"}, "needs a reference; add reference/sum/solution.cpp",
                 "2 2\n");
  EXPECT_EQ(
      judge({"test", "add", "sum", "--answer", workspace.write("answer", "5\n")}, "2 2\n").status,
      0);
  EXPECT_EQ(files()["added/1.ans"], "5\n");
  expect_refusal({"test", "add", "sum", "--answer", workspace.write("answer", "4\n")},
                 "added/1 has this input and another answer", "2 2\n");
}

TEST_F(Authoring, AnOracleThatDisagreesStopsItAndASlowOneDoesNot) {
  workspace.write("reference/sum/oracle.py", "print(0)");
  const Finished disputed = judge({"test", "add", "sum"}, "2 2\n");
  EXPECT_EQ(disputed.status, 3);
  EXPECT_THAT(disputed.err, HasSubstr("the reference:\n  4\nthe oracle:\n  0"));
  EXPECT_THAT(files(), IsEmpty());
  workspace.write("reference/sum/oracle.py", "for i in range(10**10): pass");
  EXPECT_THAT(judge({"test", "add", "sum"}, "2 2\n").out,
              HasSubstr("the oracle did not finish in time"));
}

TEST_F(Authoring, ANameCannotLeaveItsFolderOrReplaceATest) {
  expect_refusal({"test", "add", "sum", "--name", "../../x"}, "cannot be the test's name", "2 2\n");
  expect_refusal({"test", "add", "sum", "--name", "small", "--group", "samples"}, "has it already",
                 "2 2\n");
  expect_refusal({"test", "add", "sum", "--group", "hiden"}, R"(did you mean "hidden")", "2 2\n");
}

TEST_F(Authoring, ConcurrentAddsGetDifferentNames) {
  std::vector<std::unique_ptr<support::Process>> adders;
  while (adders.size() < 4) {
    adders.push_back(std::make_unique<support::Process>(
        invocation({"test", "add", "sum"}, fmt::format("{} 500\n", adders.size()))));
  }
  for (auto& adder : adders) EXPECT_EQ(adder->wait().status, 0);
  EXPECT_EQ(files().size(), 8U);
}

TEST_F(Authoring, RemovingATestThatTheYamlDefinesNamesItsLine) {
  expect_refusal({"test", "remove", "sum", "small"},
                 "problems/sum/problem.yaml:5: samples/small is written here");
  generate("{name: a, args: 5}");
  judge({"test", "build", "sum"});
  expect_refusal({"test", "remove", "sum", "a"},
                 "problems/sum/problem.yaml:3: g/a is generated from here");
}

TEST_F(Authoring, BuildFollowsTheYamlAndTheReference) {
  workspace.write("a.c", kSumInC);
  generate("{name: a, args: 5, count: 2}");
  expect_refusal({"submit", "sum", "a.c"}, "g/a-1 is not built");
  EXPECT_EQ(json({"test", "build", "sum"})[0]["written"].size(), 2U);
  EXPECT_EQ(files()["g/a-2.in"], "2 5\n");
  EXPECT_EQ(json({"test", "build"})[0]["unchanged"].size(), 2U);

  generate("{name: a, args: 6, count: 1}");
  expect_refusal({"submit", "sum", "a.c"}, "g/a-1 is out of date");
  workspace.write("reference/sum/solution.c", sum_after("a += 100;"));
  EXPECT_EQ(json({"test", "build", "sum"})[0]["removed"], Json{"g/a-2"});
  EXPECT_THAT(files(), ElementsAre(Pair("g/a-1.ans", "107\n"), Pair("g/a-1.in", "1 6\n")));
}

TEST_F(Authoring, BuildNeverOverwritesOrRemovesWhatAPersonWrote) {
  generate("{name: a, args: 5}, {name: b, args: 6}");
  workspace.write(folder / "g/b.in", "mine\n");
  expect_refusal({"test", "build", "sum"}, "testdata/sum/g/b.in was written or edited by hand");
  EXPECT_THAT(files(), ElementsAre(Pair("g/b.in", "mine\n")));

  fs::remove(folder / "g/b.in");
  EXPECT_EQ(judge({"test", "build", "sum"}).status, 0);
  workspace.write(folder / "g/b.ans", "edited\n");
  expect_refusal({"test", "build", "sum"}, "g/b.ans was written or edited by hand");
  generate("{name: a, args: 5}");
  EXPECT_EQ(judge({"test", "build", "sum"}).status, 0);
  EXPECT_EQ(files()["g/b.ans"], "edited\n");
}

TEST_F(Authoring, BuildGoesOnPastABrokenProblem) {
  generate("{name: a, args: 5}");
  workspace.write("problems/broken/problem.yaml", "nonsense");
  EXPECT_EQ(judge({"test", "build"}).status, 1);
  EXPECT_EQ(files().size(), 2U);
}

TEST_F(Authoring, AValidatorInAnUnknownLanguageIsNotPassedOver) {
  fs::rename(workspace / "problems/sum/validator.cpp", workspace / "problems/sum/validator.zig");
  expect_refusal({"test", "add", "sum"}, "validator.zig is in no known language", "2 2\n");
}

TEST_F(Authoring, BuildRefusesAnInvalidInputAndReportsACrashedGenerator) {
  generate("{name: a, args: 5}, {name: b, args: 5000}");
  expect_refusal({"test", "build", "sum"},
                 "the validator rejects g/b (problems/sum/problem.yaml:3)");
  generate("{name: a}");
  EXPECT_THAT(judge({"test", "build", "sum"}).err,
              testing::ContainsRegex("the generator .* failed on g/a.*IndexError"));
  EXPECT_THAT(files(), IsEmpty());
}

TEST_F(Judge, AddingFilesThatHoldNoTestIsRefused) {
  workspace.write("a.c", kSumInC);
  workspace.write("a.out", "a compiled program");
  expect_refusal({"test", "add", "sum", "a.c", "a.out"}, "none of these files is a test");
}

TEST_F(Judge, AnInputToTryNeedsToSuitOnlyOneGroup) {
  workspace.write("reference/sum/solution.c", kSumInC);
  workspace.write("problems/sum/validator.py",
                  "import sys\nsys.exit(int(input().split()[0]) > int(sys.argv[1]))\n");
  workspace.write("problems/sum/problem.yaml", R"(groups:
  - {name: large, validator_args: 1000, cases: [{input: 900 2, answer: 902}]}
  - {name: small, validator_args: 10, cases: [{input: 1 2, answer: 3}]})");
  const Words words = {"try", "sum", outside.write("a.c", kSumInC), "--input", "-"};
  EXPECT_THAT(judge(words, "500 1\n").err, HasSubstr("Accepted"));
  EXPECT_THAT(judge(words, "5000 1\n").err, HasSubstr("the validator rejects the input"));
}

TEST_F(Judge, ACopiedSampleIsNoDuplicateWhereverItsGroupStands) {
  workspace.write("problems/sum/problem.yaml", R"(groups:
  - {name: tests, cases: [{input: 1 2, answer: 3}]}
  - {name: samples, sample: true})");
  json({"test", "sample", "sum", "tests/1"});
  EXPECT_THAT(judge({"verify", "sum"}).out,
              testing::AllOf(HasSubstr("2 tests"), Not(HasSubstr("duplicate"))));
}

}  // namespace
}  // namespace end_to_end
