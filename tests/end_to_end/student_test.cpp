// What a student does through a server: trying, uploading, asking why, and reading solutions.

#include <array>

#include "judge/compile/languages.h"
#include "judge/support/timestamp.h"
#include "tests/end_to_end/serve_fixture.h"

namespace end_to_end {
namespace {

class Student : public Served {
 protected:
  void SetUp() override {
    equip_sum_for_stress();
    workspace.write("judge.yaml", "explain: generated");
  }

  Json tried(Json body, int status = 200) const {
    body["problem"] = "sum";
    return post_json("kim", "/api/try", body, status);
  }

  /// It is wrong only from a = 40 on, as in the hidden test.
  static constexpr const char* kFailsWhenLarge =
      "a, b = map(int, input().split())\nprint(a + b + (a >= 40))\n";
};

TEST_F(Student, TriesTheirOwnInputAndGetsAnAnswerUnlessTheyAreBeingAssessed) {
  serve();
  const Json body = {{"source", "import sys\nprint(7)\nprint('note', file=sys.stderr)"},
                     {"input", "5 6"}};
  Json test = tried(body)["tests"][0];
  EXPECT_EQ(test["expected"]["text"], "11\n");
  EXPECT_EQ(test["output"]["difference_at_bytes"], 0);
  EXPECT_EQ(test["stderr"]["text"], "note\n");
  EXPECT_EQ(tried({{"source", kAdds}})["tests"][0]["output"]["text"], "3\n");

  workspace.write("assignments/one.yaml", "problems: [sum]");
  Json unchecked = tried(body);
  EXPECT_EQ(unchecked["checked"], false);
  EXPECT_EQ(unchecked["tests"][0]["expected"]["text"], "");
  EXPECT_EQ(unchecked["tests"][0]["output"]["text"], "7\n");
  EXPECT_EQ(get("owner", "/api/submissions").size(), 0U);
}

TEST_F(Student, PastedTextGetsTheLanguageThatItIsIn) {
  serve();
  const std::map<std::string, std::string> sources = {
      {"python3", "n = input()\nprint(3)"},
      {"cpp17", kSumInC},
      {"c", "#include <stdlib.h>\nint main() {\n  int *p = malloc(4);\n  p = realloc(p, 8);\n}"},
      {"java", "class A { public static void main(String[] a) { System.out.print(3); } }"}};
  for (const auto& [language, source] : sources)
    EXPECT_EQ(tried({{"source", source}})["language"], language);
  EXPECT_EQ(
      tried({{"source",
              "# A function, a fn and fun with cin.\nval = 1\nval += 2\nprint(val)"}})["language"],
      "python3");
  EXPECT_THAT(tried({{"source", "3"}}, 400).dump(), HasSubstr("cannot tell the language"));
  post_json("kim", "/api/submissions", {{"problem", "sum"}, {"source", kSumInC}, {"language", "c"}},
            202);
  EXPECT_EQ(tried({{"source", kSumInC}, {"language", "auto"}})["language"], "c");
}

TEST_F(Student, EachLanguagesStarterCodeIsRecognisedAndCompiles) {
  const judge::Languages languages;
  serve();
  for (const Json& id : get("kim", "/api/problems/sum").value("languages", Json())) {
    const judge::Language& language = languages.named(id.get<std::string>());
    if (languages.of_file(language.source) != &language) continue;
    const Json result =
        tried({{"source", language.starter}, {"language", id == "c" ? "c" : "auto"}});
    EXPECT_EQ(result["language"], id);
    EXPECT_EQ(result["verdict"], "WA") << result;
  }
}

TEST_F(Student, UploadsSeveralFilesOrTheirBytes) {
  serve();
  const Json part = {{"name", "part.py"}, {"text", "N = 3\n"}};
  const Json main = {{"name", "main.py"}, {"base64", "aW1wb3J0IHBhcnQKcHJpbnQocGFydC5OKQo="}};
  EXPECT_EQ(tried({{"files", {part, main}}})["verdict"], "AC");
  EXPECT_THAT(tried({{"files", {part, part}}}, 400).dump(),
              HasSubstr("two files are named part.py"));
  tried({{"files", {part, {{"name", ".."}, {"text", ""}}}}}, 400);
  tried({{"files", Json::array({{{"name", "a.py"}, {"base64", "?"}}})}}, 400);
  EXPECT_THAT(tried({{"files", Json::array({{{"name", "a.zip"}, {"text", "?"}}})}}, 400).dump(),
              Not(HasSubstr("/tmp")));
}

TEST_F(Student, AHiddenFailureIsExplainedWithAGeneratedInputThatIsNoTest) {
  add_test("hidden/smallest", "40 0\n", "40\n");
  serve();
  send("kim", kFailsWhenLarge);
  const Json explained = post_json("kim", "/api/submissions/1/explain", Json::object());
  EXPECT_THAT(explained["input"].get<std::string>(), testing::MatchesRegex("4[01] [01]\n"));
  EXPECT_NE(explained["input"], "40 0\n");
  workspace.write("reference/sum/solution.c", "It is kept, and so needs no reference.");
  EXPECT_EQ(get("kim", "/api/submissions/1/explain"), explained);
}

TEST_F(Student, AFailedSampleIsShrunkToNoHiddenTestAndNotAtAllDuringAnAssignment) {
  add_test("hidden/zero", "0 0\n", "0\n");
  serve();
  send("kim", "print(-1)");
  EXPECT_THAT(get("kim", "/api/submissions/1/explain")["input"].get<std::string>(),
              testing::AnyOf("0 1\n", "1 0\n"));
  EXPECT_EQ(get("owner", "/api/submissions/1/explain")["input"], "0 0\n");
  workspace.write("assignments/one.yaml", "problems: [sum]");
  EXPECT_EQ(get("kim", "/api/submissions/1/explain")["input"], "1 2\n");
}

TEST_F(Student, GeneratedInputsAreOffInContestsAndOpenAssignmentsUnlessThoseAllowThem) {
  serve();
  send("kim", kFailsWhenLarge);
  const std::string running =
      "problems: [sum]\nstarts: " + judge::to_utc_text(judge::now()) + "\nduration: 1h\n";
  const std::vector<std::array<std::string, 3>> cases = {
      {"assignments/one.yaml", "problems: [sum]", "while the assignment is open"},
      {"assignments/one.yaml", "problems: [sum]\nexplain: generated", ""},
      {"assignments/one.yaml", "problems: [sum]\ndue: 2020-01-01\nextensions: {kim: 2999-01-01}",
       "is open"},
      {"assignments/one.yaml", "problems: [sum]\ndue: 2020-01-01", ""},
      {"judge.yaml", "explain: off", "the owner has not allowed"},
      {"contests/cup.yaml", running, "during the contest"},
      {"contests/cup.yaml", running + "explain: generated", ""}};
  for (const auto& [file, text, refusal] : cases) {
    SCOPED_TRACE(text);
    workspace.write(file, text);
    EXPECT_EQ(call("kim", "GET", "/api/submissions/1/explain").status, refusal.empty() ? 200 : 403);
    EXPECT_THAT(call("kim", "GET", "/submissions/1").body,
                HasSubstr(refusal.empty() ? "/submissions/1/explain" : refusal));
  }
}

TEST_F(Student, ReadsOthersSolutionsOnlyAfterSolvingAndWhereThatIsAllowed) {
  const std::string path = "/api/problems/sum/solutions";
  serve();
  send("owner", kAdds);
  send("lee", kAdds, "lee-2026002.py");
  EXPECT_EQ(call("lee", "GET", path).status, 403);
  workspace.write("judge.yaml", "solutions: solved\nscores: own");
  send("kim", kPrintsThree);
  EXPECT_EQ(call("kim", "GET", path).status, 403);
  send("kim", kAdds);
  const Json solutions = get("kim", path);
  ASSERT_EQ(solutions.size(), 1U);
  EXPECT_EQ(solutions[0]["files"][0]["text"], kAdds);
  EXPECT_THAT(solutions.dump(), Not(HasSubstr("lee")));
  workspace.write("assignments/one.yaml",
                  "problems: [sum]\ndue: 2020-01-01\nextensions: {park: 2999-01-01}");
  EXPECT_EQ(call("kim", "GET", path).status, 403);
}

TEST_F(Student, MessagesAreKoreanForTheirReaderAndEnglishInTheData) {
  const auto korean = HasSubstr("니다");
  const std::string source = workspace.write("a.py", "print('Answer:', 3)");
  environment["LC_ALL"] = "ko_KR.UTF-8";
  EXPECT_THAT(judge({"submit", "sum", source, "--user", "kim"}).out,
              testing::AllOf(korean, HasSubstr("오답"), HasSubstr("Answer: 3"),
                             Not(HasSubstr("expected")), Not(HasSubstr("prompt"))));
  EXPECT_THAT(judge({"submit", "sun", source}).err,
              testing::AllOf(HasSubstr("오류"), Not(HasSubstr("did you mean"))));
  const Json stored = json({"show", "1"});
  EXPECT_EQ(stored["message"], "line 1: expected 3, found Answer:");
  serve();
  EXPECT_EQ(get("kim", "/api/submissions/1")["hints"], stored["hints"]);
  EXPECT_THAT(get("kim", "/api/submissions/1?lang=ko")["hints"][0].get<std::string>(), korean);
  EXPECT_THAT(call("kim", "GET", "/submissions/1?lang=ko").body, Not(HasSubstr("apart from")));
  EXPECT_THAT(call("kim", "GET", "/submissions/9?lang=ko").body,
              Not(HasSubstr("no such submission")));
}

}  // namespace
}  // namespace end_to_end
