// A contest's file, its commands, and what people do in it.

#include <csignal>

#include "tests/end_to_end/contest_fixture.h"

namespace end_to_end {
namespace {

TEST_F(Contest, NewWritesAFileThatCanBeChecked) {
  const Words command = {"contest",          "new",        "봄",     "sum",     "--starts",
                         "2999-05-02 13:00", "--duration", "2h 30m", "--title", "It's: #1"};
  const Json made = json(command);
  EXPECT_EQ(digest(Json::array({made}), {"title", "starts", "ends", "phase"}),
            "It's: #1 2999-05-02T04:00:00Z 2999-05-02T06:30:00Z upcoming");
  expect_refusal(command, "exists already");
  expect_refusal({"contest", "new", "b", "sun", "--starts", "now", "--duration", "1h"},
                 "did you mean \"sum\"");
  expect_refusal({"contest", "new", "b", "sum", "--starts", "now", "--duration", "90"},
                 "such as 5h");
  expect_refusal({"contest", "new", "../b", "sum", "--starts", "now", "--duration", "1h"},
                 "cannot be a contest's id");
  EXPECT_EQ(json({"contest", "new", "soon", "sum", "--starts", "10m", "--duration", "1h"})["phase"],
            "upcoming");
  EXPECT_EQ(digest(json({"contest", "list"}), {"id"}), "soon, 봄");

  workspace.write("problems/sum/submissions/accepted/a.py", kAdds);
  workspace.write("assignments/one.yaml", "problems: [sum]");
  const Json check = json({"contest", "check", "봄"});
  EXPECT_EQ(check["ok"], true) << check;
  EXPECT_THAT(check["warnings"].dump(), HasSubstr("also in the assignment one"));
  workspace.write("problems/sum/submissions/accepted/a.py", kPrintsThree);
  const Finished broken = judge({"contest", "check", "봄"});
  EXPECT_EQ(broken.status, 1);
  EXPECT_THAT(broken.out, testing::AllOf(HasSubstr("accepted/a.py"), HasSubstr("not ready")));
}

TEST_F(Contest, AMistakeInItsFileIsReportedWithItsLine) {
  for (const auto& [line, words] : {std::pair("ranking: ioi", "icpc"),
                                    {"penalty: 90s", "whole minutes"},
                                    {"penalty: 20", "such as 20m"},
                                    {"pennalty: 20m", "did you mean"}}) {
    schedule(0, line);
    expect_refusal({"standings", "cup"}, "cup.yaml:5");
    expect_refusal({"standings", "cup"}, words);
  }
}

TEST_F(Contest, StandingsFollowEveryCorrectionAtOnce) {
  schedule(500);
  submit_at(5, "kim", kPrintsThree);
  submit_at(10, "kim", kAdds);
  submit_at(90, "=lee", kAdds);
  submit_at(120, "park", kAdds);
  EXPECT_EQ(json({"standings", "cup"})[0]["problems"]["sum"], Json({{"tries", 2},
                                                                    {"pending", 0},
                                                                    {"solved_at_minutes", 10},
                                                                    {"first", true},
                                                                    {"score", 100}}));
  EXPECT_EQ(standings(), "1 kim 1 30, 2 =lee 1 90");
  EXPECT_EQ(standings({"--frozen"}), "1 kim 1 30, 2 =lee 0 0");
  EXPECT_EQ(standings({"--at", time_at(9)}), "1 kim 0 0");
  EXPECT_EQ(digest(json({"standings", "cup", "--late"}), {"user"}), "park");
  EXPECT_THAT(judge({"standings", "cup", "--csv"}).out,
              HasSubstr("2,'=lee,'=lee,1,90,100,1,0,90,100"));

  judge({"void", "1", "--reason", "the statement was wrong"});
  judge({"redate", "3", "--submitted-at", time_at(7)});
  EXPECT_EQ(standings(), "1 =lee 1 7, 2 kim 1 10");
  EXPECT_EQ(json({"standings", "cup"})[0]["problems"]["sum"]["first"], true);
  add_test("hidden/other", "1 1\n", "0\n");
  judge({"rejudge"});
  EXPECT_EQ(standings(), "1 =lee 0 0, 1 kim 0 0");
}

TEST_F(Contest, PointsComeFromEachGroupsBestSubmission) {
  workspace.write("problems/sum/problem.yaml",
                  "groups: [{name: a, points: 30, cases: [{input: 1 2, answer: 3}]}, {name: b, "
                  "points: 70, cases: [{input: 50 50, answer: 100}]}]");
  schedule(500, "ranking: points");
  submit_at(1, "kim", kPrintsThree);
  submit_at(2, "kim", kPrintsHundred);
  submit_at(3, "lee", kAdds);
  submit_at(4, "park", kPrintsHundred);
  EXPECT_EQ(digest(json({"standings", "cup"}), {"rank", "user", "score"}),
            "1 kim 100, 1 lee 100, 3 park 70");
}

TEST_F(Contest, PeopleJoinByALinkUntilItIsClosed) {
  workspace.write("roster.csv", "id,name\n2026001,Park Ji\n");
  workspace.write("judge.yaml", "roster: roster.csv\nstaff: [ta]");
  schedule(-10);
  submit_at(-5, "earlier", kAdds);
  serve();
  const std::string link = "/api" + json({"contest", "link", "cup"})["link"].get<std::string>();
  const auto join = [&](const std::string& name, const std::string& who = "nobody") {
    return call(who, "POST", link, Json{{"name", name}, {"display_name", "팀 " + who}}.dump());
  };
  for (const char* taken : {"kim", "K I M", "ta", "earlier", "2026001", "Park Ji", "", "a\nb"})
    EXPECT_EQ(join(taken).status, 400) << taken;
  tokens["new"] = Json::parse(join("new").body)["token"];
  for (const char* taken : {"팀 nobody", "KIM"})
    post_json("nobody", link, {{"name", "other"}, {"display_name", taken}}, 400);
  EXPECT_EQ(join("ignored", "kim").status, 200);
  EXPECT_EQ(digest(json({"standings", "cup"}), {"user", "name"}), "kim 팀 kim, new 팀 nobody");
  EXPECT_EQ(get("new", "/api/contests/cup/status")["link"], nullptr);

  judge({"contest", "link", "cup", "--close"});
  EXPECT_EQ(join("late").status, 404);
  EXPECT_NE("/api" + Json::parse(post("owner", "link").body)["link"].get<std::string>(), link);
  EXPECT_EQ(json({"user", "name", "new", "Off by One"})["display_name"], "Off by One");
  EXPECT_EQ(post("owner", "link", {{"open", 0}}).status, 400);
  judge({"user", "revoke", "new"});
  EXPECT_EQ(digest(json({"standings", "cup"}), {"user"}), "kim");
}

TEST_F(Contest, WhoeverJoinsOneDivisionIsRankedOnlyThere) {
  schedule(90);
  workspace.write("contests/junior.yaml",
                  fmt::format("problems: [sum]\nstarts: {}\nduration: 2h", time_at(0)));
  serve();
  post_json("kim", "/api" + json({"contest", "link", "cup"})["link"].get<std::string>(),
            Json::object());
  EXPECT_EQ(post("kim", "virtual").status, 400);
  send("kim", kAdds);
  EXPECT_EQ(digest(get("lee", "/api/contests/cup/standings"), {"user", "solved"}), "kim 0");
  EXPECT_EQ(get("lee", "/api/contests/junior/standings").size(), 0U);
  EXPECT_EQ(get("lee", "/api/contests/junior/judgements").size(), 0U);
}

TEST_F(Contest, ItsStartDoesNotDependOnTheServersTimeZone) {
  judge({"contest", "new", "cup", "sum", "--starts", "2999-05-02 13:00", "--duration", "1h"});
  environment["TZ"] = "UTC";
  EXPECT_EQ(json({"contest", "show", "cup"})["starts"], "2999-05-02T04:00:00Z");
  expect_refusal(
      {"contest", "new", "b", "sum", "--starts", "now", "--duration", "1h", "--freeze", "2h"},
      "error: --freeze: this is longer");
  expect_refusal({"remove", "sum"}, "is a problem of the contest cup");
  workspace.write("contests/b.yaml.txt", "");
  EXPECT_THAT(judge({"contest", "list"}).err, HasSubstr("b.yaml.txt is ignored"));
  fs::copy(workspace / "contests/cup.yaml", workspace / "contests/cup.YML");
  expect_refusal({"contest", "list"}, "has the same id");
}

TEST_F(Contest, AQuestionAndItsAnswerArePrivateUnlessStaffPublishThem) {
  schedule(10);
  serve();
  const auto seen_by = [&](const std::string& who) {
    return digest(get(who, "/api/contests/cup/status")["clarifications"], {"kind", "user", "text"});
  };
  EXPECT_EQ(
      Json::parse(post("kim", "messages", {{"text", "Why?"}, {"problem", "a"}}).body)["problem"],
      "sum");
  EXPECT_EQ(post("lee", "messages", {{"text", "Because."}, {"reply_to", 1}}).status, 403);
  EXPECT_EQ(post("lee", "messages", {{"text", std::string(4001, 'a')}}).status, 400);
  judge({"contest", "announce", "cup", "Read it.", "--reply-to", "1"});
  EXPECT_EQ(seen_by("kim"), "question kim Why?, answer kim Read it.");
  EXPECT_EQ(seen_by("lee"), "");
  post("owner", "messages", {{"text", "So."}, {"reply_to", 1}, {"public", true}});
  judge({"contest", "announce", "cup", "Pizza."});
  EXPECT_EQ(seen_by("lee"), "answer null So., announcement null Pizza.");
  for (int question = 0; question <= 20; ++question)
    EXPECT_EQ(post("lee", "messages", {{"text", "?"}}).status, question < 20 ? 200 : 429);
}

TEST_F(Contest, AVirtualParticipantHasTheirOwnClock) {
  schedule(500);
  submit_at(0, "park", kPrintsThree);
  submit_at(30, "park", kAdds);
  serve();
  EXPECT_EQ(Json::parse(post("kim", "virtual").body)["phase"], "running");
  EXPECT_EQ(post("kim", "virtual").status, 400);
  EXPECT_EQ(send("kim", kAdds)["tests"], Json::array());
  EXPECT_EQ(digest(get("kim", "/api/contests/cup/standings"), {"user", "virtual", "solved"}),
            "kim true 1, park false 0");
  EXPECT_EQ(digest(get("lee", "/api/contests/cup/standings"), {"user", "solved"}), "park 1");
  EXPECT_EQ(call("lee", "GET", "/api/contests/cup/standings?virtual=kim").status, 403);
  EXPECT_EQ(get("lee", "/api/contests/cup/status")["phase"], "ended");
}

TEST_F(Contest, AKilledServerLosesNoSubmissionAndNoMinute) {
  schedule(30);
  serve({"--jobs", "1"});
  const std::string slow = "import time\ntime.sleep(0.3)\n";
  const Json first = Json::parse(post_source("kim", slow + kPrintsThree).body);
  const Json second = Json::parse(post_source("kim", slow + kAdds).body);
  post("kim", "messages", {{"text", "Hello?"}});
  if (server) kill(server->pid(), SIGKILL);
  server.reset();

  serve();
  EXPECT_EQ(judged("kim", first["id"])["verdict"], "WA");
  EXPECT_EQ(judged("kim", second["id"])["submitted_at"], second["submitted_at"]);
  const auto minute = std::chrono::floor<minutes>(
      judge::parse_timestamp(second["submitted_at"].get<std::string>(), began) - start);
  EXPECT_EQ(standings(), fmt::format("1 kim 1 {}", minute.count() + 20));
  const Json status = get("kim", "/api/contests/cup/status");
  EXPECT_EQ(status["ends"], time_at(100));
  EXPECT_EQ(status["clarifications"].size(), 1U);
}

}  // namespace
}  // namespace end_to_end
