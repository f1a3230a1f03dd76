#include "tests/end_to_end/fixture.h"

namespace end_to_end {
namespace {

class ExportedLadder : public Judge {
 protected:
  ExportedLadder() { environment["JUDGE_DB"] = outside / "history.db"; }

  /// Each of the examples gets its verdict from the package as from the problem, on the same test.
  void expect_same_verdicts(const std::string& id,
                            const std::map<std::string, std::string>& examples) {
    environment["JUDGE_WORKSPACE"] = SOURCE_FOLDER;
    const fs::path package = outside / "ladder.zip";
    ASSERT_EQ(json({"export", id, "-o", package})["format"], "legacy");
    for (const auto& [name, expected] : examples) {
      const fs::path source = fs::path(SOURCE_FOLDER) / "problems" / id / "submissions" / name;
      const Json ours = json({"submit", id, source});
      const Json theirs = json({"submit", package, source});
      EXPECT_EQ(ours["verdict"], expected) << name;
      EXPECT_EQ(theirs["verdict"], expected) << name;
      EXPECT_EQ(inputs_of(theirs), inputs_of(ours)) << name;
    }
  }

  static Words inputs_of(const Json& result) {
    Words hashes;
    for (const Json& test : result["tests"]) hashes.push_back(test["input_hash"]);
    return hashes;
  }
};

TEST_F(ExportedLadder, RiggingKeepsItsVerdicts) {
  expect_same_verdicts("ladder-rigging", {{"accepted/solution.cpp", "AC"},
                                          {"wrong_answer/skips_last_row.cpp", "WA"},
                                          {"run_time_error/table_too_small.cpp", "RTE"}});
}

TEST_F(ExportedLadder, PruningKeepsItsVerdicts) {
  expect_same_verdicts("ladder-pruning", {{"accepted/solution.cpp", "AC"},
                                          {"wrong_answer/outcome_in_32_bits.cpp", "WA"},
                                          {"time_limit_exceeded/every_order.cpp", "TLE"}});
}

}  // namespace
}  // namespace end_to_end
