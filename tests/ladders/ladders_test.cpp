#include <fmt/format.h>
#include <gmock/gmock.h>

#include <set>

#include "base/strings.h"
#include "judge/authoring/build_tests.h"
#include "judge/authoring/init_workspace.h"
#include "judge/debugging/visualization.h"
#include "judge/grading/jury_programs.h"
#include "judge/grading/preparation.h"
#include "judge/problem/test_data.h"
#include "tests/support/temporary_folder.h"

namespace judge {
namespace {

struct Cell {
  int row;
  int gap;
};
using Board = std::vector<Cell>;

/// Every ladder with this many lines and rows.
std::vector<Board> all_boards(int lines, int rows) {
  std::vector<Board> boards(1);
  for (int row = 1; row <= rows; ++row) {
    for (int gap = 1; gap < lines; ++gap) {
      for (Board board : std::vector(boards)) {
        if (!board.empty() && board.back().row == row && board.back().gap == gap - 1) continue;
        board.push_back({row, gap});
        boards.push_back(std::move(board));
      }
    }
  }
  return boards;
}

class Ladder : public testing::TestWithParam<std::string> {
 protected:
  std::string input_for(int lines, int rows, const Board& board) const {
    const bool is_rigging = problem.id == "ladder-rigging";
    std::string text =
        fmt::format("{} {}{}\n", lines, board.size(), is_rigging ? fmt::format(" {}", rows) : "");
    for (const auto [row, gap] : board)
      text += is_rigging ? fmt::format("{} {}\n", row, gap) : fmt::format("{} {}\n", gap, row);
    return text;
  }

  /// The reference's answer to a valid input, which the oracle has confirmed.
  std::string agreed_answer(const sandbox::Input& input) {
    const std::string text = input.file().reopen().read();
    EXPECT_EQ(jury.validate(text, input), std::nullopt) << text;
    const base::Fd answer = jury.require(JuryRole::Reference, "").output_for(text, input);
    EXPECT_EQ(jury.confirm(text, input, answer), OracleCheck::Confirmed) << text;
    return answer.reopen().read();
  }

  Languages languages;
  disk::Cache cache{BUILD_FOLDER "/tests/cache", base::mib(1024), "/tmp"};
  JudgeHost host{
      {.sandbox = {.defaults = {.helper = SANDBOX_HELPER}}, .cache = cache}, languages, {}};
  Workspace workspace{SOURCE_FOLDER};
  Problem problem = *ProblemStore(workspace).load(GetParam());
  JuryPrograms jury{host, problem, ignore_progress};
};

INSTANTIATE_TEST_SUITE_P(Both, Ladder, testing::Values("ladder-rigging", "ladder-pruning"),
                         [](const auto& test) { return test.param.substr(7); });

TEST_P(Ladder, ReferenceAndOracleAgreeOnEverySmallBoard) {
  int boards = 0;
  for (int lines = 2; lines <= 7; ++lines) {
    for (int rows = 1; rows <= 6 && (lines - 1) * rows <= 12; ++rows) {
      for (const Board& board : all_boards(lines, rows)) {
        if (board.empty() && problem.id == "ladder-pruning") continue;
        agreed_answer(sandbox::Input(input_for(lines, rows, board)));
        ++boards;
      }
    }
  }
  EXPECT_GT(boards, 3000);
}

TEST_P(Ladder, ReferenceAndOracleAgreeOnSeededLargeBoards) {
  std::set<std::string> answers;
  for (int seed = 1; seed <= 100; ++seed) {
    const std::vector<std::string> arguments = {"--seed", std::to_string(seed), "--size",
                                                std::to_string(100 - seed / 2)};
    const base::Fd input =
        jury.require(JuryRole::Generator, "").output_for("a seed", sandbox::Input(), arguments);
    answers.insert(agreed_answer(sandbox::Input(input)));
  }
  EXPECT_GE(answers.size(), 5U);
}

TEST_P(Ladder, BuildingGivesTheCommittedTestsByteForByte) {
  const support::TemporaryFolder folder;
  ProblemStore copy(init_workspace(folder.path(), workspace, {GetParam()}));
  const BuildReport report = build_tests(host, copy, problem.id, ignore_progress);
  EXPECT_THAT(report.written, testing::IsEmpty());
  EXPECT_THAT(report.removed, testing::IsEmpty());
  EXPECT_EQ(report.unchanged.size(), problem.recipes.size());
}

TEST_P(Ladder, TheValidatorRejectsEachKindOfBadInput) {
  const std::string good = input_for(3, 3, {{1, 1}});
  for (const std::string& input :
       {input_for(1, 3, {{1, 1}}), input_for(12, 3, {{1, 1}}), input_for(3, 3, {{1, 3}}),
        input_for(3, 3, {{0, 1}}), input_for(3, 3, {{16, 1}}), input_for(3, 3, {{1, 1}, {1, 1}}),
        input_for(3, 3, {{1, 2}, {1, 1}}), good + "1 1\n", "0" + good, " " + good,
        good.substr(0, good.size() - 2), std::string()}) {
    EXPECT_THAT(jury.validate(input, sandbox::Input(input)).value_or("accepted"),
                testing::StartsWith("line "))
        << input;
  }
}

TEST_P(Ladder, ThePictureShowsAsManyRungsAsTheAnswer) {
  const bool is_rigging = problem.id == "ladder-rigging";
  for (const judge::Test& test : problem.tests) {
    const std::string answer(
        base::trim(open_test_data(test.answer.value_or(TestData()), problem).reopen().read()));
    if (answer == "0" || answer == "-1") continue;
    const std::string text =
        draw(host, problem, test.input, Visualization::Format::Text).value_or(Visualization()).text;
    EXPECT_THAT(text,
                testing::HasSubstr(fmt::format("{} ({})", is_rigging ? "added" : "kept", answer)))
        << test.id();
    EXPECT_EQ(
        std::to_string(base::split(base::replace_all(" " + text, "╞", "\t"), "\t").size() - 1),
        answer)
        << text;
  }
  EXPECT_EQ(draw(host, problem, problem.tests[0].input, Visualization::Format::Svg)
                .value_or(Visualization())
                .format,
            Visualization::Format::Svg);
}

}  // namespace
}  // namespace judge
