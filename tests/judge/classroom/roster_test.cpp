#include "judge/model/roster.h"

#include <gmock/gmock.h>

#include "judge/classroom/roster_file.h"
#include "judge/support/spreadsheet.h"
#include "tests/judge/errors.h"
#include "tests/support/temporary_folder.h"

namespace judge {
namespace {

using testing::HasSubstr;

Roster roster_of(std::string_view bytes, const Notice& warn = [](std::string_view) {}) {
  const support::TemporaryFolder folder;
  return read_roster(folder.write("class.csv", bytes), warn);
}

/// "007=김민수 008=이영희 "
std::string listed(std::string_view bytes) {
  std::string text;
  for (const Roster roster = roster_of(bytes); const Student& it : roster.students())
    text += fmt::format("{}={} ", it.id, it.name);
  return text;
}

TEST(Roster, FindsTheStudentsHoweverTheListIsLaidOut) {
  for (const char* text :
       {"학번,이름\n007,김민수\n008,이영희\n", "007,김민수\n008,이영희",
        "\uFEFF1반, 자료;;\r\n\r\n번호;성명;학번\r\n1;김민수;007\r\n2;이영희;008\r\n;;\r\n",
        "sep=;\nStudent ID;Name\n\"007\";\"김민수\"\n008 ; 이영희\n",
        "출석부\n1\t007\t김민수\t2반\n2\t008\t이영희\t2반\n",
        "Class of 2026,\ncode,who\n007,김민수\n008,이영희\n",
        "이름,성,ID number,Email address\n민수,김,007,a@example.org\n영희,이,008,b@example.org\n",
        "Student,ID,SIS User ID\n    Points Possible,,\n김민수,51,007\n이영희,52,008\n",
        "학번,이름\n=\"007\",김민수\n'008,이영희\n007,김민수\n총 2명,\n",
        "이름,담당자\n학번,성명(한글)\n1반\n007,김민수\n학번,성명(한글)\n008,이영희\n합계,2\n",
        "학번,이름,,학번,이름\n007,김민수,,008,이영희\n",
        "번호,이름,코드\n1,김민수,007\n2,이영희,008\n"}) {
    EXPECT_EQ(listed(text), "007=김민수 008=이영희 ") << text;
  }
  EXPECT_EQ(listed("007,\xB1\xE8\xB9\xCE\xBC\xF6\r\n"), "007=김민수 ");
  EXPECT_EQ(listed("kim\nlee\n"), "kim= lee= ");
  EXPECT_EQ(listed("id,name\n1,\"Kim, \"\"Min\"\"\"\n"), "1=Kim, \"Min\" ");
}

TEST(Roster, KnowsAStudentByIdLoginOrName) {
  const Roster roster = roster_of(
      "학번,이름,이메일\n0024001,김민수,minsu@example.org\n0024002,\"Park, Ji "
      "Ho\",\n0024003,이영희,\n0024004,이영희,\n");
  for (const char* user : {"0024001", "24001", "김민수", "민수 김", "MINSU", "hw1_0024001_김민수",
                           "김민수(0024001)", "s0024001"})
    EXPECT_EQ(roster.find(user), 0U) << user;
  for (const char* user : {"parkjiho", "Ji Ho Park"}) EXPECT_EQ(roster.find(user), 1U) << user;
  for (const char* user : {"이영희", "0024001_0024002", "최", "_", "0"})
    EXPECT_EQ(roster.find(user), std::nullopt) << user;
}

TEST(Roster, AnIdBesideAnotherStudentsNameMatchesNobody) {
  const Roster roster =
      roster_of("학번,이름\n2024001,김민수\n2024002,Ji Ho Park\n2024003,이영희\n2024004,이영희\n");
  for (const char* user : {"2024002_김민수", "hw1_2024002_김민수", "김민수2024002",
                           "2024001_Park_Ji_Ho", "2024001 이영희"})
    EXPECT_EQ(roster.find(user), std::nullopt) << user;
  EXPECT_EQ(roster.find("2024004_이영희"), 3U);
  EXPECT_EQ(roster.find("2024001_final"), 0U);
}

TEST(Roster, AnIdBesideItsOwnSurnameMatchesThoughThatIsAnothersLogin) {
  const Roster roster =
      roster_of("ID,Name,Email\n2024001,Jiwon Lee,jw@x.edu\n2024010,Sol Lee,lee@x.edu\n");
  for (const char* user : {"2024001_Lee", "2024001_lee_hw1", "Lee_Jiwon_2024001"})
    EXPECT_EQ(roster.find(user), 0U) << user;
  EXPECT_EQ(roster.find("2024001_Lee_Sol"), std::nullopt);
}

TEST(Roster, APlatformsExportGivesTheSchoolsNumber) {
  for (const char* text :
       {"Student,ID,SIS User ID,SIS Login ID,Section,HW (9)\n,,,,,Manual Posting\n    Points "
        "Possible,,,,,10\n김민수,51,007,kim,A,\n이영희,52,008,lee,A,\n\"Student, "
        "Test\",53,,3fa9,A,\n",
        "Student,ID,SIS Login ID,Section\n김민수,51,007,A\n이영희,52,008,A\n",
        "Last Name,First Name,Username,Student ID\n김,민수,kim,007\n이,영희,008,\n",
        "Identifier,Full name,ID number,Status,Grade\nParticipant 5,김민수,007,,\nParticipant "
        "6,이영희,008,,\n",
        "학번,이름\n007.0,김민수\n008.0,이영희\n"}) {
    EXPECT_EQ(listed(text), "007=김민수 008=이영희 ") << text;
  }
}

TEST(Roster, MayBeAnExcelFile) {
  EXPECT_EQ(listed(to_xlsx({{"학번", "이름"}, {"007", "김민수"}, {"2026001", "=1+1"}}, 2)),
            "007=김민수 2026001==1+1 ");
  EXPECT_EQ(listed(to_xlsx({{"name", "id"}, {"kim", "20260001234"}}, 1)), "20260001234=kim ");
}

TEST(Roster, AStrayLineIsReportedAndIsNoStudent) {
  for (const char* stray : {"Total", "exported 2026-03-02", ",ask the office", "조교: 박"}) {
    std::string warning;
    const Roster roster =
        roster_of(fmt::format("id,name\n2026001,kim\n2026002,lee\n{}\n2026003,\n", stray),
                  [&](std::string_view it) { warning = it; });
    EXPECT_EQ(roster.students().size(), 3U) << stray;
    EXPECT_THAT(warning, HasSubstr("row 4")) << stray;
  }
}

TEST(Roster, MatchesByAccountThenNumberThenAddressThenName) {
  const Roster roster = roster_of(
      "Student,ID,SIS User ID,Section,Email\n\"Kim, Minsu\",51,1001,A,kim@a.example\n\"Kim, "
      "Minsu\",52,1002,A,kim@b.example\n\"García, Éva\",53,1003,A,\n");
  EXPECT_EQ(roster.find(Student{.id = "1001", .account = "canvas:52"}), 1U);
  EXPECT_EQ(roster.find(Student{.id = "1001.0", .email = "kim@b.example"}), 0U);
  EXPECT_EQ(roster.find(Student{.name = "Eva Garcia", .email = "KIM@b.example"}), 1U);
  EXPECT_EQ(roster.find("kim@b_example"), 1U);
  for (const char* name : {"garcíaéva", "Eva Garcia"}) EXPECT_EQ(roster.find(name), 2U) << name;
  EXPECT_EQ(roster.find(Student{.name = "garcíaéva", .account = "canvas:99"}), std::nullopt);
  EXPECT_EQ(roster.find(Student{.id = "9999", .name = "Éva García"}), std::nullopt);
  EXPECT_EQ(roster.find("kim"), std::nullopt);
  EXPECT_EQ(roster.describe_mismatch("Minsu Kim"), "Minsu Kim could be 1001 or 1002");
}

TEST(Roster, WhatIsNoClassListIsRefusedWithTheRemedy) {
  const auto complaint = [](std::string_view bytes) {
    return complaint_of([&] { roster_of(bytes); });
  };
  EXPECT_THAT(complaint("PK\3\4xl/"), HasSubstr("save it as CSV"));
  EXPECT_THAT(complaint(""), HasSubstr("lists no students"));
  EXPECT_THAT(complaint(",,\n,,\n"), HasSubstr("lists no students"));
  EXPECT_THAT(complaint("학번,이름\n"), HasSubstr("lists no students"));
  EXPECT_THAT(complaint("번호,이름\n1,김\n2,김\n"), HasSubstr("two students are called 김"));
  EXPECT_THAT(complaint("id,name\n1,a\n1,b\n"), HasSubstr("row 3: 1 is the id of both a and b"));
  EXPECT_THAT(complaint("id,name\n1," + std::string(1001, 'a')), HasSubstr("row 2: the name is"));
  EXPECT_THAT(complaint("id,name\n2.02401E+11,a\n"), HasSubstr("format that column as text"));
}

TEST(Roster, NoStudentIsLostToASlipInTheFile) {
  EXPECT_EQ(listed("Student ID,Name,Canvas ID\n007,Kim,51\n008,Lee,\n"), "007=Kim 008=Lee ");
  EXPECT_EQ(listed("id,name\n007,\"Lee\n008,Park\n009,\"Choi, A\"\n"),
            "007=\"Lee 008=Park 009=Choi, A ");
  EXPECT_EQ(roster_of("Identifier\nParticipant 1\nParticipant 2\n").students().size(), 2);
}

}  // namespace
}  // namespace judge
