#pragma once

#include <csignal>

#include "base/strings.h"
#include "judge/web/routes.h"
#include "tests/end_to_end/class_fixture.h"
#include "tests/support/http.h"

namespace end_to_end {

using support::Reply;

/// `judge serve` on a port of its own, with tokens for kim and lee.
class Served : public Class {
 protected:
  void serve(Words flags = {}) {
    for (const char* name : {"kim", "lee"}) {
      if (!tokens.contains(name)) tokens[name] = json({"user", "add", name})["token"];
    }
    flags.insert(flags.begin(), {"serve", "--port", "0", "--json"});
    const support::Process& process = server.emplace(invocation(flags));
    ASSERT_TRUE(support::eventually([&] {
      return process.out().ends_with('\n') || process.err().find("error") != std::string::npos;
    }));
    ASSERT_NE(process.out(), "") << process.err();
    const Json announcement = Json::parse(process.out());
    port = announcement["port"];
    tokens["owner"] = announcement["token"];
  }

  /// `who` is kim, lee, owner or nobody. A body for a page is a form's.
  Reply call(const std::string& who, const std::string& method, const std::string& path,
             const std::string& body = "") const {
    std::map<std::string, std::string> headers = {
        {"Content-Type",
         path.starts_with("/api/") ? "application/json" : "application/x-www-form-urlencoded"}};
    if (tokens.contains(who)) headers["Authorization"] = "Bearer " + tokens.at(who);
    return support::request(port, method, path, headers, body);
  }

  Json get(const std::string& who, const std::string& path) const {
    const Reply reply = call(who, "GET", path);
    EXPECT_EQ(reply.status, 200) << reply;
    return Json::parse(reply.body);
  }

  Reply post_source(const std::string& who, const std::string& source,
                    const std::string& file_name = "a.py") const {
    return call(who, "POST", "/api/submissions",
                Json{{"problem", "sum"}, {"file_name", file_name}, {"source", source}}.dump());
  }

  Json post_json(const std::string& who, const std::string& path, const Json& body,
                 int status = 200) const {
    const Reply reply = call(who, "POST", path, body.dump());
    EXPECT_EQ(reply.status, status) << reply;
    return Json::parse(reply.body);
  }

  /// Asks until the member `key` is `value`, and returns that answer.
  Json await(const std::string& who, const std::string& path, const char* key,
             const Json& value) const {
    Json answer;
    EXPECT_TRUE(support::eventually([&] { return (answer = get(who, path))[key] == value; }))
        << answer;
    return answer;
  }

  /// As `who` sees it, once it has a verdict.
  Json judged(const std::string& who, int id) const {
    Json submission;
    EXPECT_TRUE(support::eventually([&] {
      return !(submission = get(who, fmt::format("/api/submissions/{}", id)))["verdict"].is_null();
    }));
    return submission;
  }

  Json send(const std::string& who, const std::string& source,
            const std::string& file_name = "a.py") const {
    const Reply reply = post_source(who, source, file_name);
    EXPECT_EQ(reply.status, 202) << reply;
    return judged(who, Json::parse(reply.body).value("id", 0));
  }

  /// Calls every route with each of the names and the queries. Returns the answers, without the
  /// name "hushed" where they merely repeat it.
  std::string walk(const std::string& who, const Words& names, const Words& queries) const {
    std::string seen;
    for (const judge::web::Route& route : judge::web::routes()) {
      for (const std::string& name : names) {
        for (const std::string& query : queries) {
          if (route.path.ends_with("event-feed") && query.find("stream=false") == std::string::npos)
            continue;
          if (route.path.ends_with("virtual")) continue;  // It would start the user's own clock.
          const std::string path =
              base::replace_all(base::replace_all(route.path, "**", "a.png"), "*", name);
          const Reply reply = call(who, std::string(route.method), path + query);
          const bool is_echo = reply.status >= 400 || query.find("hushed") != std::string::npos;
          seen += is_echo && (path + query).find("hushed") != std::string::npos
                      ? base::replace_all(reply.body, "hushed", "")
                      : reply.body;
        }
      }
    }
    return seen;
  }

  std::optional<support::Process> server;
  int port = 0;
  std::map<std::string, std::string> tokens;
};

}  // namespace end_to_end
