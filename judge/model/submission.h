#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "judge/model/judgement.h"
#include "judge/support/quantity.h"

namespace judge {

/// One user's source for one problem. The source itself is stored separately, as it may be large.
struct Submission {
  /// A platform's download may not say when work was handed in, or only that it was late.
  /// `submitted_at` is then the time of the download.
  enum class Timing : std::uint8_t { Known, Unknown, MarkedLate };

  /// 0 until it is stored.
  std::int64_t id = 0;
  std::string problem;
  std::string user;
  std::string language;
  std::string file_name;
  Timestamp submitted_at;
  /// The source's encoding. Empty unless the user named one.
  std::string encoding;
  /// A void submission no longer counts.
  bool is_void = false;
  Timing timing = Timing::Known;
  /// The assignment that `judge grade --assignment` imported it for.
  std::string assignment;

  bool operator==(const Submission&) const = default;
};

/// A submission with its latest judgement, which is empty until it has been graded. `Judged` is
/// Judgement or JudgementSummary.
template <typename Judged>
struct SubmissionRecord {
  Submission submission;
  std::optional<Judged> judgement;
  /// It is in the queue, for its first verdict or for a rejudge.
  bool is_pending = false;
  /// The problem has changed since the judgement. Only the service layer sets this.
  bool is_stale = false;
};

using SubmissionRow = SubmissionRecord<JudgementSummary>;
using RowVisitor = std::function<void(const SubmissionRow&)>;
/// A list of any length, newest first, in constant memory. It calls its argument for each row.
using SubmissionList = std::function<void(const RowVisitor&)>;
/// Looks up the name of the first test that a stored judgement failed, or "" if there is none.
using FailureFinder = std::function<std::string(const JudgementSummary&)>;

/// Selects submissions from the history. Members that are empty do not restrict it.
struct SubmissionFilter {
  std::optional<std::string> user;
  std::optional<std::string> problem;
  std::optional<std::string> language;
  std::optional<Verdict> verdict;
  bool is_pending = false;
  /// Both ends are included.
  std::optional<Timestamp> since;
  std::optional<Timestamp> until;
  bool leaves_out_void = false;
  /// Selects only the submissions that are listed after this one, for paging.
  std::optional<std::int64_t> after;
  /// 0 means no limit.
  std::int64_t limit = 0;
  /// Other names under which `user` has submitted.
  std::vector<std::string> spellings;
  std::vector<std::string> excluded_problems;
  /// If there are any, the submission must be to one of these.
  std::vector<std::string> problems;
};

constexpr std::string_view name_of(Submission::Timing timing) {
  constexpr std::array kNames = {"known", "unknown", "marked_late"};
  return kNames.at(static_cast<std::size_t>(timing));
}

/// Points or a comment that staff gave a submission.
struct Mark {
  std::int64_t submission = 0;
  double points = 0;
  std::string comment;
  /// The place that the comment is about. `line` is 0 for the whole submission.
  std::string file;
  std::int64_t line = 0;
  std::string author;
  Timestamp made_at;
};

/// The fact that a student was in a download, whether or not their files could be graded.
struct HandIn {
  std::string user;
  /// Each is empty if `judge grade` was not told.
  std::string assignment;
  std::string problem;
  /// See Student.
  std::string account;
};

/// A correction of a submission's user, of its time, or of whether it counts.
struct Amendment {
  enum class Kind : std::uint8_t { Reassigned, Voided, Restored, Redated };

  Kind kind = Kind::Voided;
  /// The submission's user before and after.
  std::string from;
  std::string to;
  std::string author;
  std::string reason;
  Timestamp made_at;
  /// For Redated, the submission's time before and after.
  Timestamp from_time;
  Timestamp to_time;

  /// What has changed, before and after: the times for Redated, and otherwise the users.
  std::pair<std::string, std::string> change(std::string (*spell)(Timestamp)) const {
    return kind == Kind::Redated ? std::pair(spell(from_time), spell(to_time))
                                 : std::pair(from, to);
  }
};

constexpr std::string_view name_of(Amendment::Kind kind) {
  constexpr std::array kNames = {"reassigned", "voided", "restored", "redated"};
  return kNames.at(static_cast<std::size_t>(kind));
}

}  // namespace judge
