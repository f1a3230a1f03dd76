#include "judge/model/contest.h"

#include <algorithm>

namespace judge {

std::optional<std::size_t> Contest::find(std::string_view problem) const {
  const auto found = std::ranges::find(problems, problem);
  if (found == problems.end()) return std::nullopt;
  return static_cast<std::size_t>(found - problems.begin());
}

bool Contest::overlaps(const Contest& other) const {
  const auto is_shared = [&](const std::string& it) { return other.find(it).has_value(); };
  return id != other.id && starts < other.ends() && other.starts < ends() &&
         std::ranges::any_of(problems, is_shared);
}

std::string letter_of(std::size_t place) {
  return (place < 26 ? "" : letter_of(place / 26 - 1)) + static_cast<char>('A' + place % 26);
}

ContestState::ContestState(const Contest& contest, const std::vector<ContestEvent>& events,
                           Timestamp until) {
  using enum ContestEvent::Kind;
  for (const auto& [kind, user, detail, time] : events) {
    if (time > until) continue;
    const bool has_ended = time >= contest.ends();
    if (kind == Joined && !has_ended) joined.insert(user);
    if (kind == StartedVirtually && time >= contest.starts) virtual_starts.emplace(user, time);
    if (kind == Revealed && has_ended) revealed.emplace_back(user, detail);
    if (kind == Thawed && has_ended && !thawed_at) thawed_at = time;
    if (kind == ChangedLink) link_secret = detail;
  }
}

ContestClock::ContestClock(const Contest& contest, const ContestState& state,
                           const std::string& user, Timestamp time)
    : now(time), starts(contest.starts) {
  const auto own = state.virtual_starts.find(user);
  is_virtual = own != state.virtual_starts.end() && own->second <= now &&
               now < own->second + contest.duration;
  if (is_virtual) starts = own->second;
  ends = starts + contest.duration;
  if (now >= starts) phase = now < ends ? Phase::Running : Phase::Ended;
  is_frozen = contest.has_freeze() && now >= ends - contest.freeze && !state.thawed_at;
}

}  // namespace judge
