#pragma once

#include "judge/service/queue/judgement_update.h"
#include "judge/service/requests.h"
#include "judge/service/service.h"

// Looking at stored submissions, and correcting them.

namespace judge {

/// Calls `visit` for each submission that matches and that the caller may see, newest first.
void list_submissions(Caller& caller, const SubmissionQuery& query, const RowVisitor& visit,
                      bool checks_staleness = true);

/// A sentence for the owner that says that `query` matches nothing, and suggests a near name.
std::string describe_no_match(Caller& caller, const SubmissionQuery& query);

struct ShowRequest {
  std::int64_t id = 0;
  /// Which judgement to show, from 1. The default is the latest.
  std::size_t judgement = 0;
  bool checks_staleness = true;
};

/// Everything on record about one submission that the caller may see.
struct SubmissionDetails : SubmissionRecord<Judgement> {
  /// Exactly as it was submitted.
  std::string source;
  /// Oldest first.
  std::vector<JudgementSummary> judgements;
  std::vector<Amendment> amendments;
  std::vector<Mark> marks;
  /// While a server grades it, the verdicts so far.
  LiveVerdicts live;
  /// In a server, why it is pending, unless it is being graded.
  std::string why_waiting;

  /// This holds even if the caller may not learn which test it was.
  bool has_failed_a_test() const {
    return judgement && judgement->verdict != Verdict::AC && judgement->verdict != Verdict::CE &&
           judgement->verdict != Verdict::JE;
  }
};

SubmissionDetails show_submission(Caller& caller, const ShowRequest& request);

struct AmendedSubmission : SubmissionRow {
  /// False if it was already as the amendment wanted it.
  bool has_changed = false;
};

/// Amends all of the submissions or none. The caller and the present become the author and the
/// time.
std::vector<AmendedSubmission> amend_submissions(Caller& caller,
                                                 const std::vector<std::int64_t>& ids,
                                                 Amendment amendment);

/// Copies the history to a new file, while grading goes on, and returns the copy's size.
Bytes back_up_history(Caller& caller, const fs::path& file);

}  // namespace judge
