#include "judge/db/history.h"
#include "judge/support/text/utf8.h"
#include "judge/support/timestamp.h"

namespace judge {
namespace {

using Kind = Amendment::Kind;

Kind kind_named(std::string_view name) {
  for (const Kind kind : {Kind::Reassigned, Kind::Voided, Kind::Redated}) {
    if (name == name_of(kind)) return kind;
  }
  return Kind::Restored;
}

Submission amended(Submission submission, const Amendment& amendment) {
  if (amendment.kind == Kind::Reassigned) submission.user = amendment.to;
  if (amendment.kind == Kind::Redated) {
    submission.submitted_at = amendment.to_time;
    submission.timing = Submission::Timing::Known;
  }
  if (amendment.kind == Kind::Voided) submission.is_void = true;
  if (amendment.kind == Kind::Restored) submission.is_void = false;
  return submission;
}

}  // namespace

std::vector<std::int64_t> History::amend(const std::vector<std::int64_t>& ids,
                                         const Amendment& amendment) {
  sqlite::Transaction transaction(database_);
  std::vector<std::int64_t> changed;
  for (const std::int64_t id : ids) {
    if (amend_one(id, amendment)) changed.push_back(id);
  }
  transaction.commit();
  return changed;
}

bool History::amend_one(std::int64_t id, const Amendment& amendment) {
  const Submission before = load(id).submission;
  const Submission after = amended(before, amendment);
  if (after == before) return false;
  database_.run(
      "UPDATE submissions SET user = ?, is_void = ?, submitted_at = ?, timing = ? WHERE id = ?",
      after.user, after.is_void, to_utc_text(after.submitted_at), name_of(after.timing), id);
  database_.run(
      "INSERT INTO amendments (submission, kind, from_user, to_user, author, reason,"
      " made_at, from_time, to_time) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
      id, name_of(amendment.kind), before.user, after.user, amendment.author,
      text::as_valid_utf8(amendment.reason), to_utc_text(amendment.made_at),
      to_utc_text(before.submitted_at), to_utc_text(after.submitted_at));
  // If the old user has no submission left in this assignment, their hand-in record moves to the
  // new user, with its platform account.
  database_.run(
      "UPDATE OR REPLACE hand_ins SET user = ?1 WHERE user = ?2 AND assignment = ?3"
      " AND NOT EXISTS (SELECT 1 FROM submissions WHERE user = ?2 AND assignment = ?3)",
      after.user, before.user, before.assignment);
  return true;
}

std::vector<Amendment> History::amendments_of(std::int64_t id) const {
  std::vector<Amendment> amendments;
  auto rows = database_.prepare(
      "SELECT kind, from_user, to_user, author, reason, strftime('%s', made_at),"
      " strftime('%s', from_time), strftime('%s', to_time)"
      " FROM amendments WHERE submission = ? ORDER BY id");
  for (rows.with(id); rows.step();)
    amendments.push_back({kind_named(rows.text()), rows.text(), rows.text(), rows.text(),
                          rows.text(), rows.timestamp(), rows.timestamp(), rows.timestamp()});
  return amendments;
}

}  // namespace judge
