#pragma once

#include <optional>

#include "judge/program/language.h"

namespace judge {

/// The stated time limits that leave room on both sides, so that another host gives the same
/// verdicts.
class TimeMargin {
 public:
  /// An accepted program must stay within this share of its limit, and a slow one must pass this
  /// multiple of it.
  static constexpr double kFastEnough = 0.5;
  static constexpr double kSlowEnough = 1.5;

  void add_accepted(Duration time, const Allowance& allowance);
  /// A program that was stopped needs at least `time`.
  void add_slow(Duration time, const Allowance& allowance);

  /// A round limit in that range, with room to spare. Empty if there is none, or nothing was
  /// accepted.
  std::optional<Duration> suggestion() const;

 private:
  std::optional<Duration> least_;
  Duration most_ = Duration::max();
};

}  // namespace judge
