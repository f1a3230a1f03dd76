#include "judge/db/history.h"

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include <thread>

#include "base/fd.h"
#include "base/strings.h"
#include "judge/db/schema.h"
#include "judge/json/judgement_json.h"
#include "tests/judge/errors.h"
#include "tests/support/temporary_folder.h"

namespace judge {
namespace {

namespace fs = std::filesystem;
using namespace std::chrono_literals;
using testing::ElementsAre;
using testing::HasSubstr;

Judgement detailed_judgement() {
  const TestResult slow{{Verdict::AC, 950ms, 960ms, base::kib(7), 3},
                        "g/1",
                        true,
                        "",
                        "in",
                        "ans",
                        {{Verdict::TLE, 1015ms, 2s, base::kib(8)}, {Verdict::AC, 950ms}},
                        true};
  TestResult wrong{{Verdict::WA, 1ms}, "g/둘", false, "line 1"};
  wrong.streams = {
      {"1\n"}, {"2\n", 10, 4, false, 1}, {std::string("\0\xff", 2)}, {"oops"}, {"> 1\n"}};
  wrong.score = 2.5;
  wrong.settings_hash = "args";
  wrong.given_share = 0.25;
  wrong.is_reused = true;
  return {{summarise({slow, wrong}),
           {1s, base::mib(2), Bytes(3), "tokens", "gcc 12", "gcc -O2", "./main", "landlock",
            "process", 9, true, "edition", "basis"},
           std::nullopt},
          {slow, wrong},
          {"a hint", "another"},
          {{"g", 2.5, 10, Verdict::WA}, {"h"}}};
}

Judgement judgement_of(Verdict verdict) {
  Judgement judgement;
  judgement.verdict = verdict;
  return judgement;
}

struct HistoryTest : testing::Test {
  std::vector<std::int64_t> ids(const SubmissionFilter& filter) const {
    std::vector<std::int64_t> found;
    History(path).list(filter, [&](const auto& entry) { found.push_back(entry.submission.id); });
    return found;
  }

  void expect_refusal(std::string_view reason) const {
    const std::string before = support::read_file(path);
    EXPECT_THAT(complaint_of([&] { const History history(path); }), HasSubstr(reason));
    EXPECT_EQ(support::read_file(path), before);
    EXPECT_THAT(base::Fd::open(folder.path()).entries(), ElementsAre("history.db"));
  }

  support::TemporaryFolder folder;
  fs::path path = folder / "history.db";
};

TEST_F(HistoryTest, GivesBackAllThatWasStored) {
  const std::string source("a\0\xff\r\n", 5);
  Submission submission{0, "p", "김'; --", "c", "a b.c", Timestamp(1'700'000'000s), "latin1"};
  submission.id = History(path).add(submission, source);
  EXPECT_FALSE(History(path).load(submission.id).judgement);

  const std::optional judgement = detailed_judgement();
  History(path).add(submission.id, *judgement, {});
  const auto entry = History(path).load(submission.id);
  EXPECT_EQ(Json::object(members_of(entry.submission, entry.judgement)).dump(),
            Json::object(members_of(submission, judgement)).dump());
  EXPECT_EQ(entry.judgement.value_or(Judgement())
                .tests.at(1)
                .streams.value_or(StreamExcerpts())
                .answer.mark,
            1U);
  EXPECT_EQ(History(path).source_of(submission.id), source);
  EXPECT_EQ(entry.submission.encoding, "latin1");
}

TEST_F(HistoryTest, OneOfEveryReleasedVersionOpensWhole) {
  for (const std::string version : {"1", "2"}) {
    const std::string released = SOURCE_FOLDER "/tests/released/history-" + version;
    sqlite::Database(folder / version).execute(support::read_file(released + ".sql"));
    History history(folder / version);
    const auto shown = base::split(support::read_file(released + ".jsonl"), "\n");
    ASSERT_EQ(shown.size(), 3U);
    for (std::int64_t id = 0; const std::string& line : shown) {
      const auto entry = history.load(++id);
      const auto now =
          nlohmann::json::parse(Json::object(members_of(entry.submission, entry.judgement)).dump());
      for (const auto& change : nlohmann::json::diff(nlohmann::json::parse(line), now)) {
        EXPECT_EQ(change["op"], "add") << change;
      }
    }
    EXPECT_EQ(history.source_of(1), "print(3)\r\n");
    history.add(1, detailed_judgement(), {});
    EXPECT_EQ(history.add({0, "p", "ann"}, "a"), 4);
  }
}

TEST_F(HistoryTest, APackageThatIsEditedInPlaceKeepsItsName) {
  History history(path);
  EXPECT_EQ(history.register_package("first", "p", false, "/a/p", {}), "p");
  EXPECT_EQ(history.register_package("edited", "p", false, "/a/p", {}), "p");
  EXPECT_EQ(history.register_package("another", "p", false, "/b/p", {}), "p@another");
}

TEST_F(HistoryTest, TwoJudgesAtTheSameWorkRecordItOnce) {
  History history(path);
  Judgement judgement = detailed_judgement();
  const std::int64_t id = history.add({0, "p", "ann"}, "a");
  EXPECT_TRUE(history.finish_grading(id, &judgement, {0}));
  EXPECT_FALSE(history.finish_grading(id, &judgement, {0}));
  EXPECT_TRUE(history.finish_grading(id, &judgement, {history.judgements_of(id).back().id}));
  judgement.conditions.edition = "another";
  EXPECT_TRUE(history.finish_grading(id, &judgement, {0}));
  EXPECT_EQ(history.judgements_of(id).size(), 3U);
  EXPECT_EQ(history.load(id).judgement.value_or(Judgement()).tests.at(1).given_share, 0.25);
}

TEST_F(HistoryTest, ListsNewestFirstByTheLatestJudgement) {
  History history(path);
  history.add({0, "p", "ann", "c", "a.c", Timestamp(30s)}, "a");
  history.add({0, "q", "ann", "c", "a.c", Timestamp(10s)}, "a");
  history.add({0, "p", "bob", "c", "a.c", Timestamp(30s)}, "a");
  history.add(1, judgement_of(Verdict::WA), {});
  history.add(2, judgement_of(Verdict::WA), {});
  history.add(1, judgement_of(Verdict::AC), {});
  EXPECT_THAT(ids({}), ElementsAre(3, 1, 2));
  EXPECT_THAT(ids({.user = "ann", .problem = "p"}), ElementsAre(1));
  EXPECT_THAT(ids({.verdict = Verdict::WA}), ElementsAre(2));
  EXPECT_THAT(ids({.since = Timestamp(30s)}), ElementsAre(3, 1));
  EXPECT_THAT(ids({.limit = 1}), ElementsAre(3));
  EXPECT_EQ(open_history(path).integer("SELECT count(*) FROM judgements"), 3);
}

TEST_F(HistoryTest, IsDurableAndEnforcesForeignKeys) {
  EXPECT_THROW(History(path).add(99, Judgement(), {}), sqlite::Error);
  const sqlite::Database database = open_history(path);
  EXPECT_EQ(database.integer("SELECT journal_mode = 'wal' FROM pragma_journal_mode"), 1);
  EXPECT_EQ(database.integer("PRAGMA synchronous"), 2);
}

TEST_F(HistoryTest, ANewerOneIsRefusedUntouched) {
  open_history(path).execute("PRAGMA user_version = 999");
  expect_refusal("needs a newer judge");
}

TEST_F(HistoryTest, AnotherProgramsDatabaseIsRefusedUntouched) {
  sqlite::Database(path).execute("CREATE TABLE submissions (id)");
  expect_refusal("another program's database");
}

TEST_F(HistoryTest, AFileThatIsNoDatabaseIsRefusedUntouched) {
  for (const char* text : {"x", "my notes, which are not a database"}) {
    folder.write(path, text);
    expect_refusal("is not a database");
  }
}

TEST_F(HistoryTest, AMigrationKeepsTheDataOrChangesNothing) {
  History(path).add({0, "p", "ann"}, "a");
  std::vector<std::string_view> steps(migrations().begin(), migrations().end());
  steps.emplace_back("ALTER TABLE submissions ADD COLUMN note DEFAULT 7; SELECT nonsense");
  EXPECT_THROW(open_history(path, steps), sqlite::Error);
  EXPECT_THAT(ids({}), ElementsAre(1));

  steps.back() = "ALTER TABLE submissions ADD COLUMN note DEFAULT 7";
  EXPECT_EQ(open_history(path, steps).integer("SELECT note FROM submissions WHERE user = 'ann'"),
            7);
  EXPECT_EQ(sqlite::Database(path).integer("PRAGMA user_version"), std::ssize(steps));
}

TEST_F(HistoryTest, ManyWritersCanCreateOneAtOnce) {
  std::vector<std::jthread> writers;
  while (writers.size() < 16) {
    writers.emplace_back([&] {
      History history(path);
      history.add(history.add({0, "p", "ann"}, "a"), detailed_judgement(), {});
    });
  }
  writers.clear();
  EXPECT_EQ(ids({.verdict = Verdict::WA}).size(), 16U);
}

}  // namespace
}  // namespace judge
