#include "judge/grading/assessment.h"

#include <gmock/gmock.h>

#include "judge/model/error.h"

namespace judge {
namespace {

using enum Worth::Say;

/// "AC 10", or "JE".
std::string result_of(const std::function<Assessment()>& read, const Worth& worth) {
  try {
    const Assessment assessment = read();
    return fmt::format("{} {}", id_of(assessment.verdict), score_for(assessment, worth));
  } catch (const JudgeError&) {
    return "JE";
  }
}

TEST(Assessment, AnIcpcValidatorSpeaksThrough42And43AndItsFiles) {
  const std::vector<std::tuple<int, Feedback, Worth::Say, std::string>> cases = {
      {42, {}, Capped, "AC 10"},
      {43, {}, Capped, "WA 1"},
      {0, {}, Capped, "JE"},
      {1, {}, Capped, "JE"},
      {42, {{"score.txt", "2.5\n"}}, Capped, "AC 2.5"},
      {42, {{"score_multiplier.txt", "0.5"}}, Capped, "AC 5"},
      {42, {{"score.txt", "11"}}, Capped, "JE"},
      {42, {{"score.txt", "-1"}}, Capped, "JE"},
      {42, {{"score.txt", "11"}}, Required, "AC 11"},
      {42, {}, Required, "JE"},
      {42, {{"score.txt", "3"}}, Ignored, "AC 10"},
      {42, {{"score.txt", "3"}}, Forbidden, "JE"},
      {42, {{"score.txt", "nan"}}, Uncapped, "JE"},
      {42, {{"score.txt", "1"}, {"score_multiplier.txt", "1"}}, Capped, "JE"},
      {43, {{"nextpass.in", ""}}, Capped, "JE"}};
  for (const auto& it : cases) {
    const auto read = [&] {
      return read_icpc_report(std::get<int>(it), std::get<Feedback>(it), "");
    };
    EXPECT_EQ(result_of(read, {"", 10, 1, std::get<Worth::Say>(it)}), std::get<std::string>(it))
        << testing::PrintToString(it);
  }
}

TEST(Assessment, TestlibSpeaksThroughItsExitStatus) {
  const auto result = [](int status, const char* said, bool takes_percent = false) {
    return result_of([&] { return read_testlib_report(status, said); },
                     {"", 10, 0, Capped, takes_percent});
  };
  EXPECT_EQ(result(0, "ok"), "AC 10");
  for (const int status : {1, 2, 4, 8}) EXPECT_EQ(result(status, "wrong"), "WA 0");
  EXPECT_EQ(result(3, "FAIL"), "JE");
  EXPECT_EQ(result(42, ""), "JE");
  EXPECT_EQ(result(1, "Traceback (most recent call last):"), "JE");
  EXPECT_EQ(result(7, "points 4.5 nearly"), "AC 4.5");
  EXPECT_EQ(result(7, "points 40", true), "AC 4");
  EXPECT_EQ(result(7, "points 0"), "WA 0");
  EXPECT_EQ(result(7, "points many"), "JE");
  EXPECT_EQ(result(0, "partially correct (0)"), "JE");
}

}  // namespace
}  // namespace judge
