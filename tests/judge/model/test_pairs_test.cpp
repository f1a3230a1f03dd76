#include "judge/model/test_pairs.h"

#include <gmock/gmock.h>

#include "base/strings.h"
#include "judge/model/test.h"
#include "tests/judge/errors.h"

namespace judge {
namespace {

std::string paired(std::string_view names) {
  const auto words = base::split(names);
  const TestPairs found = pair_test_files({words.begin(), words.end()});
  std::string text;
  for (const auto& [name, input, answer] : found.pairs) {
    text += fmt::format("{}={}+{} ", name, input.string(), answer.value_or("").string());
  }
  for (const auto& other : found.others) text += fmt::format("({}) ", other.string());
  return std::string(base::trim(text));
}

TEST(TestPairs, AreFoundInTheUsualNamings) {
  const std::vector<std::pair<std::string, std::string>> cases = {
      {"10.in 10.out 2.IN 2.ans 3.in", "2=2.IN+2.ans 3=3.in+ 10=10.in+10.out"},
      {"input1.txt output1.txt", "1=input1.txt+output1.txt"},
      {"input.txt output.txt", "=input.txt+output.txt"},
      {"t/input/1.txt t/output/1.txt", "1=t/input/1.txt+t/output/1.txt"},
      {"input/input00.txt output/output00.txt", "00=input/input00.txt+output/output00.txt"},
      {"input1.in output1.out", "1=input1.in+output1.out"},
      {"sum.in.1a sum.out.1a", "sum-1-a=sum.in.1a+sum.out.1a"},
      {"1.in.txt 1.out.txt", "1=1.in.txt+1.out.txt"},
      {"01 01.a", "01=01+01.a"},
      {"입력1.txt 출력1.txt", "1=입력1.txt+출력1.txt"},
      {"1/input.txt 1/output.txt 2/input.txt", "1=1/input.txt+1/output.txt 2=2/input.txt+"},
      {"fan-in.in fan-in.out fan-out.in fan-out.out",
       "fan-in=fan-in.in+fan-in.out fan-out=fan-out.in+fan-out.out"},
      {"test_input/1.txt test_output/1.txt", "1=test_input/1.txt+test_output/1.txt"},
      {"예제입력1.txt 예제출력1.txt", "예제-1=예제입력1.txt+예제출력1.txt"},
      {"sampleInput1.txt sampleOutput1.txt", "sample-1=sampleInput1.txt+sampleOutput1.txt"},
      {"I.1 O.1", "1=I.1+O.1"},
      {"Test1.in test1.out a.out", "test-1=Test1.in+test1.out"},
      {"a/1.in b/1.in", "a-1=a/1.in+ b-1=b/1.in+"},
      {"1.txt 2.txt notes.txt", "1=1.txt+ 2=2.txt+ (notes.txt)"},
      {"1.in sol2.cpp input.md README", "1=1.in+ (sol2.cpp) (input.md) (README)"}};
  for (const auto& [names, expected] : cases) EXPECT_EQ(paired(names), expected);
}

TEST(TestPairs, NoPartOfATestIsLeftOutUnnoticed) {
  EXPECT_THAT(complaint_of([] { paired("q/1.txt r/1.txt"); }),
              testing::HasSubstr("cannot tell whether"));
  EXPECT_THAT(complaint_of([] { paired("1.in 2.out"); }),
              testing::HasSubstr("2.out is an answer with no input"));
  EXPECT_THAT(complaint_of([] { paired("1.in 1.ans 1.out"); }),
              testing::HasSubstr("answer the same input"));
  EXPECT_THAT(complaint_of([] { paired("1.in 1_res.txt"); }),
              testing::HasSubstr("cannot tell whether 1_res.txt"));
}

TEST(TestIds, AWholeIdWinsOverOneThatEndsWithIt) {
  EXPECT_EQ(find_test_id("sample/1", {"secret/sample/1", "sample/1"}), 1);
}

}  // namespace
}  // namespace judge
