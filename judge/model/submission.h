#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <utility>

#include "judge/model/quantity.h"

namespace judge {

/// One user's source for one problem. The source itself is kept apart, as it may be large.
struct Submission {
  /// 0 until it is stored.
  std::int64_t id = 0;
  std::string problem;
  std::string user;
  std::string language;
  std::string file_name;
  Timestamp submitted_at;
  /// Empty unless the user named one.
  std::string encoding;
  /// It no longer counts.
  bool is_void = false;

  bool operator==(const Submission&) const = default;
};

/// A change to whose a submission is, when it came, or whether it counts.
struct Amendment {
  enum class Kind : std::uint8_t { Reassigned, Voided, Restored, Redated };

  Kind kind = Kind::Voided;
  /// The submission's user before and after.
  std::string from;
  std::string to;
  std::string author;
  std::string reason;
  Timestamp made_at;
  /// For Redated, the submission's time before and after.
  Timestamp from_time;
  Timestamp to_time;

  /// What has changed, before and after: the times for Redated, and otherwise the users.
  std::pair<std::string, std::string> change(std::string (*spell)(Timestamp)) const {
    return kind == Kind::Redated ? std::pair(spell(from_time), spell(to_time))
                                 : std::pair(from, to);
  }
};

constexpr std::string_view name_of(Amendment::Kind kind) {
  constexpr std::array kNames = {"reassigned", "voided", "restored", "redated"};
  return kNames.at(static_cast<std::size_t>(kind));
}

}  // namespace judge
