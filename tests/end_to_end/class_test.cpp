#include "tests/end_to_end/class_fixture.h"
#include "tests/end_to_end/saved_forms.h"
#include "tests/support/zip.h"

namespace end_to_end {
namespace {

using support::zip_of;

TEST_F(Class, AMessyArchiveBecomesAGradebookAndANewTestChangesJustTheRightGrades) {
  workspace.write("reference/sum/solution.py", kAdds);
  workspace.write("hw1.zip",
                  zip_of({{encoded("과제1/김민수/sum.c", "CP949"),
                           encoded(std::string("// 합\r\n") + kSumInC, "CP949")},
                          {"과제1/\u110B\u1175\u110B\u1167\u11BC/Sum.py", kDropsSigns},
                          {"__MACOSX/과제1/\u110B\u1175\u110B\u1167\u11BC/._Sum.py", "junk"},
                          {"과제1/24003.zip",
                           zip_of({{"mine/sum.py", kPrintsThree}, {"mine/report.hwp", "text"}})},
                          {.name = "과제1/0024004/sum.py", .bytes = kAdds, .day = 3},
                          {"과제1/=cmd/sum.c", "int main( {"},
                          {"과제1/0024005/sum.py", ""}}));
  workspace.write("class.csv",
                  encoded("자료구조 "
                          "1분반;;\r\n번호;학번;이름\r\n1;0024001;김민수\r\n2;0024002;이영\r\n3;"
                          "0024003;박지호\r\n4;0024004;최수\r\n5;0024005;정하\r\n",
                          "CP949"));
  install_for_ordinary_user();

  const Json preview = json({"grade", "hw1.zip", "--dry-run"});
  EXPECT_EQ(digest(preview["submissions"], {"user", "submitted_at"}),
            "24003 2020-01-01T03:00:00Z, 0024004 2020-01-03T03:00:00Z, =cmd 2020-01-01T03:00:00Z, "
            "김민수 2020-01-01T03:00:00Z, 이영 2020-01-01T03:00:00Z");
  EXPECT_FALSE(fs::exists(workspace / ".judge"));

  const Json graded = json({"grade", "hw1.zip"});
  EXPECT_EQ(digest(graded["submissions"], {"id", "verdict"}), "1 WA, 2 AC, 3 CE, 4 AC, 5 AC");
  EXPECT_EQ(digest(graded["skipped"], {"file"}),
            "과제1/24003.zip/mine/report.hwp, 과제1/0024005/sum.py");
  EXPECT_EQ(graded["warnings"],
            Json{"these students handed in nothing that can be graded: 0024005"});
  const Words to_csv = {"scores", "--roster", "class.csv", "--deadline", "2020.1.2", "--csv"};
  const auto gradebook = [](int score) {
    return fmt::format(
        "\xEF\xBB\xBFuser,name,sum,total,note\r\n0024001,김민수,100,100,\r\n0024002,이영,{0},{0},"
        "\r\n"
        "0024003,박지호,0,0,\r\n0024004,최수,,0,sum: 1 late\r\n0024005,정하,,0,handed in nothing "
        "that could be graded\r\n"
        "'=cmd,,0,0,unknown: not on the roster\r\n",
        score);
  };
  EXPECT_EQ(judge(to_csv).out, gradebook(100));

  ASSERT_EQ(judge({"test", "add", "sum"}, "-1 5\n").status, 0);
  EXPECT_THAT(judge(to_csv).err, HasSubstr("run `judge rejudge`"));
  EXPECT_EQ(digest(json({"rejudge", "--dry-run"})["changed"], {"id", "before", "after"}),
            "5 AC WA");
  EXPECT_EQ(judge(to_csv).out, gradebook(100));

  const Json rejudged = json({"rejudge", "--problem", "sum"});
  EXPECT_EQ(digest(rejudged["changed"], {"id", "before", "after"}), "5 AC WA");
  EXPECT_EQ(rejudged["runs"], 3);
  EXPECT_EQ(rejudged["reused"], 8);
  EXPECT_EQ(judge(to_csv).out, gradebook(0));
  EXPECT_THAT(judge(to_csv).err, Not(HasSubstr("run `judge rejudge`")));
}

TEST_F(Class, GradingAgainTakesOnlyWhatIsNew) {
  hand_in("kim/sum.py", kAdds);
  hand_in("lee/sum.py", kPrintsThree);
  hand_in("lee/old/sum.py", kPrintsThree);
  hand_in("typo/sum.py", kDropsSigns);
  EXPECT_EQ(digest(grade()["submissions"], {"user", "verdict"}), "kim AC, lee WA, typo AC");
  judge({"reassign", "3", "--user", "park"});
  judge({"void", "1"});
  hand_in("kim/sum.py", kAdds);
  hand_in("lee/sum.py", kAdds);
  const Json again = grade({"--submitted-at", "2026-03-02 09:00"});
  EXPECT_EQ(digest(again["submissions"], {"id", "user", "submitted_at"}),
            "4 lee 2026-03-02T00:00:00Z");
  EXPECT_EQ(digest(again["skipped"], {"id"}), "1, 2, 3");
  EXPECT_THAT(judge({"grade", "class"}).out,
              HasSubstr("graded 0 submissions; 4 already in the history"));
  EXPECT_EQ(json({"history"}).size(), 4U);
}

TEST_F(Class, ABrokenProblemHoldsUpOnlyItsOwnFiles) {
  workspace.write("problems/other/problem.yaml", "grups: []\n");
  hand_in("kim/sum.py", kAdds);
  hand_in("kim/other.py", kAdds);
  expect_refusal({"grade", "class", "--problem", "other"}, "did you mean");
  expect_refusal({"grade", "class", "--pattern", "{user}.c"}, "nothing to grade");
  expect_refusal({"grade", "nowhere"}, "check its path");
  expect_refusal({"grade", "class/kim/sum.py"}, "judge submit");
  const Finished finished = judge({"grade", "class"});
  EXPECT_EQ(finished.status, 0);
  EXPECT_THAT(finished.out,
              HasSubstr(R"(kim/other.py: problems/other/problem.yaml:1: unknown key "grups")"));
  EXPECT_THAT(finished.out, HasSubstr("graded 1 submission: 1 AC; 1 file not graded"));
}

TEST_F(Class, TheBestOrTheLastInTimeCounts) {
  for (const auto& [source, time] : {std::pair(kPrintsHundred, "2026-03-01"),
                                     {kAdds, "2026-03-02 23:59:59"},
                                     {kPrintsThree, "2026-03-03"}}) {
    hand_in("kim/sum.py", source);
    grade({"--submitted-at", time});
  }
  const auto counted = [&](Words flags) {
    flags.insert(flags.begin(), "scores");
    return json(flags)[0]["problems"]["sum"]["id"];
  };
  EXPECT_EQ(counted({}), 2);
  EXPECT_EQ(counted({"--last"}), 3);
  EXPECT_EQ(counted({"sum", "--last", "--deadline", "2026-03-02"}), 2);
  EXPECT_EQ(counted({"--problem", "sum", "--deadline", "2026-03-02 23:58"}), 1);
  judge({"void", "2"});
  EXPECT_EQ(counted({}), 3);
  EXPECT_THAT(judge({"scores", "summ"}).err, HasSubstr(R"(did you mean "sum")"));
}

TEST_F(Class, PartialCreditNeedsEveryTestToHaveRun) {
  add_test("added/more", "50 50\n", "100\n");
  hand_in("kim/sum.py", kPrintsHundred);
  grade();
  const Finished refused = judge({"scores", "--partial"});
  EXPECT_EQ(refused.status, 2);
  EXPECT_THAT(refused.err, HasSubstr("judge rejudge --all --problem sum"));
  grade({"--all"});
  EXPECT_EQ(digest(json({"scores", "--partial"}), {"user", "total"}), "kim 66.67");
  add_test("added/yet-more", "1 99\n", "100\n");
  EXPECT_EQ(json({"rejudge"})["runs"], 1);
  EXPECT_EQ(digest(json({"scores", "--partial"}), {"user", "total"}), "kim 75");
  EXPECT_EQ(digest(json({"scores"}), {"user", "total"}), "kim 0");
}

TEST_F(Class, FeedbackShowsSamplesAndKeepsHiddenTestsHidden) {
  add_test("hidden/secret-name", "31337 1\n", "31338\n");
  submit("a.py",
         "import sys\nline = input()\nprint(line, file=sys.stderr)\nprint(3 if line == '1 2' else "
         "100 if '40' in line else line)\n",
         {"--user", "../kim"});
  submit("a.py", kPrintsHundred, {"--user", "lee"});
  ASSERT_EQ(judge({"scores", "--feedback", "out"}).status, 0);
  const std::string hidden = support::read_file(workspace / "out/_._kim.txt");
  EXPECT_THAT(hidden, HasSubstr("Wrong answer on hidden/#3 (test 3 of 3)"));
  EXPECT_THAT(hidden, Not(testing::ContainsRegex("3133[78]|secret")));
  const std::string open = support::read_file(workspace / "out/lee.txt");
  EXPECT_THAT(open, HasSubstr("expected 3, found 100"));

  EXPECT_EQ(judge({"scores", "--feedback", "out"}).status, 0);
  workspace.write("out/lee.txt", "See me.\n" + open);
  EXPECT_EQ(judge({"scores", "--feedback", "out"}).status, 1);
  EXPECT_EQ(support::read_file(workspace / "out/lee.txt"), "See me.\n" + open);
}

}  // namespace
}  // namespace end_to_end
