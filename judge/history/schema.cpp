#include "judge/history/schema.h"

#include <sqlite3.h>

#include <array>
#include <thread>

#include "judge/disk/files.h"

namespace judge {
namespace {

using namespace std::chrono_literals;

/// "Ladr", in the file's header.
constexpr std::int64_t kApplicationId = 0x4C616472;

// docs/history.md explains these tables.
constexpr std::array<std::string_view, 2> kMigrations = {R"sql(
CREATE TABLE sources (
  hash  TEXT PRIMARY KEY,
  bytes BLOB NOT NULL
);

CREATE TABLE submissions (
  id           INTEGER PRIMARY KEY AUTOINCREMENT,
  problem      TEXT NOT NULL,
  user         TEXT NOT NULL,
  language     TEXT NOT NULL,
  file_name    TEXT NOT NULL,
  source       TEXT NOT NULL REFERENCES sources,
  submitted_at TEXT NOT NULL,
  judgement    INTEGER REFERENCES judgements,
  verdict      TEXT
);
CREATE INDEX submissions_by_time    ON submissions (submitted_at);
CREATE INDEX submissions_by_user    ON submissions (user, submitted_at);
CREATE INDEX submissions_by_problem ON submissions (problem, submitted_at);
CREATE INDEX submissions_by_verdict ON submissions (verdict, submitted_at);

CREATE TABLE judgements (
  id                 INTEGER PRIMARY KEY AUTOINCREMENT,
  submission         INTEGER NOT NULL REFERENCES submissions,
  judged_at          TEXT NOT NULL,
  verdict            TEXT NOT NULL,
  score              REAL NOT NULL,
  time_us            INTEGER NOT NULL,
  memory_kib         INTEGER NOT NULL,
  is_close           INTEGER NOT NULL,
  message            TEXT NOT NULL,
  time_limit_us      INTEGER NOT NULL,
  memory_limit_bytes INTEGER NOT NULL,
  output_limit_bytes INTEGER NOT NULL,
  checker            TEXT NOT NULL,
  compiler           TEXT NOT NULL,
  compile_command    TEXT NOT NULL,
  run_command        TEXT NOT NULL,
  isolation          TEXT NOT NULL,
  accounting         TEXT NOT NULL,
  test_count         INTEGER NOT NULL
);
CREATE INDEX judgements_by_submission ON judgements (submission);

CREATE TRIGGER latest_judgement AFTER INSERT ON judgements BEGIN
  UPDATE submissions SET judgement = NEW.id, verdict = NEW.verdict WHERE id = NEW.submission;
END;

CREATE TABLE results (
  judgement   INTEGER NOT NULL REFERENCES judgements,
  position    INTEGER NOT NULL,
  verdict     TEXT NOT NULL,
  time_us     INTEGER NOT NULL,
  wall_us     INTEGER NOT NULL,
  memory_kib  INTEGER NOT NULL,
  threads     INTEGER NOT NULL,
  test        TEXT NOT NULL,
  is_sample   INTEGER NOT NULL,
  is_close    INTEGER NOT NULL,
  message     TEXT NOT NULL,
  input_hash  TEXT NOT NULL,
  answer_hash TEXT NOT NULL,
  PRIMARY KEY (judgement, position)
) WITHOUT ROWID;

CREATE TABLE attempts (
  judgement  INTEGER NOT NULL,
  position   INTEGER NOT NULL,
  verdict    TEXT NOT NULL,
  time_us    INTEGER NOT NULL,
  wall_us    INTEGER NOT NULL,
  memory_kib INTEGER NOT NULL,
  threads    INTEGER NOT NULL,
  attempt    INTEGER NOT NULL,
  PRIMARY KEY (judgement, position, attempt),
  FOREIGN KEY (judgement, position) REFERENCES results
) WITHOUT ROWID;

CREATE TABLE excerpts (
  judgement   INTEGER NOT NULL,
  position    INTEGER NOT NULL,
  stream      TEXT NOT NULL,
  byte_offset INTEGER NOT NULL,
  first_line  INTEGER NOT NULL,
  reaches_end INTEGER NOT NULL,
  mark        INTEGER,
  bytes       BLOB NOT NULL,
  PRIMARY KEY (judgement, position, stream),
  FOREIGN KEY (judgement, position) REFERENCES results
);
)sql",
                                                         R"sql(
ALTER TABLE submissions ADD COLUMN encoding TEXT NOT NULL DEFAULT '';

ALTER TABLE judgements ADD COLUMN most_score REAL DEFAULT 100;
ALTER TABLE results ADD COLUMN score REAL;

CREATE TABLE group_scores (
  judgement INTEGER NOT NULL REFERENCES judgements,
  position  INTEGER NOT NULL,
  name      TEXT NOT NULL,
  score     REAL NOT NULL,
  most      REAL,
  verdict   TEXT,
  PRIMARY KEY (judgement, position)
) WITHOUT ROWID;

CREATE TABLE packages (
  identity TEXT PRIMARY KEY,
  problem  TEXT NOT NULL UNIQUE,
  location TEXT NOT NULL
);

CREATE TABLE hints (
  judgement INTEGER NOT NULL REFERENCES judgements,
  position  INTEGER NOT NULL,
  text      TEXT NOT NULL,
  PRIMARY KEY (judgement, position)
) WITHOUT ROWID;
)sql"};

[[noreturn]] void refuse(const fs::path& path, std::string_view reason) {
  throw InputError("{} {}; it is unchanged. Choose another file with --db", disk::shown(path),
                   reason);
}

/// One statement, so that it sees one state of a database that another judge is creating.
std::size_t version_of(const sqlite::Database& database, const fs::path& path, std::size_t newest) {
  auto facts = database.prepare(
      "SELECT application_id, user_version, (SELECT count(*) FROM sqlite_master)"
      " FROM pragma_application_id, pragma_user_version");
  facts.step();
  const std::int64_t application = facts.integer();
  const auto version = static_cast<std::size_t>(facts.integer());
  const bool is_blank = application == 0 && version == 0 && facts.integer() == 0;
  if (!is_blank && application != kApplicationId) refuse(path, "is another program's database");
  if (version > newest) {
    refuse(path,
           fmt::format("needs a newer judge (its schema is version {}, and this judge knows {})",
                       version, newest));
  }
  return version;
}

void use_write_ahead_log(const sqlite::Database& database) {
  // SQLite does not wait for the lock that this switch needs.
  for (auto waited = 0ms;; waited += 5ms) {
    try {
      database.execute("PRAGMA journal_mode = WAL");
      return;
    } catch (const sqlite::Error& error) {
      if (error.code() != SQLITE_BUSY || waited > 60s) throw;
      std::this_thread::sleep_for(5ms);
    }
  }
}

sqlite::Database open_and_migrate(const fs::path& path, std::span<const std::string_view> steps) {
  std::error_code absent;
  const bool has_log = fs::exists(path.string() + "-wal", absent);
  sqlite::Database database(path);
  database.set_checkpoint_on_close(!has_log);  // Until the file is known to be ours.
  const std::size_t found = version_of(database, path, steps.size());
  database.set_checkpoint_on_close(true);
  database.execute("PRAGMA foreign_keys = ON; PRAGMA synchronous = FULL");
  if (found == steps.size()) return database;

  use_write_ahead_log(database);
  sqlite::Transaction transaction(database);
  for (const std::string_view step : steps.subspan(version_of(database, path, steps.size()))) {
    database.execute(std::string(step));
  }
  database.execute(fmt::format("PRAGMA application_id = {}; PRAGMA user_version = {}",
                               kApplicationId, steps.size()));
  transaction.commit();
  return database;
}

}  // namespace

std::span<const std::string_view> migrations() {
  return kMigrations;
}

sqlite::Database open_history(const fs::path& path, std::span<const std::string_view> steps) {
  std::error_code reported_by_sqlite;
  fs::create_directories(fs::absolute(path).parent_path(), reported_by_sqlite);
  // SQLite would take a file of one byte for an empty database, and overwrite it.
  if (fs::file_size(path, reported_by_sqlite) == 1) refuse(path, "is not a database");
  try {
    return open_and_migrate(path, steps);
  } catch (const sqlite::Error& error) {
    if (error.code() == SQLITE_NOTADB) refuse(path, "is not a database");
    if (error.code() == SQLITE_CORRUPT) refuse(path, "is damaged");
    if (error.code() != SQLITE_CANTOPEN && error.code() != SQLITE_READONLY) throw;
    throw InputError(
        "cannot open the history {}; make it and its folder writable, or choose "
        "another file with --db",
        disk::shown(path));
  }
}

}  // namespace judge
