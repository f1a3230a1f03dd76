#include "judge/db/schema.h"

#include <sqlite3.h>
#include <unistd.h>

#include <thread>

#include "judge/db/file_system.h"
#include "judge/support/disk/files.h"
#include "judge/support/embedded.h"

namespace judge {
namespace {

/// The bytes "Ladr", which mark the file as a history in SQLite's header.
constexpr std::int64_t kApplicationId = 0x4C616472;

[[noreturn]] void reject_file(const fs::path& path, std::string_view reason) {
  throw InputError("{} {}; it is unchanged. Choose another file with --db",
                   disk::display_path(path), reason);
}

/// Uses a single query, to get a consistent view while another process is creating the database.
std::size_t version_of(const sqlite::Database& database, const fs::path& path, std::size_t newest) {
  auto row = database.prepare(
      "SELECT application_id, user_version, (SELECT count(*) FROM sqlite_master)"
      " FROM pragma_application_id, pragma_user_version");
  row.step();
  const std::int64_t application = row.integer();
  const auto version = static_cast<std::size_t>(row.integer());
  const bool is_blank = application == 0 && version == 0 && row.integer() == 0;
  if (!is_blank && application != kApplicationId)
    reject_file(path, "is another program's database");
  if (version > newest) {
    reject_file(
        path, fmt::format("needs a newer judge (its schema is version {}, and this judge knows {})",
                          version, newest));
  }
  return version;
}

void set_journal_mode(const sqlite::Database& database, const std::string& mode) {
  // SQLite does not wait for the lock that this switch needs.
  for (auto waited = 0ms;; waited += 5ms) {
    try {
      database.execute("PRAGMA journal_mode = " + mode);
      return;
    } catch (const sqlite::Error& error) {
      if (error.code() != SQLITE_BUSY || waited > 60s) throw;
      std::this_thread::sleep_for(5ms);
    }
  }
}

void migrate(const sqlite::Database& database, const fs::path& path,
             std::span<const std::string_view> steps) {
  sqlite::Transaction transaction(database);
  for (const std::string_view step : steps.subspan(version_of(database, path, steps.size())))
    database.execute(std::string(step));
  database.execute(fmt::format("PRAGMA application_id = {}; PRAGMA user_version = {}",
                               kApplicationId, steps.size()));
  transaction.commit();
}

/// Returns whether the file is read-only for everyone, not just for this user.
bool is_archived(const fs::path& path) {
  if (access(path.c_str(), W_OK) == 0) return false;
  if (errno == EROFS) return true;
  using enum fs::perms;
  std::error_code absent;  // For a missing file, every permission bit is set.
  return (fs::status(path, absent).permissions() & (owner_write | group_write | others_write)) ==
         none;
}

sqlite::Database open_and_migrate(const fs::path& path, std::span<const std::string_view> steps) {
  std::error_code absent;
  const bool has_log = fs::exists(path.string() + "-wal", absent);
  sqlite::Database database = !has_log && is_archived(path) ? sqlite::Database::open_immutable(path)
                                                            : sqlite::Database(path);
  database.set_checkpoint_on_close(!has_log);  // Never modify another program's database.
  const std::size_t found = version_of(database, path, steps.size());
  database.set_checkpoint_on_close(true);
  database.execute("PRAGMA foreign_keys = ON; PRAGMA synchronous = FULL");
  const bool is_shared = !shared_file_system_of(path).empty();
  // A history that has been moved to a local disk gets its log back.
  if (!database.is_read_only()) set_journal_mode(database, is_shared ? "DELETE" : "WAL");
  if (found == steps.size()) return database;

  if (found > 0 && database.is_read_only()) {
    sqlite::Database copy = sqlite::Database::temporary();
    database.copy_into(copy);
    migrate(copy, path, steps);
    copy.mark_as_copy_of(path);
    return copy;
  }

  migrate(database, path, steps);
  return database;
}

}  // namespace

std::span<const std::string_view> migrations() {
  static const auto kAll = base::map_to_vector(std::array{1, 2, 3, 4, 5, 6, 7, 8}, [](int version) {
    return embedded_file(fmt::format("migrations/{}.sql", version));
  });
  return kAll;
}

sqlite::Database open_history(const fs::path& path, std::span<const std::string_view> steps) {
  std::error_code reported_by_sqlite;
  fs::create_directories(fs::absolute(path).parent_path(), reported_by_sqlite);
  // SQLite would take a file of one byte for an empty database, and overwrite it.
  if (fs::file_size(path, reported_by_sqlite) == 1) reject_file(path, "is not a database");
  try {
    return open_and_migrate(path, steps);
  } catch (const sqlite::Error& error) {
    if (error.code() == SQLITE_NOTADB) reject_file(path, "is not a database");
    if (error.code() == SQLITE_CORRUPT) reject_file(path, "is damaged");
    if (error.code() != SQLITE_CANTOPEN && error.code() != SQLITE_READONLY) throw;
    throw InputError(
        "cannot open the history {}; make {} and its folder writable, or choose "
        "another file with --db",
        disk::display_path(path), disk::display_path(sqlite::read_only_part(path).value_or(path)));
  }
}

}  // namespace judge
