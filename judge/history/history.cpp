#include "judge/history/history.h"

#include <sqlite3.h>

#include "judge/disk/hash.h"
#include "judge/history/judgement_rows.h"
#include "judge/history/schema.h"
#include "judge/model/timestamp.h"
#include "judge/text/utf8.h"

namespace judge {
namespace {

constexpr std::string_view kSubmissionColumns =
    "s.id, s.problem, s.user, s.language, s.file_name, strftime('%s', s.submitted_at), s.encoding";

Submission read_submission(sqlite::Statement& row) {
  return {.id = row.integer(),
          .problem = row.text(),
          .user = row.text(),
          .language = row.text(),
          .file_name = row.text(),
          .submitted_at = Timestamp(std::chrono::seconds(row.integer())),
          .encoding = row.text()};
}

}  // namespace

History::History(const std::filesystem::path& path) : database_(open_history(path)) {}

std::optional<History> History::open_existing(const std::filesystem::path& path) {
  std::error_code unreachable;
  if (!std::filesystem::exists(path, unreachable) && !unreachable) return std::nullopt;
  return History(path);
}

std::int64_t History::add(const Submission& submission, std::string_view source) {
  const std::string hash = disk::hash_of(source);
  try {
    sqlite::Transaction transaction(database_);
    database_.prepare("INSERT OR IGNORE INTO sources VALUES (?, ?)")
        .with(hash, sqlite::Blob{source})
        .step();
    database_
        .prepare(
            "INSERT INTO submissions (problem, user, language, file_name, source, submitted_at,"
            " encoding) VALUES (?, ?, ?, ?, ?, ?, ?)")
        .with(submission.problem, submission.user, submission.language,
              text::repaired(submission.file_name), hash, to_utc_text(submission.submitted_at),
              submission.encoding)
        .step();
    const std::int64_t id = database_.last_inserted_id();
    transaction.commit();
    return id;
  } catch (const sqlite::Error& error) {
    if (error.code() != SQLITE_READONLY) throw;
    throw InputError("{}; make it writable, or choose another file with --db", error.what());
  }
}

void History::add(std::int64_t submission, const Judgement& judgement, Timestamp judged_at) {
  sqlite::Transaction transaction(database_);
  insert_judgement(database_, submission, judgement, judged_at);
  transaction.commit();
}

std::string History::enrol_package(const std::string& identity, const std::string& name,
                                   bool is_name_reserved, const std::filesystem::path& location) {
  sqlite::Transaction transaction(database_);
  const bool is_taken =
      is_name_reserved || location_of_package(name) ||
      database_.prepare("SELECT 1 FROM submissions WHERE problem = ?").with(name).step();
  std::string chosen = name_of_package(identity).value_or(
      is_taken ? fmt::format("{}@{}", name, identity.substr(0, 8)) : name);
  database_.prepare("INSERT OR REPLACE INTO packages VALUES (?, ?, ?)")
      .with(identity, chosen, location.string())
      .step();
  transaction.commit();
  return chosen;
}

std::optional<std::string> History::name_of_package(const std::string& identity) const {
  auto row = database_.prepare("SELECT problem FROM packages WHERE identity = ?");
  return row.with(identity).step() ? std::optional(row.text()) : std::nullopt;
}

std::optional<std::filesystem::path> History::location_of_package(const std::string& name) const {
  auto row = database_.prepare("SELECT location FROM packages WHERE problem = ?");
  return row.with(name).step() ? std::optional(row.text()) : std::nullopt;
}

void History::list(const Filter& filter,
                   const std::function<void(const Entry<Summary>&)>& visit) const {
  std::string conditions = "TRUE";
  std::vector<std::string> values;
  const auto require = [&](std::string_view comparison, std::string_view value) {
    conditions += fmt::format(" AND s.{} ?", comparison);
    values.emplace_back(value);
  };
  if (filter.user) require("user =", *filter.user);
  if (filter.problem) require("problem =", *filter.problem);
  if (filter.verdict) require("verdict =", id_of(*filter.verdict));
  if (filter.since) require("submitted_at >=", to_utc_text(*filter.since));

  auto rows = database_.prepare(
      fmt::format("SELECT {}, {} FROM submissions s LEFT JOIN judgements j ON j.id = s.judgement"
                  " WHERE {} ORDER BY s.submitted_at DESC, s.id DESC LIMIT ?",
                  kSubmissionColumns, kSummaryColumns, conditions));
  for (const std::string& value : values) rows.bind(value);
  rows.bind(filter.limit > 0 ? filter.limit : -1);
  while (rows.step()) {
    Entry<Summary> entry{read_submission(rows)};
    if (!rows.is_next_null()) entry.judgement = read_summary(rows);
    visit(entry);
  }
}

History::Entry<Judgement> History::load(std::int64_t id) const {
  auto row = database_.prepare(
      fmt::format("SELECT {}, s.judgement FROM submissions s WHERE s.id = ?", kSubmissionColumns));
  if (!row.with(id).step()) throw_unknown(id);
  Entry<Judgement> entry{read_submission(row)};
  if (!row.is_next_null()) entry.judgement = select_judgement(database_, row.integer());
  return entry;
}

std::string History::source_of(std::int64_t id) const {
  auto row =
      database_.prepare("SELECT bytes FROM submissions JOIN sources ON hash = source WHERE id = ?");
  if (!row.with(id).step()) throw_unknown(id);
  return row.text();
}

void History::throw_unknown(std::int64_t id) const {
  throw InputError("there is no submission {}; the latest is {}, and `judge history` lists them",
                   id, database_.integer("SELECT max(id) FROM submissions"));
}

}  // namespace judge
