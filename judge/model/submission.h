#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>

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
};

/// A change to whose a submission is, or to whether it counts.
struct Amendment {
  enum class Kind : std::uint8_t { Reassigned, Voided, Restored };

  Kind kind = Kind::Voided;
  /// The submission's user before and after.
  std::string from;
  std::string to;
  std::string author;
  std::string reason;
  Timestamp made_at;
};

constexpr std::string_view name_of(Amendment::Kind kind) {
  constexpr std::array kNames = {"reassigned", "voided", "restored"};
  return kNames.at(static_cast<std::size_t>(kind));
}

}  // namespace judge
