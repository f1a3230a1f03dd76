#include "judge/support/quantity.h"

#include <gmock/gmock.h>

#include "judge/support/timestamp.h"
#include "tests/judge/errors.h"

namespace judge {
namespace {

using namespace std::chrono_literals;
using testing::HasSubstr;

TEST(Quantity, TimesAndSizesAreReadAsPeopleWriteThem) {
  for (const char* text : {"2", "2s", "2 sec", "2.0 Seconds", "2000ms", "2초"})
    EXPECT_EQ(parse_duration(text), 2s) << text;
  for (const char* text : {"512MiB", "512 MB", "512m", "0.5G", "524288 KiB"})
    EXPECT_EQ(parse_size(text), base::mib(512)) << text;
}

TEST(Quantity, WhatIsUnclearIsRefusedWithAnExample) {
  for (const char* text : {"", "fast", "-1s", "1,5s", "2m", "1.2.3", "nan"}) {
    EXPECT_THAT(complaint_of([&] { parse_duration(text); }), HasSubstr("like 2s")) << text;
  }
  EXPECT_THAT(complaint_of([] { parse_size("256"); }), HasSubstr("as in 256MiB"));
}

TEST(Quantity, IsShownInItsNaturalUnit) {
  EXPECT_EQ(to_text(1440us), "1.4 ms");
  EXPECT_EQ(to_text(200ms), "200 ms");
  EXPECT_EQ(to_text(10s), "10 s");
  EXPECT_EQ(to_text(2015ms), "2.015 s");
  EXPECT_EQ(to_text(Bytes(100)), "100 B");
  EXPECT_EQ(to_text(base::kib(1536)), "1.5 MiB");
}

TEST(Timestamp, IsReadInTheUsersZoneUnlessItNamesOne) {
  setenv("TZ", "KST-9", 1);
  tzset();
  const Timestamp noon = parse_timestamp("2026-03-02T03:00:00Z", {});
  EXPECT_EQ(to_local_text(noon), "2026-03-02 12:00:00");
  for (const auto& [text, utc] :
       std::map<std::string, std::string>{{"2026-03-02", "2026-03-01T15:00:00Z"},
                                          {"2026.3.2", "2026-03-01T15:00:00Z"},
                                          {"2026/3/2 14:30", "2026-03-02T05:30:00Z"},
                                          {"2026년 3월 2일 14시 30분", "2026-03-02T05:30:00Z"},
                                          {"2026.3.2. 14시", "2026-03-02T05:00:00Z"},
                                          {"2026-03-02 24:00", "2026-03-02T14:59:59Z"},
                                          {"2026-03-02T14:30:05+01:00", "2026-03-02T13:30:05Z"},
                                          {"yesterday", "2026-02-28T15:00:00Z"},
                                          {"2h", "2026-03-02T01:00:00Z"},
                                          {"3 days ago", "2026-02-27T03:00:00Z"}}) {
    EXPECT_EQ(to_utc_text(parse_timestamp(text, noon)), utc) << text;
  }
  for (const char* text : {"01/02/03", "2026-02-30", "2026-03-02 noon", "2", ""}) {
    EXPECT_THAT(complaint_of([&] { parse_timestamp(text, noon); }), HasSubstr("is not a time"))
        << text;
  }
}

TEST(Timestamp, ADeadlineOfTwentyFourIsThatOfTheDay) {
  for (const char* text : {"2026-03-02 24:00", "2026-03-02T24:00:00", "2026년 3월 2일 24시"})
    EXPECT_EQ(parse_deadline(text, {}), parse_deadline("2026-03-02", {})) << text;
}

TEST(Timestamp, StaysWithinTheYearsThatSortAsText) {
  EXPECT_EQ(to_utc_text(parse_deadline("9999-12-31T23:00-05:00", {})), "9999-12-31T23:59:59Z");
  EXPECT_EQ(to_utc_text(parse_timestamp("999999 weeks", {})), "1900-01-01T00:00:00Z");
}

TEST(Spans, SeveralUnitsAddUpIfTheyGetSmaller) {
  for (const char* text : {"2h30m", "2h 30m", "2 hours 30 min", "150m"})
    EXPECT_EQ(parse_span(text), std::chrono::minutes(150)) << text;
  EXPECT_EQ(to_clock_text(parse_span("1d 2h30m").value_or(std::chrono::seconds())), "26:30:00");
  for (const char* text : {"30m2h", "2h30", "1.5h", "h", ""})
    EXPECT_FALSE(parse_span(text)) << text;
}

}  // namespace
}  // namespace judge
