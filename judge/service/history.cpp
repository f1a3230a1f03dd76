#include "judge/service/history.h"

#include "judge/db/marks.h"
#include "judge/service/lookup.h"
#include "judge/service/queue/grading_queue.h"
#include "judge/service/staleness.h"
#include "judge/support/disk/files.h"
#include "judge/support/timestamp.h"

namespace judge {
namespace {

/// A user whose name contains `typed`, as "2024001_김민수" contains an id, or else a similar one.
std::optional<std::string> user_like(const std::string& typed, const History& history) {
  const std::vector<std::string> users = history.users();
  const auto found = std::ranges::find_if(
      users, [&](const std::string& it) { return it.find(typed) != std::string::npos; });
  return found == users.end() ? text::nearest(typed, users) : *found;
}

std::string why_waiting(const Caller& caller, const Submission& submission,
                        const QueueStatus& status) {
  if (!status.error.empty()) return caller.access.describe_error(status.error, kProblemNotReady);
  if (!status.verdicts) return "the command line is grading this, or was interrupted";
  // The list of workers is some seconds old, so a result overrules it.
  const bool has_result =
      std::ranges::any_of(*status.verdicts, [](const auto& it) { return it.has_value(); });
  if (status.offered_languages && !status.offered_languages->contains(submission.language) &&
      !has_result)
    return fmt::format("no worker for {} is connected; the owner starts one with `judge worker`",
                       submission.language);
  if (!status.verdicts->empty()) return "";
  return fmt::format("it is waiting for its turn; other submissions in the queue: {}",
                     status.others);
}

}  // namespace

void list_submissions(Caller& caller, const SubmissionQuery& query, const RowVisitor& visit,
                      bool checks_staleness) {
  const auto history = caller.service.histories().open();
  const auto filter = caller.access.restrict(parse_query(caller, *history, query));
  if (!filter) return;
  StalenessCheck staleness(caller.service);
  history->list(with_spellings(caller.service, *history, *filter), [&](SubmissionRow row) {
    row.is_stale = checks_staleness && staleness.is_stale(row.submission, row.judgement);
    if (row.judgement) caller.access.redact(*row.judgement, row.submission.problem);
    visit(row);
  });
}

std::string describe_no_match(Caller& caller, const SubmissionQuery& query) {
  caller.access.require_owner();
  Service& service = caller.service;
  const std::string path = disk::display_path(service.history_path());
  if (!service.histories().exists())
    return fmt::format("no submissions found, as there is no history at {} yet", path);
  const auto history = service.histories().open();
  const SubmissionFilter wanted = parse_query(caller, *history, query);
  std::optional<std::string> meant;
  if (wanted.user && !has_any(*history, {.user = wanted.user})) {
    meant = user_like(*wanted.user, *history);
  } else if (wanted.problem && !has_any(*history, {.problem = wanted.problem})) {
    meant = text::nearest(*wanted.problem, service.workspace().problem_ids());
    if (meant == wanted.problem) meant.reset();
  }
  return "no submissions found in " + path +
         (meant ? fmt::format(R"(; did you mean "{}"?)", *meant) : "");
}

SubmissionDetails show_submission(Caller& caller, const ShowRequest& request) {
  Service& service = caller.service;
  // In this order, a judgement that is stored in between is not missed.
  const auto status = service.is_serving() ? service.queue().status_of(request.id) : QueueStatus();
  SubmissionDetails details{load_submission(caller, request.id)};
  const Submission& it = details.submission;
  const auto history = service.histories().open();
  if (details.is_pending && service.is_serving())
    details.why_waiting = why_waiting(caller, it, status);
  if (details.why_waiting.empty() && caller.access.sees_each_test(it.problem))
    details.live = status.verdicts.value_or(LiveVerdicts());
  details.source = history->source_of(it.id);
  details.judgements = history->judgements_of(it.id);
  if (caller.access.may_see_remarks(it)) {
    details.amendments = history->amendments_of(it.id);
    details.marks = Marks(*history).of(it.id);
  }
  if (request.judgement > details.judgements.size()) {
    throw Refusal(Refusal::Kind::NotFound,
                  fmt::format("submission {0} has {1}; `judge show {0}` lists them", it.id,
                              text::counted(details.judgements.size(), "judgement")));
  }
  if (request.judgement > 0)
    details.judgement = history->load_judgement(details.judgements[request.judgement - 1]);
  details.is_stale =
      request.checks_staleness && StalenessCheck(service).is_stale(it, details.judgement);
  if (details.judgement) caller.access.redact(*details.judgement, it.problem);
  for (JudgementSummary& summary : details.judgements) caller.access.redact(summary, it.problem);
  return details;
}

std::vector<AmendedSubmission> amend_submissions(Caller& caller,
                                                 const std::vector<std::int64_t>& ids,
                                                 Amendment amendment) {
  caller.access.require_owner();
  if (ids.empty()) throw InputError("name at least one submission; `judge history` lists them");
  const auto history =
      require_history(caller.service, fmt::format("there is no submission {}", ids[0]));
  if (amendment.kind == Amendment::Kind::Reassigned)
    amendment.to = identify_user(caller.service, amendment.to);
  amendment.author = caller.access.user().name;
  amendment.made_at = now();
  const std::vector<std::int64_t> changed = history->amend(ids, amendment);
  StalenessCheck staleness(caller.service);
  std::vector<AmendedSubmission> rows;
  for (const std::int64_t id : ids) {
    const SubmissionRecord<Judgement> it = history->load(id);
    rows.push_back({{it.submission, it.judgement, it.is_pending,
                     staleness.is_stale(it.submission, it.judgement)},
                    base::contains(changed, id)});
  }
  return rows;
}

Bytes back_up_history(Caller& caller, const fs::path& file) {
  caller.access.require_owner();
  require_history(caller.service, "there is nothing to copy")->back_up(file);
  return Bytes(fs::file_size(file));
}

}  // namespace judge
