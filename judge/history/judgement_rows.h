#pragma once

#include <string_view>

#include "judge/history/sqlite.h"
#include "judge/model/judgement.h"

// A Judgement as rows of the tables judgements, results, attempts and excerpts.
namespace judge {

/// What `read_summary` reads, from the table judgements under the name j.
constexpr std::string_view kSummaryColumns =
    "j.verdict, j.score, j.time_us, j.memory_kib, j.message, j.is_close";
Summary read_summary(sqlite::Statement& row);

/// Call it inside a transaction.
void insert_judgement(const sqlite::Database& database, std::int64_t submission,
                      const Judgement& judgement, Timestamp judged_at);
Judgement select_judgement(const sqlite::Database& database, std::int64_t id);

}  // namespace judge
