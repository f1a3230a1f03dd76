#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "judge/support/quantity.h"

namespace judge {

Timestamp now();

/// Formats a time like "2026-01-05T09:30:00Z". Sorting such strings sorts them by time.
std::string to_utc_text(Timestamp time);
/// Formats a time like "2026-01-05 18:30:00", in the user's time zone.
std::string to_local_text(Timestamp time);

/// Parses a year-first date with an optional time (local, unless it ends in Z or an offset),
/// "today", "yesterday", or a time before `reference` such as "2h". Throws InputError.
Timestamp parse_timestamp(std::string_view text, Timestamp reference);

/// Like `parse_timestamp`, but returns the last second of the day or minute that `text` names.
Timestamp parse_deadline(std::string_view text, Timestamp reference);

/// Returns a warning if `submitted_at` is over a day in the future, which no time zone explains.
std::optional<std::string> future_time_warning(Timestamp submitted_at, Timestamp reference);

/// Parses a length of time in units from seconds to weeks, such as "20m", "1d" or "2h 30m".
std::optional<std::chrono::seconds> parse_span(std::string_view text);

/// Formats a length of time like "4:05:00".
std::string to_clock_text(std::chrono::seconds span);

/// Sets the zone of all local times; "" is the host's. The first call must come before any other
/// thread starts.
void use_time_zone(const std::string& name);
/// Returns `name`. Throws InputError unless it is a zone such as "Asia/Seoul".
std::string require_time_zone(const std::string& name);
/// The abbreviation of the local zone, such as "KST".
std::string time_zone_at(Timestamp time);

}  // namespace judge
