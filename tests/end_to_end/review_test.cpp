#include "tests/end_to_end/class_fixture.h"

namespace end_to_end {
namespace {

using Review = Class;

TEST_F(Review, HistoryFiltersByLanguageAndDaysInLocalTime) {
  hand_in("kim/sum.py", kAdds);
  grade({"--submitted-at", "2026-03-02 23:30"});
  hand_in("lee/sum.c", kSumInC);
  grade({"--submitted-at", "2026-03-03 00:30"});
  const auto users = [&](const std::string& flag, const std::string& value) {
    return digest(json({"history", flag, value}), {"user"});
  };
  EXPECT_EQ(users("--until", "2026.3.2"), "kim");
  EXPECT_EQ(users("--until", "2026년 3월 3일"), "lee, kim");
  EXPECT_EQ(users("--since", "2026. 3. 3."), "lee");
  EXPECT_EQ(users("--language", "py"), "kim");
  EXPECT_EQ(users("--lang", "c"), "lee");
  EXPECT_EQ(users("--verdict", "pending"), "");
  EXPECT_THAT(judge({"history"}).out, HasSubstr("2026-03-02 23:30:00"));
  EXPECT_THAT(judge({"history", "--language", "pyton3"}).err, HasSubstr("did you mean"));
}

TEST_F(Review, TheHistoryCanBeReadWhileTheWorkspaceIsBroken) {
  submit("a.py", kAdds);
  for (const char* file : {"languages.yaml", "problems/sum/problem.yaml"}) {
    workspace.write(file, "{");
    EXPECT_EQ(digest(json({"history"}), {"verdict"}), "AC");
    EXPECT_EQ(json({"show", "1"})["verdict"], "AC");
    EXPECT_EQ(digest(json({"scores"}), {"total"}), "100");
  }
}

TEST_F(Review, StatsCountPeopleAndNotTheirTries) {
  for (const auto& [name, source] : {std::pair("kim", kPrintsHundred),
                                     {"kim", kPrintsHundred},
                                     {"kim", kPrintsHundred},
                                     {"lee", kPrintsThree},
                                     {"park", kPrintsThree},
                                     {"park", kAdds}})
    submit("a.py", source, {"--user", name});
  const Json stats = json({"stats", "sum"});
  EXPECT_EQ(stats["verdicts"].dump(), R"({"AC":1,"WA":5})");
  EXPECT_EQ(digest(stats["tests"], {"name", "users", "stuck", "submissions"}),
            "hidden/large 2 1 2, samples/small 1 1 3");
  EXPECT_EQ(digest(stats["times"], {"count"}), "1");
  EXPECT_GT(stats["times"][0]["below_ms"], json({"show", "6"})["time_ms"]);
  EXPECT_THAT(judge({"stats", "sum"}).out,
              testing::ContainsRegex("solved by 1 of 3 users.*WA +5 +83%"));
  EXPECT_EQ(judge({"stats", "nothing"}).status, 2);
}

TEST_F(Review, DiffShowsTheSourceAndTheResults) {
  submit("a.py", "# \xC7\xD5\r\nprint(3)\r\n");
  submit("b.py", std::string("# 합\n") + kAdds + "# \x1b[2J\n");
  const Json diff = json({"diff", "1", "2"});
  EXPECT_EQ(
      diff["diff"],
      fmt::format("--- 1/a.py\n+++ 2/b.py\n@@ -1,2 +1,3 @@\n # 합\n-print(3)\n+{}+# \x1b[2J\n",
                  kAdds));
  EXPECT_EQ(digest(diff["tests"], {"name", "before", "after"}), "hidden/large WA AC");
  EXPECT_THAT(judge({"diff", "1", "2"}).out, HasSubstr("+# \\x1b[2J"));
  EXPECT_EQ(judge({"diff", "1", "3"}).status, 2);
}

TEST_F(Review, ReassigningAndVoidingLeaveARecord) {
  submit("a.py", kAdds, {"--user", "kin"});
  EXPECT_EQ(judge({"reassign", "1", "2", "--user", "lee"}).status, 2);
  EXPECT_EQ(digest(json({"reassign", "1", "--user", "kim", "--reason", "a typo"}), {"user"}),
            "kim");
  EXPECT_EQ(digest(json({"scores"}), {"user", "total"}), "kim 100");
  judge({"void", "1"});
  EXPECT_THAT(judge({"void", "1"}).out, HasSubstr("unchanged"));
  EXPECT_EQ(digest(json({"history"}), {"user", "void"}), "kim true");
  EXPECT_THAT(judge({"history", "--csv"}).out, HasSubstr(",void,,,"));
  EXPECT_EQ(json({"scores"}).size(), 0U);
  EXPECT_EQ(json({"stats", "sum"})["submissions"], 0);
  judge({"void", "1", "--undo"});
  EXPECT_EQ(digest(json({"show", "1"})["amendments"], {"action", "from", "to"}),
            "reassigned kin kim, voided kim kim, restored kim kim");
  EXPECT_THAT(judge({"show", "1"}).out,
              testing::ContainsRegex("reassigned from kin to kim by .*: a typo"));
}

TEST_F(Review, ACorrectedTimeCountsAgainstTheDeadline) {
  submit("a.py", kAdds, {"--user", "kim", "--submitted-at", "2026-03-03 09:00"});
  const Words scores = {"scores", "--deadline", "2026-03-02"};
  EXPECT_EQ(digest(json(scores), {"total"}), "0");
  const Words redate = {"redate", "1", "--submitted-at", "2026-03-02 21:00"};
  EXPECT_EQ(digest(json(redate), {"submitted_at"}), "2026-03-02T12:00:00Z");
  EXPECT_THAT(judge(redate).out, testing::ContainsRegex("unchanged .* at 2026-03-02 21:00:00"));
  EXPECT_EQ(digest(json(scores), {"total"}), "100");
  EXPECT_EQ(digest(json({"show", "1"})["amendments"], {"action", "from", "to"}),
            "redated 2026-03-03T00:00:00Z 2026-03-02T12:00:00Z");
  EXPECT_THAT(judge({"show", "1"}).out,
              HasSubstr("redated from 2026-03-03 09:00:00 to 2026-03-02 21:00:00"));
}

TEST_F(Review, ATimeInTheFutureIsPointedOut) {
  const std::string file = workspace.write("class/kim/sum.py", kAdds);
  fs::last_write_time(file, fs::last_write_time(file) + std::chrono::days(3));
  for (const Words& words :
       std::vector<Words>{{"grade", "class"},
                          {"submit", "sum", file, "--submitted-at", "2262-03-02"},
                          {"redate", "1", "--submitted-at", "2262-03-02"}})
    EXPECT_THAT(judge(words).err, HasSubstr("is in the future")) << words[0];
  EXPECT_EQ(judge({"redate", "1", "--submitted-at", "now"}).err, "");
}

TEST_F(Review, OnlyStudentsAreSaidToHaveNothingToGrade) {
  for (const char* name : {"kim.py", "kim_report.pdf", "index.html", "park/report.hwp"})
    workspace.write(fs::path("class") / name, kAdds);
  for (const char* name : {"class/han", "class/yun"}) fs::create_directory(workspace / name);
  fs::create_symlink("../kim.py", workspace / "class/han/sum.py");
  EXPECT_EQ(json({"grade", "class", "--problem", "sum", "--dry-run"})["warnings"],
            Json{"these students handed in nothing that can be graded: han, park, yun"});
}

TEST_F(Review, NothingPendingIsNoSignOfAMistypedUser) {
  submit("a.py", kAdds, {"--user", "kim"});
  EXPECT_THAT(judge({"rejudge", "--user", "kim", "--pending"}).err,
              Not(HasSubstr("no submissions")));
}

TEST_F(Review, FindingNothingSaysWhatMayBeWrong) {
  EXPECT_THAT(judge({"scores", "--db", "marhc.db"}).err, HasSubstr("no history at marhc.db"));
  submit("a.py", kPrintsHundred, {"--user", "2024001_김민수"});
  for (const char* command : {"history", "rejudge"}) {
    EXPECT_THAT(judge({command, "--user", "2024001"}).err,
                HasSubstr(R"(did you mean "2024001_김민수"?)"));
  }
  EXPECT_THAT(judge({"history", "--problem", "summ"}).err, HasSubstr(R"(did you mean "sum"?)"));
  EXPECT_THAT(judge({"history", "--verdict", "AC"}).err, Not(HasSubstr("did you mean")));
  EXPECT_THAT(judge({"show", "1", "--test", "large"}).err, HasSubstr("Only 1 of 2 tests ran"));
}

}  // namespace
}  // namespace end_to_end
