#include "judge/db/sqlite.h"

#include <sqlite3.h>
#include <unistd.h>

namespace judge::sqlite {
namespace {

constexpr std::chrono::milliseconds kBusyTimeout = std::chrono::minutes(2);

void check(sqlite3* connection, int code) {
  if (code == SQLITE_OK || code == SQLITE_ROW || code == SQLITE_DONE) return;
  const char* file = connection ? sqlite3_db_filename(connection, "main") : nullptr;
  const int primary = code & 0xFF;
  std::string message = fmt::format("{}: {}", file ? file : "history", sqlite3_errmsg(connection));
  if (primary == SQLITE_FULL || primary == SQLITE_IOERR)
    message += "; what was recorded is safe. Free some space on its disk, and run this again";
  throw Error(primary, message);
}

/// An empty view may hold a null pointer, which SQLite would bind as NULL.
const char* data_of(std::string_view bytes) {
  return bytes.empty() ? "" : bytes.data();
}

}  // namespace

Statement::Statement(sqlite3* connection, std::string_view sql)
    : connection_(connection), handle_(nullptr, sqlite3_finalize) {
  sqlite3_stmt* handle = nullptr;
  check(connection,
        sqlite3_prepare_v2(connection, sql.data(), static_cast<int>(sql.size()), &handle, nullptr));
  handle_.reset(handle);
}

bool Statement::step() {
  column_ = 0;
  const int code = sqlite3_step(handle_.get());
  check(connection_, code);
  return code == SQLITE_ROW;
}

std::int64_t Statement::integer() {
  return sqlite3_column_int64(handle_.get(), column_++);
}

double Statement::real() {
  return sqlite3_column_double(handle_.get(), column_++);
}

std::string Statement::text() {
  const auto* bytes = static_cast<const char*>(sqlite3_column_blob(handle_.get(), column_));
  const auto size = static_cast<std::size_t>(sqlite3_column_bytes(handle_.get(), column_++));
  return bytes ? std::string(bytes, size) : "";
}

std::optional<double> Statement::optional_real() {
  const bool is_null = is_next_null();
  const double value = real();
  return is_null ? std::nullopt : std::optional(value);
}

bool Statement::is_next_null() const {
  return sqlite3_column_type(handle_.get(), column_) == SQLITE_NULL;
}

void Statement::bind(double value) {
  check(connection_, sqlite3_bind_double(handle_.get(), ++parameter_, value));
}

void Statement::bind(std::string_view text) {
  check(connection_, sqlite3_bind_text64(handle_.get(), ++parameter_, data_of(text), text.size(),
                                         SQLITE_TRANSIENT, SQLITE_UTF8));
}

void Statement::bind(Blob blob) {
  check(connection_, sqlite3_bind_blob64(handle_.get(), ++parameter_, data_of(blob.bytes),
                                         blob.bytes.size(), SQLITE_TRANSIENT));
}

void Statement::reset() {
  sqlite3_reset(handle_.get());
  parameter_ = 0;
}

void Statement::bind_integer(std::int64_t value) {
  check(connection_, sqlite3_bind_int64(handle_.get(), ++parameter_, value));
}

void Statement::bind_null() {
  check(connection_, sqlite3_bind_null(handle_.get(), ++parameter_));
}

// The path is made absolute, so that SQLite cannot mistake it for a URI or for ":memory:".
Database::Database(const fs::path& path) : Database(Name{fs::absolute(path)}) {}

Database Database::open_immutable(const fs::path& path) {
  std::string uri = "file://";
  for (const char byte : fs::absolute(path).string())
    uri += byte == '/' ? "/" : fmt::format("%{:02X}", static_cast<unsigned char>(byte));
  return Database(Name{uri + "?immutable=1"});
}

Database::Database(const Name& name) : handle_(nullptr, sqlite3_close) {
  sqlite3* handle = nullptr;
  const int code =
      sqlite3_open_v2(name.text.c_str(), &handle,
                      SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE | SQLITE_OPEN_URI, nullptr);
  handle_.reset(handle);
  check(handle, code);
  sqlite3_busy_timeout(handle, static_cast<int>(kBusyTimeout.count()));
}

void Database::execute(const std::string& sql) const {
  check(handle_.get(), sqlite3_exec(handle_.get(), sql.c_str(), nullptr, nullptr, nullptr));
}

std::int64_t Database::integer(std::string_view sql) const {
  Statement statement = prepare(sql);
  return statement.step() ? statement.integer() : 0;
}

std::int64_t Database::last_inserted_id() const {
  return sqlite3_last_insert_rowid(handle_.get());
}

bool Database::is_read_only() const {
  return !original_.empty() || sqlite3_db_readonly(handle_.get(), "main") == 1;
}

void Database::mark_as_copy_of(const fs::path& original) {
  execute("PRAGMA query_only = ON");
  original_ = original;
}

void Database::require_writable() const {
  const std::string file =
      original_.empty() ? sqlite3_db_filename(handle_.get(), "main") : original_;
  const std::optional<std::string> part = file.empty() ? std::nullopt : read_only_part(file);
  if (!part && !is_read_only()) return;
  throw InputError("{} is read-only; make it writable, or choose another history with --db",
                   part.value_or(file));
}

void Database::copy_into(const Database& target) const {
  sqlite3* const connection = target.handle_.get();
  sqlite3_backup* const backup = sqlite3_backup_init(connection, "main", handle_.get(), "main");
  if (!backup) check(connection, sqlite3_errcode(connection));
  const int code = sqlite3_backup_step(backup, -1);
  check(connection, sqlite3_backup_finish(backup));
  check(connection, code);
}

void Database::set_checkpoint_on_close(bool enabled) const {
  sqlite3_db_config(handle_.get(), SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, enabled ? 0 : 1, nullptr);
}

std::array<std::string, 3> parts_of(const fs::path& path) {
  return {path.string(), path.string() + "-wal", path.string() + "-shm"};
}

std::optional<std::string> read_only_part(const fs::path& path) {
  for (const std::string& part : parts_of(path)) {
    if (access(part.c_str(), W_OK) != 0 && errno != ENOENT) return part;
  }
  return std::nullopt;
}

Transaction::Transaction(const Database& database) : database_(database) {
  database_.require_writable();
  database_.execute("BEGIN IMMEDIATE");
}

Transaction::~Transaction() {
  try {
    if (is_open_) database_.execute("ROLLBACK");
  } catch (const Error&) {
    return;  // After some errors, SQLite has rolled back already.
  }
}

void Transaction::commit() {
  database_.execute("COMMIT");
  is_open_ = false;
}

}  // namespace judge::sqlite
