// No shortcut may change what a program means, or whether it compiles.

#include "tests/end_to_end/fixture.h"

namespace end_to_end {
namespace {

using testing::StartsWith;

TEST_F(Judge, AProgramsOwnLibraryNamesDoNotReachIntoTheLibrary) {
  // Linked statically, printf would call this strlen.
  EXPECT_EQ(verdict("a.c", R"(int scanf(const char *, ...), printf(const char *, ...);
unsigned long strlen(const char *text) { return 0; }
int main(void) { int a; scanf("%d", &a); printf("%s ", a == 1 ? "3" : "100"); })"),
            "AC");
  EXPECT_EQ(verdict("a.cpp", R"(#include <cstdio>
long index, y1, time;
int main() { std::scanf("%ld %ld", &index, &y1); time = index + y1; std::printf("%ld", time); })"),
            "AC");
}

TEST_F(Judge, PythonBehavesAsWithItsSiteModule) {
  EXPECT_EQ(verdict("a.py", R"("""The docstring."""
from __future__ import annotations
import sys
assert __name__ == "__main__" and __doc__ == "The docstring." and __file__.endswith(".py")
assert sys._getframe().f_back is None and sys._getframe().f_lineno == 5
assert [name for name in globals() if "prelude" in name] == []
help, credits
before = exit
try:
    import no_such_module
except ImportError:
    assert exit is before and any("-packages" in folder for folder in sys.path)
a, b = map(int, open(0).read().split())
print(a + b)
exit() if a == 1 else quit(0)
raise RuntimeError
)"),
            "AC");
  EXPECT_THAT(verdict("내 풀이.py", "\n1 / 0"),
              HasSubstr("Traceback (most recent call last):\n  File \"내 풀이.py\", line 2"));
  EXPECT_THAT(verdict("a.py", "return 1"), StartsWith("CE"));
}

TEST_F(Judge, EverySubmitRunsItsTestsAgainstTodaysAnswers) {
  workspace.write("testdata/sum/added/1.in", "5 6\n");
  workspace.write("testdata/sum/added/1.ans", "11\n");
  EXPECT_EQ(verdict("a.c", kSumInC), "AC");
  workspace.write("testdata/sum/added/1.ans", "12\n");
  EXPECT_THAT(verdict("a.c", kSumInC), StartsWith("WA"));
}

TEST_F(Judge, AChangedHeaderIsNotServedFromTheCache) {
  const fs::path header = outside.write("library/offset.h", "#define OFFSET 0\n");
  workspace.write("languages.yaml",
                  fmt::format("c: {{toolchain: {0}, environment: {{CPATH: {0}}}}}",
                              header.parent_path().string()));
  const std::string source = "#include <offset.h>\n" + sum_after("a += OFFSET;");
  EXPECT_EQ(verdict("a.c", source), "AC");
  outside.write(header, "#define OFFSET 1\n");
  EXPECT_THAT(verdict("a.c", source), StartsWith("WA"));
}

TEST_F(Judge, ADamagedOrUnwritableCacheChangesNoVerdict) {
  use_own_cache();
  EXPECT_EQ(verdict("a.c", kSumInC), "AC");
  int damaged = 0;
  for (const auto& entry : fs::recursive_directory_iterator(outside / "cache")) {
    if (entry.path().filename() != "main") continue;
    outside.write(entry.path(), std::string(entry.file_size(), 'x'));
    ++damaged;
  }
  EXPECT_EQ(damaged, 1);
  EXPECT_EQ(verdict("a.c", kSumInC), "AC");
  environment["JUDGE_CACHE"] = outside.write("a file", "") / "cache";
  EXPECT_EQ(verdict("a.c", kSumInC), "AC");
}

TEST_F(Judge, ConcurrentJudgesShareOneNewCacheAndHistory) {
  use_own_cache();
  const std::string file = workspace.write("a.c", kSumInC);
  std::vector<std::unique_ptr<support::Process>> judges(8);
  for (auto& process : judges)
    process = std::make_unique<support::Process>(invocation({"submit", "sum", file}));
  for (auto& process : judges) {
    const Finished finished = process->wait();
    EXPECT_EQ(finished.status, 0) << finished;
  }
  EXPECT_EQ(json({"history", "--verdict", "AC"}).size(), judges.size());
}

}  // namespace
}  // namespace end_to_end
