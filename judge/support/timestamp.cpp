#include "judge/support/timestamp.h"

#include <fmt/chrono.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <ctime>
#include <tuple>

#include "base/environment.h"
#include "base/fd.h"
#include "base/strings.h"
#include "judge/support/error.h"

namespace judge {
namespace {

using std::chrono::seconds;

std::tm fields_of(Timestamp time, std::tm* (*convert)(const std::time_t*, std::tm*)) {
  const std::time_t count = time.time_since_epoch().count();
  std::tm fields{};
  convert(&count, &fields);
  return fields;
}

Timestamp from_local(std::tm fields) {
  fields.tm_isdst = -1;
  return Timestamp(seconds(std::mktime(&fields)));
}

/// The first and the last second of the day, minute or second that the user wrote.
struct Period {
  Timestamp first;
  Timestamp last;
};

Period day_of(Timestamp time, int days_before) {
  std::tm midnight = fields_of(time, localtime_r);
  midnight.tm_hour = midnight.tm_min = midnight.tm_sec = 0;
  midnight.tm_mday -= days_before;
  const Timestamp first = from_local(midnight);
  ++midnight.tm_mday;
  return {first, from_local(midnight) - 1s};
}

std::optional<Period> parse_date(const std::string& text) {
  std::tm fields{};
  const char* rest = nullptr;
  const auto read_one_of = [&](const char* from, std::initializer_list<const char*> forms) {
    return std::ranges::any_of(forms, [&](const char* form) {
      std::tm attempt = fields;
      const char* end = strptime(from, form, &attempt);
      if (end) std::tie(fields, rest) = std::pair(attempt, end);
      return end != nullptr;
    });
  };
  if (!read_one_of(text.c_str(),
                   {"%Y-%m-%d", "%Y.%m.%d.", "%Y.%m.%d", "%Y/%m/%d", "%Y년 %m월 %d일"}))
    return {};
  seconds length = 24h;
  if (read_one_of(rest, {"T%H:%M:%S", " %H:%M:%S"})) {
    length = 1s;
  } else if (read_one_of(rest, {"T%H:%M", " %H:%M", " %H시 %M분", " %H시"})) {
    length = 1min;
  } else if (read_one_of(rest, {"T24:00:00", " 24:00:00", "T24:00", " 24:00", " 24시"})) {
    // 24:00 means the last second of this day, so that 00:00 of the next day is already late.
    std::tie(fields.tm_hour, fields.tm_min, fields.tm_sec) = std::tuple(23, 59, 59);
    length = 1s;
  }
  const bool has_zone = read_one_of(rest, {"%z"});

  const std::chrono::year_month_day day(
      std::chrono::year(fields.tm_year + 1900),
      std::chrono::month(static_cast<unsigned>(fields.tm_mon + 1)),
      std::chrono::day(static_cast<unsigned>(fields.tm_mday)));
  // A two-digit year is rejected, because it could be a day or a month.
  if (*rest != '\0' || !day.ok() || day.year() < 1900y) return std::nullopt;
  if (!has_zone && length == 24h) return day_of(from_local(fields), 0);
  const seconds offset(fields.tm_gmtoff);
  const Timestamp first =
      has_zone ? Timestamp(seconds(timegm(&fields))) - offset : from_local(fields);
  return Period{first, first + length - 1s};
}

/// Clamps to the years 1900 to 9999. Other times would not sort as text, or parse again.
Timestamp within_calendar(Timestamp time) {
  using std::chrono::sys_days;
  return std::clamp<Timestamp>(time, sys_days(1900y / 1 / 1), sys_days(9999y / 12 / 31) + 24h - 1s);
}

Period parse_period(std::string_view text, Timestamp reference) {
  const std::string word = base::lower_ascii(base::trim(text));
  if (word == "now") return {reference, reference};
  if (word == "today" || word == "오늘") return day_of(reference, 0);
  if (word == "yesterday" || word == "어제") return day_of(reference, 1);
  if (const auto span = parse_span(word)) return {reference - *span, reference - *span};
  if (const auto date = parse_date(std::string(base::trim(text)))) return *date;
  throw InputError(
      R"("{}" is not a time; write it like 2026-03-02, "2026-03-02 14:30", yesterday or 2h)", text);
}

}  // namespace

Timestamp now() {
  return std::chrono::floor<seconds>(std::chrono::system_clock::now());
}

std::string to_utc_text(Timestamp time) {
  return fmt::format("{:%Y-%m-%dT%H:%M:%SZ}", fields_of(time, gmtime_r));
}

std::string to_local_text(Timestamp time) {
  return fmt::format("{:%Y-%m-%d %H:%M:%S}", fields_of(time, localtime_r));
}

Timestamp parse_timestamp(std::string_view text, Timestamp reference) {
  return within_calendar(parse_period(text, reference).first);
}

Timestamp parse_deadline(std::string_view text, Timestamp reference) {
  return within_calendar(parse_period(text, reference).last);
}

std::optional<std::string> future_time_warning(Timestamp submitted_at, Timestamp reference) {
  if (submitted_at <= reference + 24h) return std::nullopt;
  return fmt::format(
      "{} is in the future, so no later submission counts as the last; `judge redate` corrects it",
      to_local_text(submitted_at));
}

std::optional<seconds> parse_span(std::string_view text) {
  constexpr std::array<std::pair<std::string_view, seconds>, 5> kUnits = {
      {{"s sec second seconds", 1s},
       {"m min minute minutes", 1min},
       {"h hour hours", 1h},
       {"d day days", 24h},
       {"w week weeks", 168h}}};
  if (text.ends_with(" ago")) text.remove_suffix(4);
  const std::string_view digits = base::leading_digits(text);
  const auto count = base::parse_number<std::uint32_t>(digits);
  const std::string_view rest =
      text.substr(std::min(text.find_first_of("0123456789", digits.size()), text.size()));
  const std::string_view spelling =
      base::trim(text.substr(digits.size(), text.size() - digits.size() - rest.size()));
  for (const auto& [spellings, unit] : kUnits) {
    if (!count || !base::is_among(spelling, spellings)) continue;
    if (rest.empty()) return *count * unit;

    const auto more = text.size() < 100 ? parse_span(rest) : std::nullopt;
    if (more && *more < unit) return *count * unit + *more;
  }
  return std::nullopt;
}

std::string to_clock_text(seconds span) {
  const std::chrono::hh_mm_ss parts(span);
  return fmt::format("{}{}:{:02}:{:02}", parts.is_negative() ? "-" : "", parts.hours().count(),
                     parts.minutes().count(), parts.seconds().count());
}

void use_time_zone(const std::string& name) {
  // The first call defines TZ. Later ones only replace its value, which other threads can bear.
  static const std::string kOfHost = base::environment("TZ").value_or(":/etc/localtime");
  setenv("TZ", (name.empty() ? kOfHost : name).c_str(), 1);
  tzset();
}

std::string require_time_zone(const std::string& name) {
  const fs::path path = "/usr/share/zoneinfo/" + name;
  std::error_code absent;
  if (fs::is_regular_file(path, absent) && name.find('.') == std::string::npos &&
      base::Fd::open(path).read(Bytes(4)) == "TZif")
    return name;
  throw InputError(
      R"(unknown time zone "{}"; write it like Asia/Seoul, as /usr/share/zoneinfo lists them)",
      name);
}

std::string time_zone_at(Timestamp time) {
  return fields_of(time, localtime_r).tm_zone;
}

}  // namespace judge
