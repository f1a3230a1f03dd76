// The ways in which people write solutions in the languages that are not always installed.

#include "tests/end_to_end/fixture.h"

namespace end_to_end {
namespace {

using testing::AllOf;
using testing::StartsWith;

class Runtime : public Judge {
 protected:
  explicit Runtime(std::string language) : language_(std::move(language)) {}
  void SetUp() override { require_language(language_); }

  /// Submits the files as one folder: "AC", or the whole result.
  std::string folder_verdict(const std::map<std::string, std::string>& files) const {
    fs::remove_all(workspace / "work");
    for (const auto& [name, text] : files) workspace.write("work/" + name, text);
    const Json result = json({"submit", "sum", "work", "--lang", language_});
    return result["verdict"] == "AC" ? "AC" : result.dump();
  }

  void expect_same_output_twice(const std::string& file_name, std::string_view source) const {
    const Words command = {"try", "sum", workspace.write(file_name, source), "--input", "-"};
    const Finished first = judge(command);
    EXPECT_NE(first.out, "") << first;
    EXPECT_EQ(judge(command).out, first.out);
  }

 private:
  std::string language_;
};

struct PyPy : Runtime {
  PyPy() : Runtime("pypy3") {}
};
struct JavaScript : Runtime {
  JavaScript() : Runtime("javascript") {}
};
struct Go : Runtime {
  Go() : Runtime("go") {}
};
struct Rust : Runtime {
  Rust() : Runtime("rust") {}
};
struct Kotlin : Runtime {
  Kotlin() : Runtime("kotlin") {}
};

TEST_F(PyPy, TakesAFolder) {
  EXPECT_EQ(folder_verdict({{"solve.py", "import __pypy__, adding\nadding.run()\nexit()"},
                            {"adding.py", "def run(): print(sum(map(int, input().split())))"}}),
            "AC");
}

TEST_F(JavaScript, ReadsItsInputInEveryUsualWayAsCommonJsOrAsAModule) {
  const std::string print = "console.log(text.split(' ').reduce((sum, n) => sum + +n, 0));";
  for (const auto& [file, start] : std::map<std::string, std::string>{
           {"descriptor.js", "text = require('fs').readFileSync(0, 'utf8');"},
           {"script.cjs", "#!/usr/bin/env node\ntext = require('fs').readFileSync(0) + '';"},
           {"module.js", "import fs from 'fs'; const text = fs.readFileSync('/dev/stdin') + '';"},
           {"stream.mjs",
            "let text = ''; for await (const part of process.stdin) text += part;"}}) {
    EXPECT_EQ(verdict(file, start + print), "AC") << file;
  }
  EXPECT_EQ(verdict("lines.txt",
                    "require('readline').createInterface({input: process.stdin})"
                    ".on('line', text => {" +
                        print + "}).on('close', () => process.exit());",
                    {"--lang", "node"}),
            "AC");
}

TEST_F(JavaScript, LosesNoOutputByExitingAtOnce) {
  const std::string source = "console.log('x'.repeat(5e6)); process.exit();";
  EXPECT_EQ(judge({"try", "sum", workspace.write("a.js", source), "--input", "-"}).out.size(),
            5'000'001U);
}

TEST_F(JavaScript, AMistakeInAModuleIsNotBlamedOnItsImports) {
  EXPECT_THAT(verdict("a.js", "import fs from 'fs';\nlet x = ;\n"),
              AllOf(StartsWith("CE"), HasSubstr("a.js:2"), HasSubstr("Unexpected token ';'"),
                    Not(HasSubstr("node:internal"))));
}

TEST_F(JavaScript, DrawsTheSameRandomNumbersInEveryRun) {
  expect_same_output_twice("a.js", "console.log(Math.random());");
}

TEST_F(JavaScript, TakesAFolderOfEitherKindOfModule) {
  const std::string print = "console.log(add(...fs.readFileSync(0, 'utf8').split(' ')));";
  EXPECT_EQ(folder_verdict({{"solve.js", "fs = require('fs'); add = require('./lib/add');" + print},
                            {"lib/add.js", "module.exports = (a, b) => +a + +b;"}}),
            "AC");
  const std::string entry = "import fs from 'fs'; import {add} from './add.js';" + print;
  EXPECT_EQ(folder_verdict({{"solve.js", entry},
                            {"add.js", "export const add = (a, b) => +a + +b;"},
                            {"package.json", R"({"type": "module"})"}}),
            "AC");
  EXPECT_THAT(folder_verdict({{"solve.js", entry}, {"add.js", "export const add = ;"}}),
              AllOf(HasSubstr(R"("CE")"), HasSubstr("add.js:1")));
}

TEST_F(Go, ALibraryIsACompileError) {
  EXPECT_THAT(verdict("a.go", "package sum\nfunc main() {}\n"),
              AllOf(StartsWith("CE: a.go:1"), HasSubstr("package main")));
}

TEST_F(Go, DrawsTheSameRandomNumbersInEveryRun) {
  expect_same_output_twice(
      "a.go",
      R"(package main; import ("fmt"; "math/rand"); func main() { fmt.Print(rand.Int()) })");
}

TEST_F(Go, TakesAFolderWithOrWithoutPackages) {
  const std::string main = "\nfunc main() { var a, b int; fmt.Scan(&a, &b); fmt.Print(Add(a, b)) }";
  const std::string add = "\nfunc Add(a, b int) int { return a + b }";
  EXPECT_EQ(folder_verdict({{"solve.go", "package main; import \"fmt\"" + main},
                            {"add.go", "package main" + add}}),
            "AC");
  EXPECT_EQ(folder_verdict({{"solve.go", R"(package main; import ("fmt"; . "my/task/lib"))" + main},
                            {"lib/add.go", "package lib" + add},
                            {"go.mod", "module my/task\n\ngo 1.99.1\n"}}),
            "AC");
}

TEST_F(Rust, TakesAFolder) {
  EXPECT_EQ(folder_verdict({{"my solution.rs", R"(mod adding;
    fn main() { println!("{}", adding::sum(&std::io::stdin().lines().next().unwrap().unwrap())) })"},
                            {"adding.rs", R"(pub fn sum(line: &str) -> i64 {
    line.split(' ').map(|word| word.parse::<i64>().unwrap()).sum() })"}}),
            "AC");
}

TEST_F(Kotlin, TakesAFolderAndAMainWithArguments) {
  EXPECT_EQ(folder_verdict({{"my solution.kt", R"(import lib.total
    fun main(words: Array<String>) = System.`in`.bufferedReader().use { println(total(it.readLine())) })"},
                            {"lib/Adding.kt", R"(package lib
    fun total(line: String) = line.split(" ").map { it.toInt() }.sum())"}}),
            "AC");
}

TEST_F(Kotlin, MayStartInACompanionObject) {
  EXPECT_EQ(verdict("a.kt", R"(fun total() = readLine()!!.split(" ").map { it.toInt() }.sum()
    class Solver { companion object { @JvmStatic fun main(words: Array<String>) = println(total()) } })"),
            "AC");
}

TEST_F(Kotlin, WithoutAMainFunctionIsACompileError) {
  EXPECT_THAT(verdict("a.kt", "fun domain(words: Array<String>) {}"),
              AllOf(StartsWith("CE: a.kt:1"), HasSubstr("fun main()")));
}

}  // namespace
}  // namespace end_to_end
