#include <algorithm>
#include <mutex>

#include "base/stopped.h"
#include "judge/compile/source.h"
#include "judge/json/contest_api.h"
#include "judge/service/history.h"
#include "judge/support/text/names.h"
#include "judge/web/request_context.h"
#include "judge/web/routes.h"

namespace judge::web {

namespace {

using namespace std::chrono_literals;
using Clock = std::chrono::steady_clock;

Json endpoint_named(RequestContext& context, const std::string& type) {
  const ContestResults results = show_results(context.caller, context.named_contest());
  if (type == "access") return contest_api::access(results.summary.contest);
  if (type == "scoreboard" && !context.request.query.contains("group_id"))
    return contest_api::scoreboard(results);
  for (const auto& [name, contents] : contest_api::endpoints(results)) {
    if (name == type && name != "contest") return contents;
  }
  throw HttpError(Status::NotFound,
                  "this judge has no such endpoint; `access` lists those that it has");
}

/// Follows a contest for one client. The client's credential is checked again before each update.
struct Follower {
  /// Waits for the next notifications. Returns "" when the feed has ended.
  std::string operator()() {
    for (const Clock::time_point start = Clock::now(); Clock::now() - start < 20s;) {
      if (!is_over) base::wait_for_stop(service.settings.stop, pause);
      const auto user = is_over || service.settings.stop.stop_requested()
                            ? std::nullopt
                            : authenticate(service, credential);
      if (!user) return "";
      if (std::string lines = update(*user); !lines.empty()) return lines;
    }
    return "\n";  // This keeps the connection alive.
  }

  std::string update(const User& user) {
    const Clock::time_point start = Clock::now();
    Caller caller(service, user);
    const Json::Members endpoints = contest_api::endpoints(show_results(caller, contest));
    is_over = endpoints.back().second["end_of_updates"].kind() != Json::Kind::Null;
    std::string lines = feed.update(endpoints);
    pause = std::max<Clock::duration>(1s, 20 * (Clock::now() - start));  // At most 5% of a core.
    return lines;
  }

  Service& service;
  std::string contest;
  Credential credential;
  contest_api::EventFeed feed;
  Clock::duration pause{};
  bool is_over = false;
};

}  // namespace

Response icpc_information(RequestContext& context) {
  return context.json(contest_api::information());
}

Response icpc_contests(RequestContext& context) {
  return context.json(Json::array(list_contests(context.caller), [](const ContestSummary& it) {
    return contest_api::contest(it.contest);
  }));
}

Response icpc_contest(RequestContext& context) {
  return context.json(
      contest_api::contest(show_contest(context.caller, context.named_contest()).contest));
}

Response icpc_endpoint(RequestContext& context) {
  const Json contents = endpoint_named(context, context.arguments[1]);
  if (contents.kind() != Json::Kind::Array) return context.json(contents);
  std::vector<Json> items = contents.items();
  for (const auto& filter : context.request.query) {
    if (filter.first.ends_with("_id"))
      std::erase_if(items,
                    [&](const Json& it) { return it[filter.first].text() != filter.second; });
  }
  return context.json(items);
}

Response icpc_object(RequestContext& context) {
  for (const Json& item : endpoint_named(context, context.arguments[1]).items()) {
    if (item["id"].text() == context.arguments[2]) return context.json(item);
  }
  throw HttpError(Status::NotFound, "there is no such object; check its ID");
}

Response icpc_files(RequestContext& context) {
  show_contest(context.caller, context.named_contest());
  const SubmissionDetails it = show_submission(
      context.caller, {.id = base::parse_number<std::int64_t>(context.arguments[1]).value_or(0),
                       .checks_staleness = false});
  return {
      .type = "application/zip",
      .body = disk::pack(readable_files(it.submission.file_name, it.source, it.submission.encoding),
                         disk::ArchiveFormat::Zip)};
}

Response icpc_event_feed(RequestContext& context) {
  const Fields& query = context.request.query;
  if (query.contains("since_token"))
    throw InputError("this feed has no tokens; read it again from the beginning");
  Follower follower{context.server.service,
                    show_contest(context.caller, context.named_contest()).contest.id,
                    context.credential()};
  if (query("stream") == "false")
    return {.type = "application/x-ndjson", .body = follower.update(context.user())};
  return {.type = "application/x-ndjson",
          .headers = {{"X-Accel-Buffering", "no"}},
          .next_piece = std::move(follower)};
}

}  // namespace judge::web
