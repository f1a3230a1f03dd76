#pragma once

#include <fmt/format.h>
#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "tests/support/process.h"
#include "tests/support/temporary_folder.h"

namespace end_to_end {

namespace fs = std::filesystem;
using Json = nlohmann::json;
using support::Finished;
using testing::HasSubstr;
using testing::Not;
using Words = std::vector<std::string>;

/// Solves the problem `sum`.
constexpr const char* kSumInC = R"(#include <stdio.h>
int main(void) { long a, b; scanf("%ld %ld", &a, &b); printf("%ld\n", a + b); }
)";

/// A C program with the usual headers, which runs `body` on the numbers a and b and then prints
/// their sum.
std::string sum_after(std::string_view body);
/// C statements that use this much CPU time.
std::string burn(int milliseconds);

/// Runs the real binary in a workspace of its own, which starts with the problem `sum`.
class Judge : public testing::Test {
 protected:
  Judge();

  /// Writes `sum` anew: two tests, after these lines of YAML.
  void define_sum(std::string_view settings) const;
  /// Gives `sum` a validator, a reference, an oracle and a generator.
  void equip_sum() const;

  /// Gives `sum` a validator, a reference, and a generator for stress: two numbers up to ten times
  /// the size.
  void equip_sum_for_stress() const;

  support::Invocation invocation(Words arguments, std::string input = "") const;
  Finished judge(Words arguments, std::string input = "") const;
  /// With --json; the output must be one JSON value.
  Json json(Words arguments) const;
  /// Writes the source, and submits it to `sum`.
  Json submit(const std::string& file_name, std::string_view source, const Words& more = {}) const;
  /// "AC", or the verdict and its message.
  std::string verdict(const std::string& file_name, std::string_view source,
                      const Words& more = {}) const;
  /// The command must exit 2, with these words on standard error, no result and no record.
  void expect_refusal(const Words& arguments, std::string_view words,
                      const std::string& input = "") const;

  /// Runs the judge from `cmake --install` from now on, with a home and a cache of its own; as an
  /// ordinary user if the tests are root.
  void install_for_ordinary_user();
  /// One of EverySandbox::kinds(). For SetUp, because it may skip the test.
  void use_sandbox(std::string_view kind);
  /// For SetUp: skips the test without the language's compiler, or fails it in the full suite.
  void require_language(const std::string& id) const;
  void use_own_cache() { environment["JUDGE_CACHE"] = outside / "cache"; }

  support::TemporaryFolder workspace;
  support::TemporaryFolder outside;
  std::string binary = JUDGE_BINARY;
  fs::path current_folder = workspace.path();
  std::map<std::string, std::string> environment;
  std::optional<uid_t> user;
};

/// Runs a test under the best sandbox of this host, and under the fallback.
class EverySandbox : public Judge, public testing::WithParamInterface<const char*> {
 protected:
  void SetUp() override { use_sandbox(GetParam()); }

 public:
  static auto kinds() { return testing::Values("best", "landlock"); }
  static std::string name(const testing::TestParamInfo<const char*>& info) { return info.param; }
};

}  // namespace end_to_end
