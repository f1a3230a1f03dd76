// What students and staff see of a course through the server.

#include "tests/end_to_end/serve_fixture.h"
#include "tests/support/zip.h"

namespace end_to_end {
namespace {

/// Kim has a score, 37.25, that occurs nowhere else, and the problem "hushed" has not opened.
class Course : public Served {
 protected:
  void SetUp() override {
    workspace.write(
        "roster.csv",
        "id,name,login\n2026001,Kim Minsu,kim\n2026002,Lee Ann,lee\n2026003,Park Ji,park\n");
    configure("");
    workspace.write("problems/sum/problem.yaml",
                    "practice: true\ngroups: [{name: a, sample: true, points: 20, cases: [{input: "
                    "2 1, answer: 3}]}, {name: c, points: 17.25, cases: [{input: 1 2, "
                    "answer: 3}]}, {name: b, points: 62.75, cases: [{input: 2 2, answer: 4}]}]");
    workspace.write("problems/hushed/problem.yaml",
                    "title: HUSHED\npractice: true\ntags: [hushedtag]\ngroups: [{name: a, sample: "
                    "true, cases: [{input: 1 2, answer: 3}]}]");
    workspace.write("assignments/one.yaml", "problems: [sum]");
    workspace.write("assignments/later.yaml",
                    "title: HUSHED\nproblems: [hushed]\nopens: 2999-01-01");
    tokens["ta"] = json({"user", "add", "ta"})["token"];
    serve();
    ASSERT_EQ(send("kim", "print(3)")["score"], 37.25);
    for (const char* who : {"lee", "ta"})
      json({"submit", "hushed", workspace.write("a.py", "print(3)"), "--user", who});
    ASSERT_EQ(judge({"mark", "1", "--comment", "PERSONAL"}).status, 0);
  }

  void configure(const std::string& more) const {
    workspace.write("judge.yaml", "roster: roster.csv\nstaff: [ta]\n" + more);
  }
};

TEST_F(Course, NoRouteShowsAStudentAnothersScore) {
  const Words names = {"sum", "one", "1"};
  const Words queries = {"", "?problem=sum", "?assignment=one", "?user=2026001",
                         "?user=Kim%20Minsu&problem=sum"};
  const auto secrets = testing::AnyOf(HasSubstr("37.25"), HasSubstr("PERSONAL"));
  EXPECT_THAT(walk("lee", names, queries), Not(secrets));
  EXPECT_THAT(call("lee", "GET", "/problems/sum/stats").body, Not(HasSubstr("WA")));
  for (const char* who : {"kim", "ta"})
    EXPECT_THAT(walk(who, names, queries),
                testing::AllOf(HasSubstr("37.25"), HasSubstr("PERSONAL")))
        << who;

  configure("scores: anonymous");
  EXPECT_THAT(
      walk("lee", names, {"", "?problem=sum", "?assignment=one"}),
      testing::AllOf(HasSubstr("37.25"),
                     Not(testing::AnyOf(HasSubstr("2026001"), HasSubstr("Minsu"),
                                        HasSubstr("PERSONAL"), HasSubstr("/submissions/1\"")))));
  configure("scores: all");
  EXPECT_EQ(get("lee", "/api/scores?assignment=one")[0]["user"], "2026001");
  EXPECT_THAT(walk("lee", names, queries), Not(HasSubstr("PERSONAL")));
}

TEST_F(Course, NoRouteShowsAProblemBeforeItsAssignmentOpens) {
  configure("scores: all");
  const Words names = {"hushed", "hushe", "later", "late", "2", "3"};
  const Words queries = {"", "?problem=hushed", "?problem=hushe", "?assignment=later"};
  const auto secrets =
      testing::AnyOf(HasSubstr("hushed"), HasSubstr("HUSHED"), HasSubstr("/submissions/2"));
  EXPECT_THAT(walk("lee", names, queries),
              Not(testing::AnyOf(HasSubstr("hushed"), HasSubstr("HUSHED"))));
  EXPECT_EQ(get("lee", "/api/submissions?problem=hushed"), Json::array());
  EXPECT_EQ(call("lee", "POST", "/api/submissions",
                 R"json({"problem": "hushed", "file_name": "a.py", "source": "print(3)"})json")
                .status,
            400);
  EXPECT_THAT(call("ta", "GET", "/").body, secrets);
  workspace.write("assignments/later.yaml", "problems: [hushed]\nopens: 2020-01-01");
  EXPECT_EQ(get("lee", "/api/problems?tag=hushedtag")[0]["title"], "HUSHED");
}

TEST_F(Course, AServerKeepsTheLastGoodVersionOfEachFile) {
  workspace.write("assignments/later.yaml", "problems: [hushed]\nopen: 2999-01-01");
  configure("scores: everyone");
  workspace.write("assignments/one.yaml", "title: Renamed\nproblems: [sum]");
  EXPECT_EQ(digest(get("lee", "/api/assignments"), {"title"}), "Renamed");
  EXPECT_EQ(call("lee", "GET", "/problems/hushed").status, 404);
  EXPECT_EQ(send("lee", "print(3)")["user"], "2026002");
  EXPECT_THAT(call("ta", "GET", "/").body,
              testing::AllOf(HasSubstr("later.yaml:2"), HasSubstr("judge.yaml:3")));
  EXPECT_THAT(call("lee", "GET", "/").body, Not(HasSubstr("later.yaml")));
}

TEST_F(Course, AMistakeInANewAssignmentDoesNotPublishItsProblems) {
  workspace.write("problems/exam/problem.yaml",
                  "groups: [{name: a, cases: [{input: 1, answer: 1}]}]");
  EXPECT_EQ(call("lee", "GET", "/problems/exam").status, 200);
  workspace.write("assignments/exam.yaml", "problems: [exam, sum]\nopens: 2999-01-01\nwieght: 2");
  EXPECT_EQ(call("lee", "GET", "/problems/exam").status, 404);
  EXPECT_EQ(call("lee", "GET", "/problems/sum").status, 200);
}

TEST_F(Course, StaffSeeTheWarningsBeforeTheyGetAFilledSheet) {
  const Reply reply = support::request(
      port, "POST", "/gradebook/sheet",
      {{"Authorization", "Bearer " + tokens["ta"]},
       {"Content-Type", "multipart/form-data; boundary=PART"}},
      "--PART\r\nContent-Disposition: form-data; name=\"sheet\"; "
      "filename=\"a.csv\"\r\n\r\nid,name,one,later\n2026999,Stranger,,\n\r\n--PART--\r\n");
  EXPECT_THAT(reply.body, HasSubstr("get no grade: 2026999"));
}

TEST_F(Course, StaffMarkRejudgeAndChangeTests) {
  EXPECT_EQ(call("ta", "POST", "/submissions/1/marks", "points=-2&line=1&comment=%3Cb%3E").status,
            303);
  EXPECT_EQ(call("ta", "POST", "/submissions/1/rejudge").status, 303);
  post_json("ta", "/api/problems/sum/tests",
            {{"input", "5 6"}, {"answer", "11"}, {"group", "added"}});
  EXPECT_EQ(get("kim", "/api/submissions/1")["marks"][1]["by"], "ta");
  EXPECT_EQ(get("kim", "/api/gradebook")[0]["total"], 35.25);
  for (const char* page : {"/submissions/1", "/assignments/one"})
    EXPECT_THAT(call("kim", "GET", page).body, HasSubstr("<b>-2</b> &lt;b&gt;")) << page;
  EXPECT_THAT(call("ta", "GET", "/assignments/one").body,
              HasSubstr("2026002 Lee Ann, 2026003 Park Ji"));
}

TEST_F(Course, StaffPreviewADownloadBeforeItIsGraded) {
  const std::string zip =
      support::zip_of({{"Park Ji_9_assignsubmission_file/a.py", kAdds},
                       {"Park Ji_9_assignsubmission_file/big.pdf", std::string(9 << 20, 'a')}});
  const std::string body =
      "--PART\r\nContent-Disposition: form-data; name=\"download\"; filename=\"hw.zip\"\r\n\r\n" +
      zip + "\r\n--PART--\r\n";
  const Reply preview = support::request(port, "POST", "/assignments/one/import",
                                         {{"Authorization", "Bearer " + tokens["ta"]},
                                          {"Content-Type", "multipart/form-data; boundary=PART"}},
                                         body);
  ASSERT_THAT(preview.body, HasSubstr("2026003</td><td>sum</td><td>time unknown"));
  EXPECT_EQ(get("ta", "/api/assignments/one")["handed_in"], 1);
  const std::string_view field = R"(name="upload" value=")";
  const std::size_t start = preview.body.find(field) + field.size();
  EXPECT_EQ(call("ta", "POST", "/assignments/one/import", "upload=..").status, 400);
  EXPECT_EQ(call("ta", "POST", "/assignments/one/import",
                 "upload=" + preview.body.substr(start, preview.body.find('"', start) - start))
                .status,
            303);
  EXPECT_EQ(judged("ta", 4)["user"], "2026003");
  EXPECT_THAT(call("ta", "GET", "/gradebook.csv").body, HasSubstr("2026003,Park Ji,0,100"));
}

}  // namespace
}  // namespace end_to_end
