#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "judge/db/sqlite.h"
#include "judge/model/judgement.h"
#include "judge/model/problem.h"
#include "judge/model/submission.h"

namespace judge {

/// The database of all submissions and their judgements. Nothing is ever deleted from it. Once a
/// call has returned, what it stored survives a crash or a power cut.
class History {
 public:
  /// Creates the file if there is none.
  explicit History(const fs::path& path);
  static History in_memory();

  /// Stores a submission, which is then pending, and returns its id. With `max_pending`, it stores
  /// nothing and returns 0 if the user already has that many without a verdict.
  std::int64_t add(const Submission& submission, std::string_view source,
                   std::optional<std::int64_t> max_pending = {});
  void add(std::int64_t submission, const Judgement& judgement, Timestamp judged_at);

  /// The ids of a submission's latest judgement and rejudge request when grading began, or 0.
  struct PreviousState {
    std::int64_t judgement = 0;
    std::int64_t rejudge_request = 0;
  };
  /// Takes a graded submission out of the queue, and stores its judgement if that is not null.
  /// Returns false, without storing it, if another judge has stored an equivalent one meanwhile.
  bool finish_grading(std::int64_t submission, const Judgement* judgement,
                      const PreviousState& seen);

  /// Amends all of the submissions or none, and returns the ids of those that it changed. Throws
  /// InputError for an unknown id.
  std::vector<std::int64_t> amend(const std::vector<std::int64_t>& ids, const Amendment& amendment);
  /// Returns a submission's amendments, oldest first.
  std::vector<Amendment> amendments_of(std::int64_t id) const;

  /// Stores where a package from outside the workspace is, and returns the name under which its
  /// submissions are recorded: the one that it had before, or else `name`, made unique.
  std::string register_package(const std::string& identity, const std::string& name,
                               bool is_name_reserved, const fs::path& location,
                               const ProblemLimits& limits);
  /// Returns the limits of the last submission to the package at `location`.
  GivenLimits limits_of_package(const fs::path& location) const;
  /// These return nothing if no such package has been registered.
  std::optional<std::string> name_of_package(const std::string& identity) const;
  std::optional<fs::path> location_of_package(const std::string& name) const;

  /// Calls `visit` for each matching submission, newest first. It holds one row in memory at a
  /// time.
  void list(const SubmissionFilter& filter,
            const std::function<void(const SubmissionRow&)>& visit) const;
  /// Returns every user who has a submission.
  std::vector<std::string> users() const;
  /// These throw InputError for an unknown id.
  SubmissionRecord<Judgement> load(std::int64_t id) const;
  std::string source_of(std::int64_t id) const;
  /// Returns all of a submission's judgements, oldest first.
  std::vector<JudgementSummary> judgements_of(std::int64_t id) const;
  Judgement load_judgement(const JudgementSummary& judgement) const;
  std::vector<GroupScore> groups_of(const JudgementSummary& judgement) const;
  /// See FailureFinder.
  std::string first_failure(const JudgementSummary& judgement) const;

  /// Atomically writes a consistent copy of the database. Throws InputError if `path` exists.
  void back_up(const fs::path& path) const;

 private:
  friend class Accounts;
  friend class ContestLog;
  friend class Imports;
  friend class Marks;
  friend class PendingSubmissions;
  friend class Sessions;

  explicit History(sqlite::Database database) : database_(std::move(database)) {}

  /// These two must be called inside a transaction.
  std::int64_t insert(const Submission& submission, std::string_view source);
  bool amend_one(std::int64_t id, const Amendment& amendment);
  [[noreturn]] void throw_unknown(std::int64_t id) const;

  sqlite::Database database_;
};

}  // namespace judge
