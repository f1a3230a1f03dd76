#include "judge/db/imports.h"

#include <fmt/format.h>

#include "base/ranges.h"
#include "judge/support/disk/hash.h"
#include "judge/support/timestamp.h"

namespace judge {
namespace {

/// One of the student's stored submissions to the problem.
struct Stored {
  std::int64_t id = 0;
  std::string source;
  Timestamp time;
  bool is_time_known = false;
  std::string assignment;
  bool is_void = false;
  bool has_same_source = false;
  /// It had the item's time before it was redated.
  bool was_redated = false;
};

std::vector<Stored> submissions_of_same_student(const sqlite::Database& database,
                                                const Imports::Item& item) {
  const Submission& it = item.submission;
  std::string names = "?7";
  for (std::size_t index = 0; index < item.spellings.size(); ++index)
    names += fmt::format(", ?{}", index + 8);
  auto row = database.prepare(fmt::format(
      "SELECT id, source, strftime('%s', submitted_at), timing = 'known', assignment, is_void,"
      " language = ?1 AND encoding = ?2 AND source = ?3,"
      " id IN (SELECT submission FROM amendments WHERE kind = 'redated' AND from_time = ?4)"
      " FROM submissions WHERE +problem = ?5 AND id IN (SELECT id FROM submissions WHERE user IN "
      "(?6, {0})"
      " UNION ALL SELECT submission FROM amendments WHERE from_user IN ({0})) ORDER BY "
      "submitted_at, id",
      names));
  row.with(it.language, it.encoding, disk::hash_of(item.source), to_utc_text(it.submitted_at),
           it.problem, item.unmatched_name, it.user);
  for (const std::string& spelling : item.spellings) row.bind(spelling);
  std::vector<Stored> found;
  while (row.step()) {
    found.push_back({row.integer(), row.text(), row.timestamp(), row.integer() != 0, row.text(),
                     row.integer() != 0, row.integer() != 0, row.integer() != 0});
  }
  return found;
}

/// Whether a stored submission with the same source can be the same act of handing in.
bool may_be_copy(const Stored& stored, const Imports::Item& item) {
  const Submission& it = item.submission;
  if (stored.time == it.submitted_at && stored.is_time_known) return true;
  if (item.has_exact_time && stored.is_time_known) return false;
  if (it.assignment.empty() || it.assignment == stored.assignment) return true;
  return stored.assignment.empty() && !stored.is_time_known;
}

}  // namespace

std::optional<std::int64_t> Imports::find_copy(const Item& item) const {
  const Timestamp time = item.submission.submitted_at;
  std::optional<std::int64_t> copy;
  for (const Stored& it : submissions_of_same_student(history_.database_, item)) {
    if (it.has_same_source) {
      if (it.was_redated || (item.has_exact_time && it.is_time_known && it.time == time))
        return it.id;
      if (may_be_copy(it, item) && (!copy || it.time <= time)) copy = it.id;
    } else if (!it.is_void && !base::contains(item.sources_in_download, it.source) &&
               (it.time <= time || item.has_exact_time)) {
      copy.reset();
    }
  }
  return copy;
}

void Imports::add(const std::vector<Item>& items, const std::vector<HandIn>& hand_ins,
                  const std::string& author) {
  sqlite::Transaction transaction(history_.database_);
  for (const Item& item : items) {
    if (const auto id = find_copy(item)) {
      complete(*id, item, author);
    } else {
      history_.insert(item.submission, item.source);
    }
  }
  for (const auto& [user, assignment, problem, account] : hand_ins)
    history_.database_.run("INSERT OR IGNORE INTO hand_ins VALUES (?, ?, ?, ?)", user, assignment,
                           problem, account);
  transaction.commit();
}

void Imports::complete(std::int64_t id, const Item& item, const std::string& author) {
  const Submission& it = item.submission;
  const Submission stored = history_.load(id).submission;
  Amendment amendment{.kind = Amendment::Kind::Reassigned,
                      .to = it.user,
                      .author = author,
                      .reason = "a later import had this from the platform",
                      .made_at = now(),
                      .to_time = it.submitted_at};
  if (stored.user == item.unmatched_name) history_.amend_one(id, amendment);
  amendment.kind = Amendment::Kind::Redated;
  if (item.has_exact_time && stored.timing != Submission::Timing::Known)
    history_.amend_one(id, amendment);
  using enum Submission::Timing;
  // The teacher has moved the date on the platform.
  if (stored.timing == MarkedLate && it.timing == Unknown && it.submitted_at >= stored.submitted_at)
    history_.database_.run("UPDATE submissions SET timing = ? WHERE id = ?", name_of(Unknown), id);
  if (!stored.assignment.empty() || it.assignment.empty()) return;
  // A file's time counts as the submission's only outside an assignment.
  history_.database_.run(
      "UPDATE submissions SET assignment = ?, timing = iif(submitted_at = ?, ?, timing) WHERE id = "
      "?",
      it.assignment, to_utc_text(it.submitted_at), name_of(it.timing), id);
}

std::vector<HandIn> Imports::hand_ins() const {
  const auto read = [](sqlite::Statement& row) {
    return HandIn{row.text(), row.text(), row.text(), row.text()};
  };
  return history_.database_.select(
      read, "SELECT user, assignment, problem, account FROM hand_ins ORDER BY rowid");
}

}  // namespace judge
