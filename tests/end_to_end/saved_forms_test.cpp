// However a test or a problem was saved, it works as its clean twin does.

#include "tests/end_to_end/saved_forms.h"

#include "tests/end_to_end/fixture.h"

namespace end_to_end {
namespace {

TEST_F(Judge, YamlWorksInEveryForm) {
  for (const auto& [form, bytes] :
       forms_of("title: 합\ngroups:\n- name: g\n  cases: [{input: 1, answer: 똠방각하}]\n")) {
    workspace.write("problems/sum/problem.yaml", bytes);
    EXPECT_EQ(json({"test", "show", "sum", "g/1"})["answer"], "똠방각하\n") << form;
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
  ASSERT_EQ(result["tests"].size(), 14U);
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
