#include "judge/authoring/time_margin.h"

#include <algorithm>
#include <array>

namespace judge {
namespace {

using namespace std::chrono_literals;

constexpr std::array<Duration, 20> kRoundLimits = {100ms, 200ms, 300ms, 500ms, 1s,   1500ms, 2s,
                                                   3s,    4s,    5s,    6s,    8s,   10s,    15s,
                                                   20s,   30s,   60s,   120s,  200s, 300s};

/// The stated limit under which a language gets `limit`.
Duration stated_for(std::chrono::duration<double> limit, const Allowance& allowance) {
  return std::chrono::round<Duration>((limit - allowance.time) / allowance.factor);
}

}  // namespace

void TimeMargin::add_accepted(Duration time, const Allowance& allowance) {
  least_ = std::max(least_.value_or(Duration()), stated_for(time * rule_.over_fast, allowance));
}

void TimeMargin::add_slow(Duration time, const Allowance& allowance) {
  most_ = std::min(most_, stated_for(time / rule_.under_slow, allowance));
}

std::optional<Duration> TimeMargin::suggestion() const {
  if (!least_) return std::nullopt;
  // Below a second, start-up times begin to matter.
  const Duration ideal = std::max<Duration>(1s, *least_ * 3 / 2);
  std::optional<Duration> best;
  for (const Duration limit : kRoundLimits) {
    if (limit >= *least_ && limit <= most_ && (!best || *best < ideal)) best = limit;
  }
  return best;
}

}  // namespace judge
