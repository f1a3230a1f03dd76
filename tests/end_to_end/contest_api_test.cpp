// The ICPC Contest API and its event feed.

#include <sys/socket.h>

#include "base/strings.h"
#include "tests/end_to_end/contest_fixture.h"

namespace end_to_end {
namespace {

class ContestApi : public Contest {
 protected:
  void SetUp() override {
    schedule(90);
    submit_at(5, "김민수", kPrintsThree);
    submit_at(10, "kim", kAdds);
    submit_at(85, "김민수", kAdds);
    serve();
  }

  Json api(const std::string& who, const std::string& path) const {
    return get(who, "/api/contests/cup/" + path);
  }
};

TEST_F(ContestApi, ItsObjectsHaveTheListedPropertiesAndReferToEarlierOnes) {
  post("lee", "messages", {{"text", "Why?"}, {"problem", "A"}});
  post("owner", "messages", {{"text", "So."}, {"reply_to", 1}, {"public", true}});
  std::map<std::string, std::set<std::string>> listed;
  for (const Json access = api("kim", "access"); const Json& it : access["endpoints"])
    it["properties"].get_to(listed[it["type"]]);
  const std::map<std::string, std::string> types = {{"team_id", "teams"},
                                                    {"from_team_id", "teams"},
                                                    {"problem_id", "problems"},
                                                    {"language_id", "languages"},
                                                    {"submission_id", "submissions"},
                                                    {"judgement_type_id", "judgement-types"},
                                                    {"reply_to_id", "clarifications"}};
  for (const char* who : {"kim", "owner"}) {
    std::set<std::pair<std::string, Json>> known;
    for (const std::string& line :
         base::split(call(who, "GET", "/api/contests/cup/event-feed?stream=false").body, "\n")) {
      const Json event = Json::parse(line);
      std::set<std::string> properties;
      for (const auto& [key, value] : event["data"].items()) {
        properties.insert(key);
        EXPECT_TRUE(!types.contains(key) || value.is_null() ||
                    known.contains({types.at(key), value}))
            << line;
      }
      EXPECT_EQ(properties, listed[event["type"]]);
      known.emplace(event["type"], event["id"]);
    }
    EXPECT_TRUE(known.contains({"clarifications", "2"}));
  }
}

TEST_F(ContestApi, ItKeepsTheFreezeAndTakesBasicAuthenticationOnlyForReading) {
  EXPECT_EQ(digest(api("lee", "submissions"), {"contest_time"}), "0:05:00, 0:10:00, 1:25:00");
  EXPECT_EQ(digest(api("lee", "judgements"), {"judgement_type_id"}), "WA, AC");
  EXPECT_EQ(digest(api("owner", "judgements?submission_id=3"), {"judgement_type_id"}), "AC");
  EXPECT_EQ(
      api("lee", "scoreboard")["rows"][1]["problems"][0],
      Json({{"problem_id", "sum"}, {"num_judged", 1}, {"num_pending", 1}, {"solved", false}}));
  EXPECT_THAT(api("lee", "submissions/1")["team_id"].get<std::string>(),
              testing::MatchesRegex("[0-9a-f]{32}"));
  EXPECT_EQ(Json::parse(call("lee", "GET", "/api/contests/cup/judgements/3").body)["code"], 404);
  EXPECT_THAT(call("kim", "GET",
                   "/api/" + api("kim", "submissions/2")["files"][0]["href"].get<std::string>())
                  .body,
              testing::StartsWith("PK"));

  const std::string encoded =
      support::run({.command = {"base64", "-w0"}, .input = "any:" + tokens["lee"]}).out;
  EXPECT_EQ(support::request(port, "GET", "/api/", {{"Authorization", "Basic " + encoded}}).status,
            200);
  EXPECT_EQ(support::request(port, "POST", "/api/contests/cup/virtual",
                             {{"Authorization", "Basic " + encoded}})
                .status,
            401);
}

TEST_F(ContestApi, TheFeedFollowsChangesUntilItsTokenIsRevoked) {
  const base::Fd socket = support::connect_to(port);
  socket.write(
      fmt::format("GET /api/contests/cup/event-feed HTTP/1.0\r\nHost: localhost\r\nAuthorization: "
                  "Bearer {}\r\n\r\n",
                  tokens["lee"]));
  std::string feed;
  bool is_closed = false;
  const auto receives = [&](const std::string& text) {
    return support::eventually([&] {
      std::array<char, 65'536> piece{};
      const ssize_t size = recv(socket.number(), piece.data(), piece.size(), MSG_DONTWAIT);
      if (size > 0) feed.append(piece.data(), static_cast<std::size_t>(size));
      is_closed = size == 0;
      return text.empty() ? is_closed : feed.find(text) != std::string::npos;
    });
  };
  ASSERT_TRUE(receives(R"({"type":"state")"));
  feed.clear();
  judge({"void", "1", "--reason", "a mistake"});
  ASSERT_TRUE(receives(R"({"type":"submissions","id":"1","data":null})"));
  EXPECT_THAT(feed, testing::StartsWith(R"({"type":"judgements","id":"1","data":null})"));
  judge({"user", "revoke", "lee"});
  EXPECT_TRUE(receives(""));
}

}  // namespace
}  // namespace end_to_end
