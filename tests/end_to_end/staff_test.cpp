// What staff do through a server: rejudging, changing tests, and managing sign-ins.

#include "tests/end_to_end/serve_fixture.h"

namespace end_to_end {
namespace {

class Staff : public Served {
 protected:
  void SetUp() override { workspace.write("judge.yaml", "staff: [lee]"); }

  Json rejudged(const Json& body) const {
    const Json started = post_json("lee", "/api/rejudge", body, 202);
    return await("lee", "/api/rejudges/" + started["id"].get<std::string>(), "finished", true);
  }

  /// Returns the cookie.
  std::string sign_in(const std::string& who) const {
    return base::split(
               call("nobody", "GET", "/sign-in?token=" + tokens.at(who)).headers["set-cookie"], ";")
        .at(0);
  }

  int status_with(const std::string& cookie) const {
    return support::request(port, "GET", "/", {{"Cookie", cookie}}).status;
  }
};

TEST_F(Staff, APreviewChangesNothingAndTheReportNamesEachChange) {
  serve();
  send("kim", kDropsSigns);
  send("kim", kAdds);
  post_json("lee", "/api/problems/sum/tests", {{"input", "-1 1"}, {"answer", "0"}});
  EXPECT_EQ(get("lee", "/api/scores")[0]["problems"]["sum"]["stale"], true);
  for (const bool is_preview : {true, false}) {
    const Json report = rejudged({{"problem", "sum"}, {"dry_run", is_preview}});
    EXPECT_EQ(digest(report["changed"], {"id", "user", "before", "after"}), "1 kim AC WA");
    EXPECT_EQ(report["judged"], 2);
    EXPECT_EQ(get("kim", "/api/submissions/1")["verdict"], is_preview ? "AC" : "WA");
  }
  for (const char* body :
       {R"({"ids": [1], "dryrun": true})", R"({"ids": [1], "dry_run": "yes"})", R"({"ids": ["x"]})",
        R"({"problem": ["sum", "b"]})", R"({"user": "kin"})", "{}"})
    post_json("lee", "/api/rejudge", Json::parse(body), 400);
}

TEST_F(Staff, ABrokenCheckerShowsBeforeAnyoneSubmitsAndInAReport) {
  submit("a.py", kAdds);
  define_sum("checker: icpc");
  serve();
  for (const auto& [checker, fault] : {std::pair("def (", "SyntaxError"),
                                       {"exit(43)", "rejects the answer"},
                                       {"exit(42)", "null"},
                                       {"exit(1)", "checker"}}) {
    workspace.write("problems/sum/checker.py", checker);
    EXPECT_THAT(await("lee", "/api/problems/sum", "preparing", false)["fault"].dump(),
                HasSubstr(fault));
    EXPECT_EQ(get("kim", "/api/problems/sum")["fault"], nullptr);
  }
  EXPECT_THAT(get("lee", "/api/problems")[0]["fault"].dump(), HasSubstr("checker"));
  EXPECT_EQ(digest(rejudged({{"ids", {1}}})["judge_errors"], {"id"}), "1");
  EXPECT_EQ(get("lee", "/api/submissions/1")["verdict"], "AC");
}

TEST_F(Staff, MakeASampleAndRemoveATest) {
  add_test("hidden/extra", "2 2\n", "4\n");
  serve();
  for (const char* name : {"extra", "large"})
    post_json("lee", "/api/problems/sum/samples", {{"test", name}});
  post_json("lee", "/api/problems/sum/samples", {{"test", "hidden/large"}}, 400);
  EXPECT_EQ(digest(get("kim", "/api/problems/sum")["samples"], {"answer"}), "3\n, 4\n, 100\n");
  EXPECT_THAT(json({"verify", "sum"}).dump(), Not(HasSubstr("duplicate")));
  EXPECT_EQ(call("lee", "DELETE", "/api/problems/sum/tests/samples/large").status, 200);
  EXPECT_EQ(digest(get("lee", "/api/problems/sum/tests"), {"name"}),
            "samples/small, samples/extra, hidden/large");
}

TEST_F(Staff, EachSignInHasItsOwnSecretWhichEndsAloneOrWithItsToken) {
  serve();
  const std::string first = sign_in("kim");
  const std::string second = sign_in("kim");
  const std::string name = first.substr(0, first.find('=') + 1);
  EXPECT_EQ(status_with(name + tokens["kim"]), 303);
  tokens["secret"] = first.substr(name.size());
  EXPECT_EQ(call("secret", "GET", "/api/scores").status, 401);
  judge({"backup", "copy.db"});
  EXPECT_EQ(support::read_file(workspace / "copy.db").find(tokens["secret"]), std::string::npos);

  EXPECT_EQ(call("lee", "DELETE", "/api/sessions/1").status, 404);
  EXPECT_EQ(call("kim", "DELETE", "/api/sessions/1").status, 200);
  EXPECT_EQ(status_with(first), 303);
  serve();
  EXPECT_EQ(digest(json({"user", "sessions"}), {"id", "user"}), "2 kim");
  const std::string other = sign_in("lee");  // The cookie's name has the port in it.
  const std::string renamed = other.substr(0, other.find('=') + 1) + second.substr(name.size());
  EXPECT_EQ(status_with(renamed), 200);
  judge({"user", "add", "kim", "--renew"});
  EXPECT_EQ(status_with(renamed), 303);
}

TEST_F(Staff, AWaitingSubmissionSaysWhy) {
  serve({"--jobs", "1"});
  post_source("kim", "import time\ntime.sleep(2)\n");
  post_source("kim", kAdds);
  EXPECT_THAT(get("kim", "/api/submissions/2")["why_waiting"].dump(),
              HasSubstr("waiting for its turn"));
  EXPECT_TRUE(
      support::eventually([&] { return !get("kim", "/api/submissions/1")["progress"].empty(); }));
  define_sum("SECRET: 1");
  await("kim", "/api/submissions/2", "why_waiting", "this problem is not ready; tell the owner");
  EXPECT_THAT(get("lee", "/api/submissions/2")["why_waiting"].dump(), HasSubstr("SECRET"));
}

TEST_F(Staff, ImportADownloadThroughTheApi) {
  workspace.write("assignments/one.yaml", "problems: [sum]");
  serve();
  // A zip of park/sum.py.
  const Json file = {
      {"name", "a.zip"},
      {"base64",
       "UEsDBBQAAAAAAKwWnl2KxabfCAAAAAgAAAALAAAAcGFyay9zdW0ucHlwcmludCgzKVBLAQIUAxQAAAAAAKwWnl2Kxab"
       "fCAAAAAgAAAALAAAAAAAAAAAAAACAAQAAAABwYXJrL3N1bS5weVBLBQYAAAAAAQABADkAAAAxAAAAAAA="}};
  const Json preview = post_json("lee", "/api/assignments/one/import", {{"download", file}});
  EXPECT_EQ(digest(preview["submissions"], {"user"}), "park");
  EXPECT_EQ(get("lee", "/api/submissions").size(), 0U);
  post_json("lee", "/api/assignments/one/import", {{"upload", preview["upload"]}});
  EXPECT_EQ(judged("lee", 1)["verdict"], "WA");
}

}  // namespace
}  // namespace end_to_end
