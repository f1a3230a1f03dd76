// Help, and what completes a command line.

#include "base/strings.h"
#include "tests/end_to_end/fixture.h"

namespace end_to_end {
namespace {

using testing::ContainsRegex;
using testing::ElementsAre;
using testing::IsEmpty;

class Usage : public Judge {
 protected:
  Words choices(Words words) const {
    words.insert(words.begin(), "--complete");
    Words found;
    for (const std::string& line : base::split(judge(words).out, "\n"))
      found.push_back(line.substr(0, line.find('\t')));
    return found;
  }
};

TEST_F(Usage, CommandsAreListedByTask) {
  EXPECT_THAT(judge({"--help"}).out,
              ContainsRegex("Grade a class:\n  assignments +List.*\n  grade +Grade.*\n  scores "));
}

TEST_F(Usage, EachWayOfAskingForHelpGivesTheSamePage) {
  const Finished page = judge({"test", "add", "--help"});
  EXPECT_EQ(page.status, 0);
  EXPECT_THAT(page.out, HasSubstr("judge test add [OPTIONS] PROBLEM [FILE...]"));
  EXPECT_EQ(judge({"help", "test", "add"}).out, page.out);
  EXPECT_EQ(judge({"test", "add", "sum", "-h"}).out, page.out);
  expect_refusal({"help", "sumbit"}, R"(did you mean "submit"?)");
}

TEST_F(Usage, TheLanguageAndTheWorkspaceHaveBothNamesEverywhere) {
  workspace.write("a.txt", kSumInC);
  EXPECT_EQ(json({"try", "sum", "a.txt", "--language", "c"})["verdict"], "AC");
  current_folder = outside.path();
  EXPECT_EQ(json({"problems", "--workspace", workspace.path()})[0]["id"], "sum");
}

TEST_F(Usage, CompletionKnowsWhatComesNext) {
  EXPECT_THAT(choices({"st"}), ElementsAre("stress", "stats", "standings"));
  EXPECT_THAT(choices({"test", "r"}), ElementsAre("remove"));
  EXPECT_THAT(choices({"help", "ex"}), ElementsAre("explain", "export"));
  EXPECT_THAT(choices({"help", "test", "r"}), ElementsAre("remove"));
  EXPECT_THAT(choices({"submit", "--j"}), ElementsAre("--jobs", "--json"));
  EXPECT_THAT(choices({"submit", "--user", "kim", "--all", ""}), ElementsAre("sum"));
  EXPECT_THAT(choices({"submit", "sum", ""}), IsEmpty());
  EXPECT_THAT(choices({"verify", "sum", "s"}), ElementsAre("sum"));
  EXPECT_THAT(choices({"history", "--lang=cpp"}), ElementsAre("cpp17", "cpp20", "cpp23"));
  EXPECT_EQ(judge({"--complete", "submit", "sum", ""}).status, 0);
  EXPECT_EQ(judge({"--complete", "explain", ""}).status, 1);
}

TEST_F(Usage, CompletionLooksInTheNamedWorkspaceAndOffersNoControlCode) {
  outside.write("other/problems/gcd/problem.yaml", "");
  outside.write("other/problems/g\x1b[2J/problem.yaml", "");
  EXPECT_THAT(choices({"-C", outside / "other", "submit", ""}), ElementsAre("gcd"));
  EXPECT_THAT(choices({"--workspace=" + (outside / "other").string(), "submit", ""}),
              ElementsAre("gcd"));
}

}  // namespace
}  // namespace end_to_end
