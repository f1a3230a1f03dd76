// However a source was saved, it gets the verdict of its clean twin.

#include "base/strings.h"
#include "tests/end_to_end/fixture.h"
#include "tests/end_to_end/saved_forms.h"
#include "tests/support/zip.h"

namespace end_to_end {
namespace {

using testing::StartsWith;

/// Prints WORD, and has the comment NOTE.
struct Twin {
  std::string language;
  std::string extension;
  std::string source;
};

const std::vector<Twin> kTwins = {
    {"c", ".c", "#include <stdio.h>\n// NOTE\nint main(void) { puts(\"WORD\"); }\n"},
    {"java", ".java",
     "import java.util.*;\n/* class NOTE */\npublic class 풀이 {\n"
     "public static void main(String[] words) { System.out.println(\"WORD\"); } }\n"},
    {"python3", ".py",
     "# -*- coding: euc-kr -*-\nimport random # NOTE\nprint('WORD'[random.randrange(1):])\n"},
};

class SavedSource : public Judge, public testing::WithParamInterface<Twin> {
 protected:
  std::string printing(const std::string& word, std::string_view note = "note") const {
    workspace.write("problems/sum/problem.yaml",
                    "groups: [{name: g, cases: [{input: 1, answer: " + word + "}]}]");
    return base::replace_all(base::replace_all(GetParam().source, "WORD", word), "NOTE", note);
  }

  void expect_accepted(std::string_view form, const std::string& bytes,
                       const Words& more = {}) const {
    const Json result = submit("a" + GetParam().extension, bytes, more);
    EXPECT_EQ(result["verdict"], "AC") << form << ": " << result;
    EXPECT_EQ(judge({"show", result["id"].dump(), "--source"}).out, bytes) << form;
  }
};

INSTANTIATE_TEST_SUITE_P(Each, SavedSource, testing::ValuesIn(kTwins),
                         [](const auto& test) { return test.param.language; });

TEST_P(SavedSource, WorksInEveryEncodingAndWithEveryLineBreak) {
  const std::string clean = printing("똠방각하", "사다리");
  for (const auto& [form, bytes] : forms_of(clean)) expect_accepted(form, bytes);
  expect_accepted("with the end-of-file mark of DOS", clean + "\x1A");
  expect_accepted("UTF-32", encoded(clean, "UTF-32"), {"--encoding", "utf-32"});
  expect_accepted("by Java's name", encoded(clean, "CP949"), {"--encoding", "MS949"});
  expect_accepted("marked as UTF-8", "\xEF\xBB\xBF" + clean, {"--encoding", "cp949"});
  expect_accepted("marked as UTF-16", encoded(clean, "UTF-16"), {"--encoding", "cp949"});
  expect_accepted("GB18030", encoded(clean, "GB18030"), {"--encoding", "gb18030"});
}

TEST_P(SavedSource, MayHaveAnyBytesInItsComments) {
  for (const char* note : {"caf\xE9 \xFF\xFE", "\xBB\xE7\xB4\xD9\xB8\xAE", "\x95\x5C"}) {
    expect_accepted(note, printing("사다리", note));
    expect_accepted(note, printing("ladder", note));
    expect_accepted(note, base::replace_all(encoded(printing("사다리", "@"), "CP949"), "@", note));
  }
  expect_accepted("named", printing("사다리", "\xFF"), {"--encoding", "utf-8"});
}

TEST_P(SavedSource, MayBeCalledAnything) {
  const std::string source = printing("ladder");
  const std::string& extension = GetParam().extension;
  std::string upper = extension;
  std::ranges::transform(upper, upper.begin(), toupper);
  const std::string decomposed = "\u1111\u116E\u11AF\u110B\u1175";
  const std::vector<std::pair<std::string, std::string>> names = {
      {"a b 'c' \"d\" $(e) {source}" + extension, ""},
      {"-o" + extension, ""},
      {"MAIN" + upper, ""},
      {"random" + extension, ""},
      {decomposed + extension, "풀이" + extension},
      {encoded("풀이", "CP949") + extension, "풀이" + extension}};
  for (const auto& [name, recorded] : names) {
    workspace.write(name, source);
    const Json result = Json::parse(judge({"submit", "--json", "sum", "--", name}).out);
    EXPECT_EQ(result["verdict"], "AC") << result;
    EXPECT_EQ(result["file_name"], recorded.empty() ? name : recorded);
  }
  EXPECT_EQ(judge({"submit", "sum", "-", "--lang", GetParam().language}, source).status, 0);
  workspace.write("folder/random" + upper, source);
  EXPECT_EQ(json({"submit", "sum", "folder"})["verdict"], "AC");
}

TEST_F(Judge, AnUnknownEncodingIsRefused) {
  for (const char* name : {"klingon", "", "utf-8//IGNORE"}) {
    expect_refusal({"submit", "sum", workspace.write("a.c", kSumInC), "--encoding", name},
                   "unknown encoding");
  }
}

class SourceFolder : public Judge {
 protected:
  using Files = std::map<std::string, std::string>;

  std::string folder_of(const Files& files) {
    std::string folder = fmt::format("과제 {}", ++count_);
    for (const auto& [name, text] : files) workspace.write(fs::path(folder) / name, text);
    return folder;
  }

  std::string verdict_of(const Files& files) {
    const Json result = json({"submit", "sum", folder_of(files)});
    return fmt::format("{} {}", result.value("verdict", ""), result.value("message", ""));
  }

  const std::string kMain = R"(#include <stdio.h>
#include "lib/add.h"
int main(void) { long a, b; scanf("%ld %ld", &a, &b); printf("%ld\n", add(a, b)); })";
  const std::string kHeader = "long add(long a, long b);";
  const std::string kAdd = "long add(long a, long b) { return a + b; }";

 private:
  int count_ = 0;
};

TEST_F(SourceFolder, IsCompiledWholeAndWithoutTheClutter) {
  const std::vector<Files> folders = {
      {{"solve.c", kMain},
       {"lib/add.h", encoded(kHeader, "UTF-16")},
       {"lib/add.c", kAdd},
       {"a.out", std::string(2 << 20, '\0')},
       {".git/x.py", ""},
       {"CMakeFiles/id.cpp", "?"}},
      {{"main/solve.cpp", base::replace_all(kMain, "lib", "../lib")},
       {"lib/add.h", kHeader},
       {"lib/ADD.CPP", kAdd}},
      {{"solve.cpp", kMain}, {"lib/add.h", "#include \"add.cpp\""}, {"lib/add.cpp", kAdd}},
      {{"main.c", kMain}, {"lib/add.h", kAdd}, {"old.c", "int main(void) { return 1; }"}},
      {{"src/풀이.py", "from util.add import add\nprint(add(*map(int, input().split())))"},
       {"src/util/__init__.py", ""},
       {"src/util/add.py",
        encoded("# coding: cp949\nadd = lambda a, b: a + b + len('합') - 1", "CP949")}},
      {{"src/app/내 풀이.java", R"(package app; import lib.Add; public class Solver {
          public static void main(String[] words) { var in = new java.util.Scanner(System.in);
            System.out.println(Add.of(in.nextLong(), in.nextLong())); } })"},
       {"src/lib/add (1).java", R"(package lib; public class Add {
          public static long of(long a, long b) { return a + b; }
          public static void main(String[] words) {} })"}}};
  for (const Files& files : folders) EXPECT_EQ(verdict_of(files), "AC ") << files.begin()->first;
}

TEST_F(SourceFolder, WorksAsItDidInItsAuthorsIde) {
  const std::string python = "print(sum(map(int, input().split())))";
  const std::string java =
      R"(class Node {} class Solution { public static void main(String[] words) {
    var in = new java.util.Scanner(System.in); System.out.println(in.nextLong() + in.nextLong()); } })";
  const std::vector<Files> folders = {
      {{"src/main.c", base::replace_all(kMain, "lib/", "")}, {"include/add.h", kAdd}},
      {{"main.c", base::replace_all(kMain, "lib/add", "Lib\\Add")}, {"lib/add.h", kAdd}},
      {{"main.c", kMain + "\nint other; char* name = \"add.c\";"},
       {"lib/add.h", kHeader},
       {"add.c", kAdd},
       {"other.c", "int main(void) { return 1; }"}},
      {{"src/module-info.java", "module hw {}"},
       {"src/Solution.java", java},
       {"src/Old.java", "class Node {}"},
       {"src/Main.java", "class Main { public static void main(String[] words) {} }"},
       {"test/SolutionTest.java", "import org.junit.Test; class SolutionTest { Solution it; }"}},
      {{"src/main.py", "from src import solve"}, {"src/solve.py", python}},
      {{"sum.py", python},
       {"util.py", "total = lambda x: sum(x)"},
       {"test_sum.py", "import sum"},
       {"main.py", "print('Hi, PyCharm')"},
       {"env/pyvenv.cfg", ""},
       {"env/main.js", "1"},
       {"env/x.c", "1"}}};
  for (const Files& files : folders) EXPECT_EQ(verdict_of(files), "AC ") << files.begin()->first;
}

TEST_F(SourceFolder, MayBeZipped) {
  const std::string zip = support::zip_of({{"hw\\solve.c", kMain}, {"hw\\lib\\add.h", kAdd}});
  EXPECT_EQ(verdict("hw.zip", zip), "AC");
}

TEST_F(SourceFolder, AFailureSaysWhereTheProgramStarted) {
  const Json result =
      json({"submit", "sum", folder_of({{"main.py", "print(input())"}, {"new.py", "input()"}})});
  EXPECT_THAT(result["hints"].dump(), HasSubstr("started in main.py, not in new.py"));
}

TEST_F(SourceFolder, MessagesNameTheFileAtFault) {
  EXPECT_THAT(
      verdict_of({{"solve.c", kMain}, {"lib/add.h", kHeader}, {"lib/add.c", "\nlong add("}}),
      StartsWith("CE lib/add.c:2:"));
}

TEST_F(SourceFolder, IsKeptAsATarArchiveOfItsExactBytes) {
  const std::string header = encoded(kAdd + " // 합\r\n", "CP949");
  EXPECT_EQ(verdict_of({{"풀이.c", kMain}, {"lib/add.h", header}}), "AC ");
  EXPECT_EQ(json({"show", "1"})["file_name"], "과제 1/");
  ASSERT_EQ(
      support::run({{"tar", "-x", "-C", outside.path()}, judge({"show", "1", "--source"}).out})
          .status,
      0);
  EXPECT_EQ(support::read_file(outside / "lib/add.h"), header);
  EXPECT_EQ(support::read_file(outside / "풀이.c"), kMain);
}

TEST_F(SourceFolder, ThatIsAmbiguousOrTooLargeIsRefused) {
  const auto expect = [&](const Files& files, std::string_view words) {
    expect_refusal({"submit", "sum", folder_of(files)}, words);
  };
  expect({{"a.c", kSumInC}, {"b.c", kSumInC}}, "could start in a.c or in b.c");
  expect({{"a.c", kSumInC}, {"b.py", "1"}}, "has files in c and python3; choose one with --lang");
  expect({{"a.c", std::string(600'000, ' ')}, {"a.h", std::string(600'000, ' ')}},
         "over the limit of 1 MiB");
  Files many;
  while (many.size() <= 256) many[fmt::format("{}.c", many.size())] = "";
  expect(many, "or 256 files");

  const std::string folder = folder_of({{"a.c", "#include \"secret.h\""}});
  fs::create_symlink(outside.write("canary", "1"), workspace / folder / "secret.h");
  expect_refusal({"submit", "sum", folder}, "secret.h is a link that leads outside");
}

}  // namespace
}  // namespace end_to_end
