#include "judge/db/history.h"

#include <unistd.h>

#include "base/locked_temp_folder.h"
#include "base/system_call.h"
#include "judge/db/judgement_rows.h"
#include "judge/db/schema.h"
#include "judge/support/disk/files.h"
#include "judge/support/disk/hash.h"
#include "judge/support/text/utf8.h"
#include "judge/support/timestamp.h"

namespace judge {

History::History(const fs::path& path) : database_(open_history(path)) {}

History History::in_memory() {
  sqlite::Database empty = sqlite::Database::in_memory();
  for (const std::string_view step : migrations()) empty.execute(std::string(step));
  return History(std::move(empty));
}

std::int64_t History::add(const Submission& submission, std::string_view source,
                          std::optional<std::int64_t> max_pending) {
  sqlite::Transaction transaction(database_);
  constexpr auto kNthPending =
      "SELECT 1 FROM submissions WHERE verdict IS NULL AND +user = ? LIMIT 1 OFFSET ?";
  if (max_pending && database_.run(kNthPending, submission.user, *max_pending - 1)) return 0;
  const std::int64_t id = insert(submission, source);
  transaction.commit();
  return id;
}

std::int64_t History::insert(const Submission& submission, std::string_view source) {
  const std::string hash = disk::hash_of(source);
  const Submission& it = submission;
  database_.run("INSERT OR IGNORE INTO sources VALUES (?, ?)", hash, sqlite::Blob{source});
  database_.run(
      "INSERT INTO submissions (problem, user, language, file_name, source, submitted_at,"
      " encoding, timing, assignment) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
      it.problem, it.user, it.language, text::as_valid_utf8(it.file_name), hash,
      to_utc_text(it.submitted_at), it.encoding, name_of(it.timing), it.assignment);
  return database_.last_inserted_id();
}

void History::add(std::int64_t submission, const Judgement& judgement, Timestamp judged_at) {
  sqlite::Transaction transaction(database_);
  insert_judgement(database_, submission, judgement, judged_at);
  transaction.commit();
}

bool History::finish_grading(std::int64_t submission, const Judgement* judgement,
                             const PreviousState& seen) {
  if (!judgement && seen.rejudge_request == 0) return true;
  sqlite::Transaction transaction(database_);
  // A rejudge that was requested during the grading has a higher id, so it stays in the queue.
  database_.run("DELETE FROM queue WHERE submission = ? AND id <= ?", submission,
                seen.rejudge_request);
  constexpr auto kEquivalentJudgement =
      "SELECT 1 FROM submissions s JOIN judgements j ON j.id = s.judgement WHERE s.id = ?"
      " AND j.id <> ? AND j.edition = ? AND j.is_exhaustive >= ? AND j.verdict <> 'JE'";
  const bool is_duplicate =
      judgement &&
      database_.run(kEquivalentJudgement, submission, seen.judgement, judgement->conditions.edition,
                    judgement->conditions.is_exhaustive);
  if (judgement && !is_duplicate) insert_judgement(database_, submission, *judgement, now());
  transaction.commit();
  return !is_duplicate;
}

std::string History::register_package(const std::string& identity, const std::string& name,
                                      bool is_name_reserved, const fs::path& location,
                                      const ProblemLimits& limits) {
  sqlite::Transaction transaction(database_);
  std::optional<std::string> known = name_of_package(identity);
  // Editing a package can change its identity, so it is also recognised by its location.
  if (!known && !is_name_reserved && location_of_package(name) == location) known = name;
  const bool is_taken = is_name_reserved || location_of_package(name) ||
                        database_.run("SELECT 1 FROM submissions WHERE problem = ?", name);
  std::string chosen =
      known.value_or(is_taken ? fmt::format("{}@{}", name, identity.substr(0, 8)) : name);
  database_.run("INSERT OR REPLACE INTO packages VALUES (?, ?, ?, ?, ?)", identity, chosen,
                location.string(), limits.time.count(), limits.memory.count());
  transaction.commit();
  return chosen;
}

GivenLimits History::limits_of_package(const fs::path& location) const {
  auto row = database_.prepare(
      "SELECT time_limit_us, memory_limit_bytes FROM packages WHERE location = ? AND time_limit_us "
      "> 0 ORDER BY rowid DESC");
  if (!row.with(location.string()).step()) return {};
  return {Duration(row.integer()), Bytes(static_cast<std::uint64_t>(row.integer()))};
}

std::optional<std::string> History::name_of_package(const std::string& identity) const {
  auto row = database_.prepare("SELECT problem FROM packages WHERE identity = ?");
  return row.with(identity).step() ? std::optional(row.text()) : std::nullopt;
}

std::optional<fs::path> History::location_of_package(const std::string& name) const {
  auto row = database_.prepare("SELECT location FROM packages WHERE problem = ?");
  return row.with(name).step() ? std::optional(row.text()) : std::nullopt;
}

void History::back_up(const fs::path& path) const {
  if (std::error_code absent; fs::exists(fs::symlink_status(path, absent)))
    throw InputError("{} exists; name a new file", disk::display_path(path));
  const fs::path parent = fs::absolute(path).parent_path();
  const base::Fd folder = base::Fd::try_open(parent, O_RDONLY | O_DIRECTORY);
  if (!folder || !path.has_filename() || access(parent.c_str(), W_OK) != 0)
    throw InputError("cannot write {}; name a file in a folder that you can write to",
                     disk::display_path(path));
  base::LockedTempFolder::sweep(folder);
  const base::LockedTempFolder staging(folder);
  const fs::path draft = parent / staging.name() / "history.db";
  database_.copy_into(sqlite::Database(draft));
  fs::rename(draft, path);
  base::check(fsync(folder.number()), "flush", parent.string());
}

}  // namespace judge
