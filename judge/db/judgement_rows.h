#pragma once

#include <string_view>

#include "judge/db/sqlite.h"
#include "judge/model/judgement.h"

// Stores and loads a Judgement, using the table `judgements` and the tables that refer to it.
namespace judge {

/// The columns that `read_summary` expects. The query must alias the table `judgements` as `j`.
constexpr std::string_view kSummaryColumns =
    "j.verdict, j.score, j.time_us, j.memory_kib, j.message, j.is_close, j.time_limit_us,"
    " j.memory_limit_bytes, j.output_limit_bytes, j.checker, j.compiler, j.compile_command,"
    " j.run_command, j.isolation, j.accounting, j.test_count, j.is_exhaustive, j.edition, j.basis,"
    " j.worker, j.time_factor, j.is_minimising, j.most_score, j.id, strftime('%s', j.judged_at), "
    "j.tests_ran, j.tests_passed, j.has_points";
JudgementSummary read_summary(sqlite::Statement& row);

/// Must be called inside a transaction.
void insert_judgement(const sqlite::Database& database, std::int64_t submission,
                      const Judgement& judgement, Timestamp judged_at);
Judgement select_judgement(const sqlite::Database& database, std::int64_t id);
std::vector<GroupScore> select_groups(const sqlite::Database& database, std::int64_t id);

}  // namespace judge
