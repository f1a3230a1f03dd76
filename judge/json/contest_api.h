#pragma once

#include <string>
#include <vector>

#include "judge/json/json.h"
#include "judge/service/contests/results.h"

namespace judge::contest_api {

// The objects of the ICPC Contest API, version 2023-06:
// https://ccs-specs.icpc.io/2023-06/contest_api

/// Returns the name itself if the API allows it as an ID, and otherwise a hash of it.
std::string id_of(const std::string& name);

Json information();
Json contest(const Contest& it);
Json scoreboard(const ContestResults& results);
Json access(const Contest& it);

/// The contents of every endpoint that the event feed covers, by its type. An object only refers
/// to those before it. "contest" and "state" are single objects, and the others are arrays.
Json::Members endpoints(const ContestResults& results);

/// Turns the successive contents of the endpoints into the lines of an event feed.
class EventFeed {
 public:
  /// Returns a notification for each object that has appeared, changed or gone since the last call.
  std::string update(const Json::Members& endpoints);

 private:
  struct Sent {
    std::string type;
    std::string id;
    std::string line;
  };
  std::vector<Sent> sent_;
};

}  // namespace judge::contest_api
