// However a file was saved, it works as its clean twin does.

#include "base/strings.h"
#include "tests/end_to_end/fixture.h"

namespace end_to_end {
namespace {

std::string encoded(const std::string& text, const char* encoding) {
  return support::run({{"iconv", "-f", "UTF-8", "-t", encoding}, text}).out;
}

std::map<std::string, std::string> forms_of(const std::string& text) {
  const std::string crlf = base::replace_all(text, "\n", "\r\n");
  return {{"BOM", "\xEF\xBB\xBF" + text},
          {"CRLF", crlf},
          {"CR", base::replace_all(text, "\n", "\r")},
          {"no final line break", text.substr(0, text.size() - 1)},
          {"UTF-16", encoded(crlf, "UTF-16")},
          {"UTF-16BE without a mark", encoded(text, "UTF-16BE")}};
}

TEST_F(Judge, SourcesAndYamlWorkInEveryForm) {
  const std::string yaml =
      "title: 합\ngroups:\n- name: g\n  cases: [{input: 1, answer: 똠방각하}]\n";
  const std::string source = "import sys\nprint('똠방각하')\n";
  auto sources = forms_of(source);
  auto definitions = forms_of(yaml);
  sources["CP949"] = encoded(source, "CP949");
  definitions["CP949"] = encoded(yaml, "CP949");
  for (const auto& [form, bytes] : sources) {
    workspace.write("problems/sum/problem.yaml", definitions[form]);
    const Json result = submit("a.py", bytes);
    EXPECT_EQ(result["verdict"], "AC") << form << ": " << result;
    EXPECT_EQ(json({"test", "show", "sum", "g/1"})["answer"], "똠방각하\n") << form;
    EXPECT_EQ(judge({"show", result["id"].dump(), "--source"}).out, bytes) << form;
  }
}

TEST_F(Judge, TestsReachTheProgramCleanUnlessTheProblemIsRaw) {
  const std::string clean = "ab\n사다리\n";
  const std::string echo = "import sys\nsys.stdout.buffer.write(sys.stdin.buffer.read())";
  workspace.write("problems/sum/problem.yaml", "checker: exact\ngroups: []");
  for (const auto& [form, bytes] : forms_of(clean)) {
    workspace.write("testdata/sum/added/input " + form + ".in", bytes);
    workspace.write("testdata/sum/added/input " + form + ".ans", clean);
    workspace.write("testdata/sum/added/answer " + form + ".in", clean);
    workspace.write("testdata/sum/added/answer " + form + ".ans", bytes);
  }
  EXPECT_EQ(verdict("a.py", echo), "AC");
  workspace.write("problems/sum/problem.yaml", "checker: exact\nraw: true\ngroups: []");
  const Json result = submit("a.py", echo, {"--all"});
  ASSERT_EQ(result["tests"].size(), 12U);
  for (const Json& test : result["tests"]) EXPECT_EQ(test["verdict"], "WA") << test["name"];
}

TEST_F(Judge, AddTakesEveryFormAsTheSameTest) {
  equip_sum();
  for (const auto& [form, bytes] : forms_of("5 6\n"))
    EXPECT_EQ(judge({"test", "add", "sum"}, bytes).status, 0) << form;
  EXPECT_EQ(json({"test", "list", "sum"}).size(), 3U);
  EXPECT_EQ(support::read_file(workspace / "testdata/sum/added/1.in"), "5 6\n");
}

}  // namespace
}  // namespace end_to_end
