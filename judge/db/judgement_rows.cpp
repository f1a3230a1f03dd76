#include "judge/db/judgement_rows.h"

#include <algorithm>
#include <array>

#include "judge/support/text/utf8.h"
#include "judge/support/timestamp.h"

namespace judge {
namespace {

using sqlite::Database;
using sqlite::Statement;

constexpr std::array<std::pair<std::string_view, Excerpt StreamExcerpts::*>, 5> kStreams = {
    {{"input", &StreamExcerpts::input},
     {"answer", &StreamExcerpts::answer},
     {"output", &StreamExcerpts::output},
     {"errors", &StreamExcerpts::errors},
     {"dialogue", &StreamExcerpts::dialogue}}};

/// The tables results and attempts both begin with these columns.
constexpr std::string_view kAttemptColumns =
    "judgement, position, verdict, time_us, wall_us, memory_kib, threads";

void insert_attempt(Statement& insert, std::int64_t judgement, std::size_t position,
                    const Attempt& it, const auto&... more) {
  insert
      .with(judgement, position, id_of(it.verdict), it.time.count(), it.wall.count(),
            it.memory.kib(), it.threads, more...)
      .step();
}

Attempt read_attempt(Statement& row) {
  return {.verdict = parse_verdict(row.text()),
          .time = Duration(row.integer()),
          .wall = Duration(row.integer()),
          .memory = base::kib(row.integer()),
          .threads = static_cast<int>(row.integer())};
}

/// Selects one judgement's rows from `table`. The first column is the test's position.
Statement rows_of(const Database& database, std::string_view table, std::int64_t judgement,
                  std::string_view columns, std::string_view order = "position") {
  return database.prepare(fmt::format("SELECT position, {} FROM {} WHERE judgement = ? ORDER BY {}",
                                      columns, table, order),
                          judgement);
}

void insert_tests(const Database& database, std::int64_t id, const std::vector<TestResult>& tests) {
  auto result = database.prepare(
      fmt::format("INSERT INTO results ({}, test, is_sample, is_close, message, input_hash,"
                  " answer_hash, score, settings_hash, given_points, given_share, is_reused)"
                  " VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                  kAttemptColumns));
  auto attempt = database.prepare(fmt::format(
      "INSERT INTO attempts ({}, attempt) VALUES (?, ?, ?, ?, ?, ?, ?, ?)", kAttemptColumns));
  auto excerpt = database.prepare(
      "INSERT INTO excerpts (judgement, position, stream, byte_offset, first_line, reaches_end,"
      " mark, bytes) VALUES (?, ?, ?, ?, ?, ?, ?, ?)");

  for (std::size_t position = 1; position <= tests.size(); ++position) {
    const TestResult& test = tests[position - 1];
    insert_attempt(result, id, position, test, text::as_valid_utf8(test.name), test.is_sample,
                   test.is_close, text::as_valid_utf8(test.message), test.input_hash,
                   test.answer_hash, test.score, test.settings_hash, test.given_points,
                   test.given_share, test.is_reused);
    for (int number = 0; const Attempt& it : test.attempts)
      insert_attempt(attempt, id, position, it, ++number);
    if (!test.streams) continue;
    for (const auto& [stream, member] : kStreams) {
      const Excerpt& it = *test.streams.*member;
      if (member == &StreamExcerpts::dialogue && it.text.empty()) continue;
      excerpt
          .with(id, position, stream, it.offset, it.first_line, it.reaches_end, it.mark,
                sqlite::Blob{it.text})
          .step();
    }
  }
}

Excerpt read_excerpt(Statement& row) {
  Excerpt excerpt{.text = row.text(),
                  .offset = static_cast<std::uint64_t>(row.integer()),
                  .first_line = static_cast<std::uint64_t>(row.integer()),
                  .reaches_end = row.integer() != 0};
  if (!row.is_next_null()) excerpt.mark = static_cast<std::size_t>(row.integer());
  return excerpt;
}

std::vector<TestResult> select_tests(const Database& database, std::int64_t id) {
  const std::string measured = "verdict, time_us, wall_us, memory_kib, threads";
  std::vector<TestResult> tests;
  const auto test_of = [&](Statement& row) -> TestResult& {
    return tests.at(static_cast<std::size_t>(row.integer() - 1));
  };

  const std::string result_columns =
      measured +
      ", test, is_sample, is_close, message, input_hash, answer_hash, score,"
      " settings_hash, given_points, given_share, is_reused";
  for (auto row = rows_of(database, "results", id, result_columns); row.step();) {
    tests.emplace_back();
    TestResult& test = test_of(row);
    static_cast<Attempt&>(test) = read_attempt(row);
    test.name = row.text();
    test.is_sample = row.integer() != 0;
    test.is_close = row.integer() != 0;
    test.message = row.text();
    test.input_hash = row.text();
    test.answer_hash = row.text();
    test.score = row.optional_real();
    test.settings_hash = row.text();
    test.given_points = row.optional_real();
    test.given_share = row.optional_real();
    test.is_reused = row.integer() != 0;
  }
  for (auto row = rows_of(database, "attempts", id, measured, "position, attempt"); row.step();) {
    TestResult& test = test_of(row);
    test.attempts.push_back(read_attempt(row));
  }
  for (auto row = rows_of(database, "excerpts", id,
                          "stream, bytes, byte_offset, first_line, reaches_end, mark");
       row.step();) {
    std::optional<StreamExcerpts>& streams = test_of(row).streams;
    if (!streams) streams.emplace();
    const std::string name = row.text();
    for (const auto& [stream, member] : kStreams) {
      if (stream == name) *streams.*member = read_excerpt(row);
    }
  }
  return tests;
}

GroupScore read_group(Statement& row) {
  GroupScore group{row.text(), row.real(), row.optional_real()};
  if (!row.is_next_null()) group.verdict = parse_verdict(row.text());
  return group;
}

}  // namespace

JudgementSummary read_summary(Statement& row) {
  return {{.verdict = parse_verdict(row.text()),
           .score = row.real(),
           .time = Duration(row.integer()),
           .memory = base::kib(row.integer()),
           .message = row.text(),
           .is_close = row.integer() != 0},
          {.time_limit = Duration(row.integer()),
           .memory_limit = Bytes(row.integer()),
           .output_limit = Bytes(row.integer()),
           .checker = row.text(),
           .compiler = row.text(),
           .compile_command = row.text(),
           .run_command = row.text(),
           .isolation = row.text(),
           .accounting = row.text(),
           .test_count = static_cast<std::size_t>(row.integer()),
           .is_exhaustive = row.integer() != 0,
           .edition = row.text(),
           .basis = row.text(),
           .worker = row.text(),
           .time_factor = row.real(),
           .is_minimising = row.integer() != 0},
          row.optional_real(),
          row.integer(),
          row.timestamp(),
          static_cast<std::size_t>(row.integer()),
          static_cast<std::size_t>(row.integer()),
          row.integer() != 0};
}

void insert_judgement(const Database& database, std::int64_t submission, const Judgement& judgement,
                      Timestamp judged_at) {
  const JudgingConditions& with = judgement.conditions;
  database.run(
      "INSERT INTO judgements (submission, judged_at, verdict, score, time_us, memory_kib,"
      " is_close, message, time_limit_us, memory_limit_bytes, output_limit_bytes, checker,"
      " compiler, compile_command, run_command, isolation, accounting, test_count,"
      " most_score, is_exhaustive, edition, basis, worker, time_factor, is_minimising, tests_ran, "
      "tests_passed, has_points)"
      " VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, "
      "?)",
      submission, to_utc_text(judged_at), id_of(judgement.verdict), judgement.score,
      judgement.time.count(), judgement.memory.kib(), judgement.is_close,
      text::as_valid_utf8(judgement.message), with.time_limit.count(), with.memory_limit.count(),
      with.output_limit.count(), with.checker, with.compiler, with.compile_command,
      with.run_command, with.isolation, with.accounting, with.test_count, judgement.most_score,
      with.is_exhaustive, with.edition, with.basis, text::as_valid_utf8(with.worker),
      with.time_factor, with.is_minimising, judgement.tests.size(),
      std::ranges::count(judgement.tests, Verdict::AC, &TestResult::verdict),
      std::ranges::any_of(judgement.tests,
                          [](const TestResult& it) { return it.score.has_value(); }));
  const std::int64_t id = database.last_inserted_id();
  insert_tests(database, id, judgement.tests);
  for (int position = 0; const auto& [name, score, most, verdict] : judgement.groups)
    database.run(
        "INSERT INTO group_scores (judgement, position, name, score, most, verdict)"
        " VALUES (?, ?, ?, ?, ?, ?)",
        id, ++position, text::as_valid_utf8(name), score, most,
        verdict ? std::optional(id_of(*verdict)) : std::nullopt);
  for (int position = 0; const std::string& hint : judgement.hints)
    database.run("INSERT INTO hints (judgement, position, text) VALUES (?, ?, ?)", id, ++position,
                 text::as_valid_utf8(hint));
}

Judgement select_judgement(const Database& database, std::int64_t id) {
  auto row =
      database.prepare(fmt::format("SELECT {} FROM judgements j WHERE id = ?", kSummaryColumns));
  if (!row.with(id).step()) throw JudgeError("judgement {} is missing from the history", id);
  constexpr auto kHints = "SELECT text FROM hints WHERE judgement = ? ORDER BY position";
  return {read_summary(row), select_tests(database, id),
          database.select(&Statement::text, kHints, id), select_groups(database, id)};
}

std::vector<GroupScore> select_groups(const Database& database, std::int64_t id) {
  return database.select(
      read_group,
      "SELECT name, score, most, verdict FROM group_scores WHERE judgement = ? ORDER BY position",
      id);
}

}  // namespace judge
