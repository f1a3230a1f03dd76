#include "judge/support/text/catalogue.h"

#include <gmock/gmock.h>

namespace judge::text {
namespace {

using testing::AllOf;
using testing::ContainsRegex;
using testing::HasSubstr;
using testing::Not;

TEST(Catalogue, TranslatesAMessageThatIsMadeOfOthers) {
  for (
      const char* message :
      {R"(judge.yaml:3: unknown key "X"; did you mean "Y"?)",
       "line 2: expected 1, found the end of the output",
       "segmentation fault: a bad index or pointer, or a stack overflow (SIGSEGV)",
       R"(given 20 s, it uses 3 s, 1.5 times the limit of 2 s; then it gets WA: line 1: expected 1, found 2)",
       R"(line 4 of A.C opens the file "X", which the judge does not have; read standard input and print to standard output)"}) {
    EXPECT_THAT(translated(message, "ko"), Not(ContainsRegex("[a-z]{2} [a-z]{2}|line|key")))
        << message;
    EXPECT_EQ(translated(message, "en"), message);
  }
}

TEST(Catalogue, LeavesWhatAUserWroteAndWhatItDoesNotKnow) {
  EXPECT_THAT(translated("line 1: expected roster, found {0!}", "ko"),
              AllOf(HasSubstr("roster"), HasSubstr("{0!}")));
  for (const std::string& text :
       {std::string("my own words\n\nthe test expects 3 lines\nthe input\n"), std::string(),
        std::string(100'000, ':')})
    EXPECT_EQ(translated(text, "ko"), text);
}

}  // namespace
}  // namespace judge::text
