#pragma once

#include <chrono>

#include "judge/support/timestamp.h"
#include "tests/end_to_end/serve_fixture.h"

namespace end_to_end {

using std::chrono::minutes;

/// The contest "cup" on the problem `sum`. It lasts 100 minutes, and the last 20 are frozen.
class Contest : public Served {
 protected:
  /// Writes its file, so that it started that many minutes before the test did.
  void schedule(int minutes_ago, const std::string& more = "") {
    start = began - minutes(minutes_ago);
    workspace.write("contests/cup.yaml",
                    fmt::format("problems: [sum]\nstarts: {}\nduration: 1h40m\nfreeze: 20m\n{}",
                                judge::to_utc_text(start), more));
  }

  std::string time_at(int minute) const { return judge::to_utc_text(start + minutes(minute)); }

  Json submit_at(int minute, const std::string& who, std::string_view source) const {
    return submit("a.py", source, {"--user", who, "--submitted-at", time_at(minute)});
  }

  std::string standings(Words more = {}) const {
    more.insert(more.begin(), {"standings", "cup"});
    return digest(json(more), {"rank", "user", "solved", "penalty_minutes"});
  }

  Reply post(const std::string& who, const std::string& what,
             const Json& body = Json::object()) const {
    return call(who, "POST", "/api/contests/cup/" + what, body.dump());
  }

  const judge::Timestamp began = judge::now();
  judge::Timestamp start;
};

}  // namespace end_to_end
