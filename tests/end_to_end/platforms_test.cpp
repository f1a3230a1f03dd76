// From a learning platform's download to the file that the platform takes back.

#include "base/strings.h"
#include "tests/end_to_end/class_fixture.h"
#include "tests/support/zip.h"

namespace end_to_end {
namespace {

using support::zip_of;

constexpr const char* kWorksheet =
    "\uFEFFIdentifier,\"Full name\",\"Email address\",Status,Grade,\"Maximum Grade\",\"Grade can "
    "be changed\",\"Last modified (submission)\",\"Last modified (grade)\",\"Feedback comments\"\n"
    "\"Participant 11\",\"Kim Minsu\",kim@a.example,Submitted,,10.00,Yes,\"Monday, 9 March 2026, "
    "11:59 PM\",-,\n"
    "\"Participant 12\",\"Kim Minsu\",kim@b.example,Submitted,,10.00,Yes,\"Tuesday, 10 March 2026, "
    "12:00 AM\",-,\n"
    "\"Participant 13\",\"Éva García\",eva@a.example,No submission,,10.00,Yes,-,-,\n";

class Platforms : public Class {
 protected:
  Platforms() {
    environment["TZ"] = "UTC";
    workspace.write("judge.yaml", "timezone: Asia/Seoul\nroster: roster.csv");
    workspace.write("roster.csv",
                    "id,name,email\n2026001,Kim Minsu,kim@a.example\n2026002,Kim "
                    "Minsu,kim@b.example\n2026003,Éva García,eva@a.example\n");
    define_week("");
  }

  void define_week(const std::string& more) const {
    workspace.write("assignments/w1.yaml",
                    "title: Week 1\nproblems: [{id: sum, points: 50}]\nopens: 2026-03-02\ndue: "
                    "2026-03-09\nlate: {percent: 10, per: 1d}\n" +
                        more);
  }

  Finished import(const std::vector<support::ZipEntry>& entries, const Words& more = {}) const {
    Words words = {"grade", outside.write("download.zip", zip_of(entries)), "--assignment", "w1"};
    words.insert(words.end(), more.begin(), more.end());
    Finished finished = judge(words);
    EXPECT_EQ(finished.status, 0) << finished;
    return finished;
  }

  std::string totals() const {
    return digest(json({"scores", "--assignment", "w1"}), {"user", "total"});
  }

  const std::vector<support::ZipEntry> moodle = {
      {"Kim Minsu_11_assignsubmission_file/a.py", kAdds},
      {"Kim Minsu_12_assignsubmission_file/a.py", kAdds}};
};

TEST_F(Platforms, MoodlesWorksheetGivesTheTimesAndTakesTheGrades) {
  workspace.write("assignments/w2.yaml", "problems: [sum]\nopens: 2026-04-01");
  import(moodle, {"--sheet", workspace.write("sheet.csv", kWorksheet)});
  EXPECT_EQ(totals(), "2026001 50, 2026002 45, 2026003 0");
  EXPECT_EQ(json({"show", "1"})["submitted_at"], "2026-03-09T14:59:00Z");
  judge({"mark", "1", "--points", "+5", "--comment", "vector<int> fits"});
  const Finished filled = judge({"gradebook", "--for", "moodle", "--sheet", "sheet.csv"});
  EXPECT_THAT(
      filled.out,
      HasSubstr(
          R"("Submitted","10","10.00","Yes","Monday, 9 March 2026, 11:59 PM","-","sum: +5: vector&#60;int&#62; fits")"));
  EXPECT_THAT(filled.out, HasSubstr(R"("kim@b.example","Submitted","9",)"));
  EXPECT_THAT(filled.out, HasSubstr(R"("No submission","0",)"));
  EXPECT_THAT(judge({"gradebook", "--for", "moodle"}).out,
              HasSubstr(R"("2026002","","kim@b.example","Kim Minsu","45")"));
}

TEST_F(Platforms, AWorksheetInKoreanIsReadByTheOrderOfItsColumns) {
  workspace.write("sheet.csv",
                  "식별자,전체 이름,이메일 주소,상태,성적,최고 성적,성적 변경 가능,최종 수정 "
                  "(제출),최종 수정 (성적),피드백\n"
                  "참가자 12,Kim Minsu,kim@b.example,제출함,,100.00,예,\"2026년 3월 11일 수요일, "
                  "오전 12:10\",-,\n");
  import({moodle[1]}, {"--sheet", "sheet.csv"});
  EXPECT_THAT(judge({"gradebook", "--sheet", "sheet.csv"}).out,
              HasSubstr(R"("제출함","80","100.00")"));
}

TEST_F(Platforms, NamesakesAreNeverGuessedAndALaterSheetSortsThemOut) {
  EXPECT_THAT(import(moodle).err, HasSubstr("--sheet"));
  EXPECT_EQ(totals(), "2026001 0, 2026002 0, 2026003 0, Kim Minsu_11 50, Kim Minsu_12 50");
  import(moodle, {"--sheet", workspace.write("sheet.csv", kWorksheet)});
  EXPECT_EQ(totals(), "2026001 50, 2026002 45, 2026003 0");
  EXPECT_EQ(json({"history"}).size(), 2U);
  const Finished other = judge(
      {"grade",
       outside.write("other.zip", zip_of({{"Éva García_77_assignsubmission_file/sum.py", kAdds}})),
       "--sheet", "sheet.csv"});
  EXPECT_EQ(other.status, 2);
  EXPECT_THAT(other.err, HasSubstr("name the sheet of this course and assignment"));
}

TEST_F(Platforms, CanvassExportGivesTheIdsAndTakesTheGrades) {
  workspace.write("sheet.csv",
                  "Student,ID,SIS User ID,SIS Login ID,Section,Quiz (5),Week 1 (987)\n    Points "
                  "Possible,,,,,3,20\n"
                  "\"Kim, Minsu\",51,2026002,k2,A,1,\n\"Kim, Minsu\",52,2026001,k1,A,2,\n\"García, "
                  "Éva\",53,2026003,eva,A,3,EX\n\"Student, Test\",54,,9f,A,,\n");
  import({{"kimminsu_LATE_51_9001_a-1.py", kAdds},
          {"kimminsu_52_9002_a.py", kAdds},
          {"garcíaéva_53_9003_a.pdf", "%PDF"}},
         {"--sheet", "sheet.csv"});
  const Json rows = json({"scores", "--assignment", "w1"});
  EXPECT_EQ(digest(rows, {"total", "status"}), "50 present, 45 present, 0 present");
  EXPECT_THAT(digest(rows, {"note"}),
              testing::AllOf(HasSubstr("taken as on time"), HasSubstr("marked late"),
                             HasSubstr("nothing that could be graded")));
  EXPECT_THAT(judge({"gradebook", "--for", "canvas", "--sheet", "sheet.csv"}).out,
              testing::AllOf(HasSubstr(R"("k2","A","1","18")"), HasSubstr(R"("k1","A","2","20")"),
                             HasSubstr(R"("3","EX")")));
  EXPECT_THAT(judge({"gradebook", "--for", "canvas"}).out,
              HasSubstr(R"("Kim Minsu","52","2026001","","","50")"));
  EXPECT_EQ(json({"scores", "--deadline", "2026-03-09"})[0]["total"], 100);
}

TEST_F(Platforms, OnlyTheAssignmentsOwnColumnIsFilled) {
  import({{"garcíaéva_LATE_53_9003_a.py", kAdds}, {"studenttest_54_9004_a.py", kAdds}});
  import({{"garcíaéva_53_9003_a.py", kAdds}});
  EXPECT_EQ(totals(), "2026001 0, 2026002 0, 2026003 50");
  const std::string rows = "\n    Points Possible,,,,3,3,\"1,000\"\nÉva,53,2026003,A,1,2,\n";
  workspace.write("sheet.csv",
                  "Student,ID,SIS User ID,Section,Quiz: Week 1 (5),week-1 (6),Week 1 (7)" + rows);
  EXPECT_THAT(judge({"gradebook", "--sheet", "sheet.csv"}).out, HasSubstr(R"("A","1","2","1000")"));
  workspace.write("sheet.csv", "Student,ID,SIS User ID,Section,Week 1 (5),Week 1 (6)" + rows);
  EXPECT_THAT(judge({"gradebook", "--sheet", "sheet.csv"}).err, HasSubstr("several columns"));
}

TEST_F(Platforms, ANamesakeOffTheRosterKeepsTheirOwnGradeEvenAfterReassigning) {
  workspace.write("roster.csv", "id,name,email\n2026001,Kim Minsu,kim@a.example\n2026009,Other,\n");
  import({moodle[1]}, {"--sheet", workspace.write("sheet.csv", kWorksheet)});
  EXPECT_EQ(totals(), "2026001 0, 2026009 0, kim@b.example 45");
  judge({"reassign", "1", "--user", "2026009"});
  EXPECT_THAT(judge({"gradebook", "--sheet", "sheet.csv"}).out,
              testing::AllOf(HasSubstr(R"("kim@a.example","Submitted","0")"),
                             HasSubstr(R"("kim@b.example","Submitted","9")")));
}

TEST_F(Platforms, BlackboardsExportKeepsItsColumnsNumber) {
  import({{"Week 1_2026003_attempt_2026-03-11-08-00-00_a.py", kAdds}});
  workspace.write("sheet.xls",
                  "\"Last Name\"\t\"First Name\"\t\"Username\"\t\"Week 1 [Total Pts: 10 Score] "
                  "|123456\"\n\"García\"\t\"Éva\"\t\"2026003\"\t\"Needs Grading\"\n");
  EXPECT_THAT(judge({"gradebook", "--for", "blackboard", "--sheet", "sheet.xls"}).out,
              HasSubstr("|123456\"\r\n\"García\",\"Éva\",\"2026003\",\"8\"\r\n"));
}

TEST_F(Platforms, GoingBackToAnEarlierSourceMakesItTheLast) {
  define_week("counts: last");
  const auto download = [&](const char* source, std::uint32_t day) {
    import({{.name = "garcíaéva_53_9003_a.py", .bytes = source, .day = day}});
    return json({"scores", "--assignment", "w1"})[2]["total"];
  };
  EXPECT_EQ(download(kAdds, 1), 50);
  EXPECT_EQ(download(kPrintsHundred, 2), 0);
  EXPECT_EQ(download(kAdds, 1), 0) << "the first download again";
  EXPECT_EQ(download(kAdds, 3), 50);
  EXPECT_EQ(download(kAdds, 4), 50);
  EXPECT_EQ(json({"history"}).size(), 3U);

  const std::string kim = "Kim Minsu 57 2026001/2026-03-0";
  for (int round = 0; round < 2; ++round)
    import({{kim + "3-10-00-00/a.py", kAdds},
            {kim + "4-10-00-00/a.py", kPrintsHundred},
            {kim + "5-10-00-00/a.py", kAdds}});
  EXPECT_EQ(digest(json({"history", "--user", "2026001"}), {"verdict"}), "AC, WA, AC");
}

TEST_F(Platforms, AStudentIsOneUserUnderEverySpelling) {
  const std::string source = workspace.write("a.py", kAdds);
  fs::rename(workspace / "judge.yaml", outside / "judge.yaml");
  json({"submit", "sum", source, "--user", "2026003_Éva García", "--submitted-at", "2026-03-03"});
  fs::rename(outside / "judge.yaml", workspace / "judge.yaml");
  EXPECT_EQ(json({"submit", "sum", source, "--user", "eva garcia"})["user"], "2026003");
  EXPECT_EQ(json({"history", "--user", "eva@a.example"}).size(), 2U);
  EXPECT_EQ(json({"stats", "sum"})["users"], 1);
  EXPECT_EQ(totals(), "2026001 0, 2026002 0, 2026003 50");
  EXPECT_THAT(judge({"submit", "sum", source, "--user", "Kim Minsu"}).err,
              HasSubstr("could be 2026001 or 2026002"));
  EXPECT_THAT(judge({"user", "add", "nobody"}).err, HasSubstr("nobody is not on the roster"));
  judge({"void", "1", "2"});
  EXPECT_EQ(digest(json({"scores"}), {"status"}), "absent, absent, present");
}

TEST_F(Platforms, AMistakeInAnAssignmentGivesItsLine) {
  for (const auto& [line, words] : std::map<std::string, std::string>{
           {"close: 2026-03-09", R"(did you mean "closes"?)"},
           {"closes: 2026-03-01", "before"},
           {"closes: tomorrow", "is not a date"},
           {"extensions: {Kim Minsu: 2026-03-11}", "could be 2026001 or 2026002"},
           {"counts: first", "best"},
           {"extensions: {2026001: 2026-03-03}", "ends before"},
           {"weight: -1", "a number from 0"}}) {
    define_week(line);
    expect_refusal({"gradebook"}, "w1.yaml:6: ");
    expect_refusal({"submit", "sum", workspace.write("a.py", kAdds)}, words);
  }
  workspace.write("assignments/w1.yaml", "problems: [summ]");
  expect_refusal({"assignments"}, R"(w1.yaml:1: unknown problem "summ"; did you mean "sum"?)");
  workspace.write("judge.yaml", "timezone: Seoul");
  expect_refusal({"history"}, "judge.yaml:1: unknown time zone");
}

TEST_F(Platforms, AMarkIsCheckedAndReachesTheReport) {
  import({{"garcíaéva_53_9003_a.py", kAdds}});
  for (const Words& wrong : {Words{"mark", "1"},
                             {"mark", "9", "--points", "1"},
                             {"mark", "1", "--points", "nan"},
                             {"mark", "1", "--comment", "a", "--line", "99"}})
    EXPECT_EQ(judge(wrong).status, 2) << wrong.back();
  EXPECT_EQ(
      json({"mark", "1", "--points", "-60", "--line", "1", "--comment", "Explain this"})["marks"]
          .size(),
      1U);
  const Json cell = json({"scores", "--assignment", "w1"})[2]["problems"]["sum"];
  EXPECT_EQ(digest(Json::array({cell}), {"score", "raw_score"}), "0 50");
  workspace.write("reports/2026001.txt", "edited");
  const Finished finished = judge({"scores", "--assignment", "w1", "--feedback", "reports"});
  EXPECT_THAT(finished.err, HasSubstr("2026001.txt is kept"));
  EXPECT_EQ(support::read_file(workspace / "reports/2026001.txt"), "edited");
  EXPECT_THAT(support::read_file(workspace / "reports/2026003.txt"),
              HasSubstr("-60, line 1: Explain this"));
}

TEST_F(Platforms, AProblemIsRemovedWithItsFilesKept) {
  expect_refusal({"remove", "sum"}, "a problem of the assignment w1");
  fs::remove(workspace / "assignments/w1.yaml");
  add_test("added/a", "1 1", "2");
  define_sum("tags: [math, 구현]");
  EXPECT_EQ(json({"problems", "--tag", "구현"})[0]["tags"], Json({"math", "구현"}));
  EXPECT_EQ(json({"problems", "--tag", "dp"}), Json::array());
  EXPECT_EQ(json({"remove", "sum"})["moved_to"], ".judge/removed/sum");
  EXPECT_EQ(json({"problems"}), Json::array());
  EXPECT_FALSE(fs::exists(workspace / "testdata/sum"));
  EXPECT_TRUE(fs::exists(workspace / ".judge/removed/sum/testdata/sum/added/a.in"));

  EXPECT_EQ(json({"init", outside / "new", "--empty"})["problems"], Json::array());
  current_folder = outside / "new";
  EXPECT_EQ(json({"problems"}), Json::array());
}

TEST_F(Platforms, WorkThatOnlyClosesLaterGetsNoGradeYet) {
  workspace.write("assignments/w1.yaml", "title: ''\nproblems: [sum]\ncloses: 2999-01-01");
  const std::string csv = judge({"gradebook", "--for", "moodle"}).out;
  EXPECT_THAT(csv, HasSubstr(R"("Full name","w1")"));
  EXPECT_THAT(csv, HasSubstr(R"("Éva García","")"));
}

TEST_F(Platforms, ACommaThatGroupsThousandsIsNoDecimalMark) {
  workspace.write("sheet.csv", base::replace_all(kWorksheet, "10.00", R"("1,000.50")"));
  import(moodle, {"--sheet", "sheet.csv"});
  EXPECT_THAT(judge({"gradebook", "--sheet", "sheet.csv"}).out,
              HasSubstr(R"("Submitted","1000.5",)"));
}

TEST_F(Platforms, OnlyStudentsCountAsHavingHandedIn) {
  import(moodle, {"--sheet", workspace.write("sheet.csv", kWorksheet)});
  submit("a.py", kAdds, {"--user", "visitor", "--submitted-at", "2026-03-05"});
  EXPECT_EQ(digest(json({"assignments"}), {"handed_in", "students"}), "2 3");
}

}  // namespace
}  // namespace end_to_end
