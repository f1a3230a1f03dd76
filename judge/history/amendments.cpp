#include "judge/history/history.h"
#include "judge/model/timestamp.h"
#include "judge/text/utf8.h"

namespace judge {
namespace {

using Kind = Amendment::Kind;

Kind kind_named(std::string_view name) {
  if (name == name_of(Kind::Reassigned)) return Kind::Reassigned;
  return name == name_of(Kind::Voided) ? Kind::Voided : Kind::Restored;
}

}  // namespace

std::vector<std::int64_t> History::amend(const std::vector<std::int64_t>& ids,
                                         const Amendment& amendment) {
  sqlite::Transaction transaction(database_);
  const Kind kind = amendment.kind;
  std::vector<std::int64_t> changed;
  for (const std::int64_t id : ids) {
    const Submission before = load(id).submission;
    const std::string& user = kind == Kind::Reassigned ? amendment.to : before.user;
    const bool is_void = kind == Kind::Reassigned ? before.is_void : kind == Kind::Voided;
    if (user == before.user && is_void == before.is_void) continue;
    database_.prepare("UPDATE submissions SET user = ?, is_void = ? WHERE id = ?")
        .with(user, is_void, id)
        .step();
    database_
        .prepare(
            "INSERT INTO amendments (submission, kind, from_user, to_user, author, reason,"
            " made_at) VALUES (?, ?, ?, ?, ?, ?, ?)")
        .with(id, name_of(kind), before.user, user, amendment.author,
              text::repaired(amendment.reason), to_utc_text(amendment.made_at))
        .step();
    changed.push_back(id);
  }
  transaction.commit();
  return changed;
}

std::vector<Amendment> History::amendments_of(std::int64_t id) const {
  std::vector<Amendment> amendments;
  auto rows = database_.prepare(
      "SELECT kind, from_user, to_user, author, reason, strftime('%s', made_at)"
      " FROM amendments WHERE submission = ? ORDER BY id");
  for (rows.with(id); rows.step();)
    amendments.push_back({kind_named(rows.text()), rows.text(), rows.text(), rows.text(),
                          rows.text(), rows.timestamp()});
  return amendments;
}

}  // namespace judge
