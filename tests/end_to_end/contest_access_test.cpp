// What contestants see before, during and after a contest, on every route.

#include "tests/end_to_end/contest_fixture.h"

namespace end_to_end {
namespace {

using testing::AnyOf;

class ContestAccess : public Contest {
 protected:
  /// Everything that the routes tell that user, as JSON and as pages.
  std::string seen_by(const std::string& who) const {
    std::string seen =
        walk(who, {"cup", "sum", "1"}, {"", "?problem=sum", "?frozen=false&stream=false&late=1"});
    for (const char* type : {"problems", "submissions", "judgements", "scoreboard",
                             "clarifications", "submissions/1/files"})
      seen += call(who, "GET", fmt::format("/api/contests/cup/{}", type)).body;
    return seen;
  }
};

TEST_F(ContestAccess, NoRouteShowsAProblemBeforeTheStart) {
  define_sum("title: HUSHED\npractice: true");
  workspace.write("assignments/cup.yaml", "problems: [sum]");
  schedule(-10);
  submit_at(1, "lee", kAdds);
  judge({"contest", "announce", "cup", "HUSHED", "--problem", "A"});
  serve();
  EXPECT_THAT(seen_by("lee"), Not(HasSubstr("HUSHED")));
  EXPECT_THAT(walk("lee", {"cup", "1"}, {""}),
              Not(AnyOf(HasSubstr("\"sum\""), HasSubstr(">sum<"), HasSubstr("/sum"))));
  EXPECT_EQ(post_source("lee", kAdds).status, 400);
  EXPECT_EQ(post("lee", "virtual").status, 400);
  EXPECT_THAT(seen_by("owner"), HasSubstr("HUSHED"));
  schedule(0);
  EXPECT_THAT(seen_by("lee"), HasSubstr("HUSHED"));
}

TEST_F(ContestAccess, AMistakeInANewContestDoesNotPublishItsProblems) {
  serve();
  schedule(-10, "frieze: 1h");
  EXPECT_EQ(call("lee", "GET", "/problems/sum").status, 404);
}

TEST_F(ContestAccess, AContestantGetsOnlyTheFeedbackThatItAllows) {
  workspace.write("problems/sum/problem.yaml",
                  "practice: true\ngroups: [{name: a, sample: true, points: 20, cases: [{input: 2 "
                  "1, answer: 3}]}, "
                  "{name: SECRET, points: 17.25, cases: [{input: 1 2, answer: 3}]}, {name: c, "
                  "points: 62.75, cases: [{input: 731 2, answer: 733}]}]");
  schedule(10);
  serve();
  const Json result = send("kim", "print(3)  # KIMS");
  EXPECT_EQ(digest(Json::array({result}), {"verdict", "score", "time_ms", "tests", "groups"}),
            "WA 0 0 [] []");
  const auto details = AnyOf(HasSubstr("SECRET/"), HasSubstr("37.25"));
  EXPECT_THAT(seen_by("kim"), Not(AnyOf(details, HasSubstr("731 2"))));
  EXPECT_THAT(seen_by("lee"), Not(AnyOf(details, HasSubstr("KIMS"))));
  EXPECT_THAT(send("lee", kPrintsHundred)["message"].get<std::string>(), HasSubstr("expected 3"));

  schedule(10, "feedback: tests");
  EXPECT_THAT(seen_by("kim"), testing::AllOf(details, Not(HasSubstr("731 2"))));
  workspace.write("contests/cup.yaml",
                  fmt::format("problems: [sum]\nstarts: {}\nduration: 1m", time_at(0)));
  EXPECT_THAT(seen_by("lee"), testing::AllOf(HasSubstr("731 2"), HasSubstr("KIMS")));
}

TEST_F(ContestAccess, NoRouteShowsAFrozenResultUntilItIsRevealed) {
  define_sum("practice: true");
  schedule(90);
  submit_at(85, "kim", "raise SystemExit(1)");
  submit_at(86, "kim", kAdds);
  serve();
  const auto results =
      AnyOf(HasSubstr("type_id\":\"RTE"), HasSubstr("verdict\":\"RTE"), HasSubstr(">RTE</abbr>"),
            HasSubstr("\"score\":100"), HasSubstr("\"num_solved\":1"));
  EXPECT_THAT(seen_by("lee"), Not(results));
  EXPECT_THAT(seen_by("kim"), results);
  EXPECT_EQ(get("lee", "/api/contests/cup/standings")[0]["problems"]["sum"]["pending"], 2);
  EXPECT_THAT(call("owner", "GET", "/contests/cup/standings").body, HasSubstr(" ?2"));
  EXPECT_EQ(post("owner", "reveal").status, 400);

  workspace.write(
      "contests/cup.yaml",
      fmt::format("problems: [sum]\nstarts: {}\nduration: 88m\nfreeze: 8m", time_at(0)));
  EXPECT_THAT(seen_by("lee"), Not(results));
  EXPECT_EQ(post("lee", "reveal").status, 403);
  EXPECT_EQ(post("owner", "reveal").status, 200);
  EXPECT_EQ(digest(get("lee", "/api/scores"), {"user", "total"}), "kim 100");
  EXPECT_EQ(get("lee", "/api/contests/cup/status")["frozen"], false);
}

}  // namespace
}  // namespace end_to_end
