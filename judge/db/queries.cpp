#include "judge/db/history.h"
#include "judge/db/judgement_rows.h"
#include "judge/support/text/names.h"
#include "judge/support/timestamp.h"

namespace judge {
namespace {

constexpr std::string_view kSubmissionColumns =
    "s.id, s.problem, s.user, s.language, s.file_name, strftime('%s', s.submitted_at), s.encoding, "
    "s.is_void, s.timing, s.assignment, s.verdict IS NULL OR s.id IN (SELECT submission FROM "
    "queue)";

Submission::Timing timing_named(std::string_view name) {
  using enum Submission::Timing;
  if (name == name_of(Known)) return Known;
  return name == name_of(Unknown) ? Unknown : MarkedLate;
}

template <typename Judged>
SubmissionRecord<Judged> read_submission(sqlite::Statement& row) {
  return {.submission = {.id = row.integer(),
                         .problem = row.text(),
                         .user = row.text(),
                         .language = row.text(),
                         .file_name = row.text(),
                         .submitted_at = row.timestamp(),
                         .encoding = row.text(),
                         .is_void = row.integer() != 0,
                         .timing = timing_named(row.text()),
                         .assignment = row.text()},
          .is_pending = row.integer() != 0};
}

/// Chooses the index, since SQLite cannot know that a user has fewer submissions than a problem.
std::string_view index_for(const SubmissionFilter& filter) {
  const bool has_verdict = filter.verdict.has_value();
  if (filter.user) return "user";
  if (filter.problem && has_verdict) return "problem_verdict";
  if (filter.problem) return filter.language ? "problem_language" : "problem";
  if (filter.language) return has_verdict ? "language_verdict" : "language";
  return has_verdict ? "verdict" : "time";
}

}  // namespace

void History::list(const SubmissionFilter& filter,
                   const std::function<void(const SubmissionRow&)>& visit) const {
  std::string conditions = filter.leaves_out_void ? "NOT s.is_void" : "TRUE";
  std::vector<std::string> values;
  const auto require = [&](std::string_view comparison, std::string_view value) {
    conditions += fmt::format(" AND s.{} ?", comparison);
    values.emplace_back(value);
  };
  const auto require_one_of = [&](std::string_view column,
                                  const std::vector<std::string>& choices) {
    conditions += fmt::format(" AND s.{} IN ({})", column,
                              text::joined(std::vector<std::string>(choices.size(), "?"), ", "));
    values.insert(values.end(), choices.begin(), choices.end());
  };
  if (filter.user) {
    std::vector<std::string> names = filter.spellings;
    names.push_back(*filter.user);
    require_one_of("user", names);
  }
  if (!filter.problems.empty()) require_one_of("problem", filter.problems);
  for (const std::string& problem : filter.excluded_problems) require("problem <>", problem);
  if (filter.problem) require("problem =", *filter.problem);
  if (filter.language) require("language =", *filter.language);
  if (filter.verdict) require("verdict =", id_of(*filter.verdict));
  if (filter.is_pending)
    conditions +=
        " AND s.id IN (SELECT id FROM submissions WHERE verdict IS NULL UNION ALL SELECT "
        "submission FROM queue)";
  if (filter.since) require("submitted_at >=", to_utc_text(*filter.since));
  if (filter.until) require("submitted_at <=", to_utc_text(*filter.until));
  if (filter.after) {
    conditions += fmt::format(
        " AND (s.submitted_at, s.id) < (SELECT submitted_at, id FROM submissions WHERE id = {})",
        *filter.after);
  }

  // There are few pending submissions, so looking them up by id is faster than any index.
  const std::string index = filter.is_pending
                                ? "NOT INDEXED"
                                : fmt::format("INDEXED BY submissions_by_{}", index_for(filter));
  auto rows = database_.prepare(
      fmt::format("SELECT {}, {} FROM submissions s {} LEFT JOIN judgements j"
                  " ON j.id = s.judgement WHERE {} ORDER BY s.submitted_at DESC, s.id DESC LIMIT ?",
                  kSubmissionColumns, kSummaryColumns, index, conditions));
  for (const std::string& value : values) rows.bind(value);
  rows.bind(filter.limit > 0 ? filter.limit : -1);
  while (rows.step()) {
    auto entry = read_submission<JudgementSummary>(rows);
    if (!rows.is_next_null()) entry.judgement = read_summary(rows);
    visit(entry);
  }
}

std::vector<std::string> History::users() const {
  // This steps from each user to the next in the index, where DISTINCT would read all of it.
  return database_.select(
      &sqlite::Statement::text,
      "WITH RECURSIVE users (name) AS (SELECT min(user) FROM submissions UNION ALL"
      " SELECT (SELECT min(user) FROM submissions WHERE user > name) FROM users WHERE name IS NOT "
      "NULL)"
      " SELECT name FROM users WHERE name IS NOT NULL");
}

SubmissionRecord<Judgement> History::load(std::int64_t id) const {
  auto row = database_.prepare(
      fmt::format("SELECT {}, s.judgement FROM submissions s WHERE s.id = ?", kSubmissionColumns));
  if (!row.with(id).step()) throw_unknown(id);
  auto entry = read_submission<Judgement>(row);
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

std::vector<JudgementSummary> History::judgements_of(std::int64_t id) const {
  return database_.select(
      read_summary,
      fmt::format("SELECT {} FROM judgements j WHERE submission = ? ORDER BY id", kSummaryColumns),
      id);
}

Judgement History::load_judgement(const JudgementSummary& judgement) const {
  return select_judgement(database_, judgement.id);
}

std::vector<GroupScore> History::groups_of(const JudgementSummary& judgement) const {
  return select_groups(database_, judgement.id);
}

std::string History::first_failure(const JudgementSummary& judgement) const {
  auto row = database_.prepare(
      "SELECT test FROM results WHERE judgement = ? AND verdict <> 'AC' ORDER BY position",
      judgement.id);
  return row.step() ? row.text() : "";
}

}  // namespace judge
