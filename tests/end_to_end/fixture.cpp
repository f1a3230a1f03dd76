#include "tests/end_to_end/fixture.h"

#include <unistd.h>

#include <cstdlib>

namespace end_to_end {

std::string sum_after(std::string_view body) {
  std::string source;
  for (const char* header : {"assert", "fcntl", "pthread", "signal", "stdio", "stdlib", "string",
                             "sys/mman", "time", "unistd"}) {
    source += fmt::format("#include <{}.h>\n", header);
  }
  return source + fmt::format(R"(int main(void) {{
  long a, b;
  scanf("%ld %ld", &a, &b);
  {}
  printf("%ld\n", a + b);
}}
)",
                              body);
}

std::string burn(int milliseconds) {
  return fmt::format("while (clock() < {}L * 1000) {{}}", milliseconds);
}

Judge::Judge() {
  fs::create_directory(outside / "tmp");
  environment = {{"JUDGE_CACHE", BUILD_FOLDER "/tests/cache"},
                 {"HOME", outside / "home"},
                 {"TMPDIR", outside / "tmp"},
                 {"LC_ALL", "C"}};
  for (const char* name :
       {"JUDGE_WORKSPACE", "JUDGE_DB", "JUDGE_ISOLATION", "JUDGE_ACCOUNTING", "JUDGE_CACHE_SIZE",
        "JUDGE_NATS", "XDG_CACHE_HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "NO_COLOR"}) {
    environment[name] = "";
  }
  define_sum("limits: {time: 1s, memory: 64MiB}");
}

void Judge::define_sum(std::string_view settings) const {
  workspace.write("problems/sum/problem.yaml", std::string(settings) + R"(
groups:
  - name: samples
    sample: true
    cases: [{name: small, input: 1 2, answer: 3}]
  - name: hidden
    cases: [{name: large, input: 40 60, answer: 100}]
)");
}

void Judge::equip_sum() const {
  workspace.write("reference/sum/solution.c", kSumInC);
  workspace.write("reference/sum/oracle.py", "print(sum(map(int, input().split())))\n");
  workspace.write("problems/sum/validator.cpp", R"(#include <setter.h>
int main() {
  setter::Input in;
  in.integer("a", 0, 1000); in.space(); in.integer("b", 0, 1000); in.newline(); in.end();
}
)");
  workspace.write("problems/sum/generator.py", "import sys\nprint(sys.argv[2], sys.argv[3])\n");
}

void Judge::equip_sum_for_stress() const {
  equip_sum();
  fs::remove(workspace / "problems/sum/generator.py");
  workspace.write("problems/sum/generator.cpp", R"(#include <setter.h>
int main(int argc, char** argv) {
  const setter::Flags flags(argc, argv, {"--size"});
  setter::Random random(flags.seed());
  const int most = 10 * flags.integer("--size", 1, 100).value_or(100);
  std::printf("%d ", random.between(0, most));
  std::printf("%d\n", random.between(0, most));
}
)");
}

support::Invocation Judge::invocation(Words arguments, std::string input) const {
  arguments.insert(arguments.begin(), binary);
  return {std::move(arguments), std::move(input), environment, current_folder, user};
}

Finished Judge::judge(Words arguments, std::string input) const {
  return support::run(invocation(std::move(arguments), std::move(input)));
}

Json Judge::json(Words arguments) const {
  arguments.emplace_back("--json");
  const Finished finished = judge(arguments);
  EXPECT_TRUE(Json::accept(finished.out)) << finished;
  return Json::parse(finished.out);
}

Json Judge::submit(const std::string& file_name, std::string_view source, const Words& more) const {
  Words arguments = {"submit", "sum", workspace.write(file_name, source)};
  arguments.insert(arguments.end(), more.begin(), more.end());
  return json(arguments);
}

std::string Judge::verdict(const std::string& file_name, std::string_view source,
                           const Words& more) const {
  const Json result = submit(file_name, source, more);
  if (result["verdict"] == "AC") return "AC";
  const Json& tests = result["tests"];
  const std::string errors =
      tests.empty() ? "" : tests.back().value("/stderr/text"_json_pointer, "");
  return fmt::format("{}: {}\n{}", result.value("verdict", ""), result.value("message", ""),
                     errors);
}

void Judge::expect_refusal(const Words& arguments, std::string_view words,
                           const std::string& input) const {
  const Finished finished = judge(arguments, input);
  EXPECT_EQ(finished.status, 2) << finished;
  EXPECT_THAT(finished.err, HasSubstr(words));
  EXPECT_EQ(finished.out, "");
  EXPECT_FALSE(fs::exists(workspace / ".judge"));
}

void Judge::install_for_ordinary_user() {
  const Finished installed =
      support::run({{CMAKE_PROGRAM, "--install", BUILD_FOLDER, "--prefix", outside / "prefix"}});
  ASSERT_EQ(installed.status, 0) << installed;
  binary = outside / "prefix/bin/judge";
  environment["JUDGE_CACHE"] = "";
  fs::create_directory(outside / "home");
  if (geteuid() != 0) return;
  user = support::kOrdinaryUser;
  for (const fs::path& folder : {workspace.path(), outside / "home", outside / "tmp"}) {
    ASSERT_EQ(support::run({{"chown", "-R", std::to_string(*user), folder}}).status, 0);
  }
}

void Judge::require_language(const std::string& id) const {
  for (const Json& language : json({"languages"})) {
    if (language["id"] != id || language["installed"] == true) continue;
    ASSERT_EQ(std::getenv("JUDGE_TEST_EVERY_LANGUAGE"), nullptr) << language["error"];
    GTEST_SKIP() << language["error"].get<std::string>();
  }
}

void Judge::use_sandbox(std::string_view kind) {
  if (kind == "best") return;
  environment["JUDGE_ISOLATION"] = kind;
  environment["JUDGE_ACCOUNTING"] = "process";
  if (const Finished probe = judge({"languages"});
      probe.out.find("no sandbox") != std::string::npos) {
    GTEST_SKIP() << "this kernel has no Landlock";
  }
}

}  // namespace end_to_end
