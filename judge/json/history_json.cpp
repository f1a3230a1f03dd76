#include "judge/json/history_json.h"

#include "judge/json/judgement_json.h"
#include "judge/support/timestamp.h"

namespace judge {
namespace {

Json judgement_to_json(const JudgementSummary& it) {
  return Json::object({{"judged_at", to_utc_text(it.judged_at)},
                       {"verdict", it.verdict},
                       {"score", it.score},
                       {"time_ms", it.time},
                       {"memory_kib", it.memory.kib()},
                       {"test_count", it.conditions.test_count}});
}

Json amendment_to_json(const Amendment& it) {
  const auto [from, to] = it.change(to_utc_text);
  return Json::object({{"action", name_of(it.kind)},
                       {"from", from},
                       {"to", to},
                       {"by", it.author},
                       {"reason", it.reason},
                       {"at", to_utc_text(it.made_at)}});
}

Json mark_to_json(const Mark& it) {
  return Json::object({{"points", it.points},
                       {"comment", it.comment},
                       {"file", text_or_null(it.file)},
                       {"line", it.line == 0 ? Json() : Json(it.line)},
                       {"by", it.author},
                       {"at", to_utc_text(it.made_at)}});
}

Json change_to_json(const JudgementUpdate& it) {
  return Json::object({{"id", it.submission.id},
                       {"user", it.submission.user},
                       {"problem", it.submission.problem},
                       {"before", it.before ? Json(it.before->verdict) : Json()},
                       {"after", it.after.verdict},
                       {"score_before", it.before ? Json(it.before->score) : Json()},
                       {"score_after", it.after.score}});
}

}  // namespace

Json to_json(const SubmissionRow& row) {
  return Json::object(members_of(row.submission, row.judgement), {{"stale", row.is_stale}});
}

Json to_json(const SubmissionDetails& details) {
  return Json::object(members_of(details.submission, details.judgement),
                      {{"stale", details.is_stale},
                       {"pending", details.is_pending},
                       {"why_waiting", text_or_null(details.why_waiting)},
                       {"progress", Json::array(details.live, [](const auto& it) { return it; })},
                       {"judgements", Json::array(details.judgements, judgement_to_json)},
                       {"amendments", Json::array(details.amendments, amendment_to_json)},
                       {"marks", Json::array(details.marks, mark_to_json)}});
}

Json to_json(const ClassReport& report, bool is_dry_run) {
  const auto planned = [](const ImportedSubmission& it) {
    return Json::object(members_of(it.submission, std::optional<JudgementSummary>()),
                        {{"message", ""}, {"files", it.files}});
  };
  const auto graded = [](const auto& it) {
    return to_json(SubmissionRow{it.second.submission, it.second.after});
  };
  const auto skipped = [](const SkippedFile& it) {
    return Json::object(
        {{"file", it.file}, {"reason", it.reason}, {"id", it.id != 0 ? Json(it.id) : Json()}});
  };
  return Json::object({{"submissions", is_dry_run ? Json::array(report.submissions, planned)
                                                  : Json::array(report.results, graded)},
                       {"skipped", Json::array(report.skipped, skipped)},
                       {"warnings", report.warnings},
                       {"dry_run", is_dry_run}});
}

Json to_json(const RejudgeReport& report) {
  const auto skipped = [](const auto& it) {
    return Json::object({{"id", it.first}, {"reason", it.second}});
  };
  const auto error = [&](const auto& it) {
    return skipped(std::pair(it.first, it.second.after.message));
  };
  return Json::object({{"changed", Json::array(report.changed, change_to_json)},
                       {"judged", report.judged},
                       {"runs", report.runs},
                       {"reused", report.reused},
                       {"skipped", Json::array(report.skipped, skipped)},
                       {"judge_errors", Json::array(report.errors, error)},
                       {"dry_run", report.request.is_dry_run},
                       {"id", text_or_null(report.id)},
                       {"total", report.total},
                       {"finished", report.done() == report.total}});
}

Json to_json(const Session& session) {
  return Json::object({{"id", session.id},
                       {"user", session.user},
                       {"browser", session.browser},
                       {"started_at", to_utc_text(session.started_at)}});
}

Json to_json(const Solution& solution) {
  const auto file = [](const disk::NamedBytes& it) {
    return Json::object({{"name", it.name}, {"text", it.bytes}});
  };
  return Json::object({{"user", text_or_null(solution.user)},
                       {"language", solution.language},
                       {"time_ms", solution.time},
                       {"memory_kib", solution.memory.kib()},
                       {"files", Json::array(solution.files, file)}});
}

Json to_json(const Account& account) {
  return Json::object({{"name", account.name},
                       {"display_name", text_or_null(account.display_name)},
                       {"issued_at", to_utc_text(account.issued_at)},
                       {"revoked", account.is_revoked}});
}

Json to_json(const IssuedToken& token) {
  return Json::object({{"name", token.name}, {"token", token.token}});
}

Json to_json(const Statistics& statistics, const std::string& problem) {
  Json::Members verdicts;
  for (const auto& [verdict, count] : statistics.verdicts)
    verdicts.emplace_back(id_of(verdict), count);
  const auto bin = [](const Statistics::Bin& it) {
    return Json::object({{"below_ms", it.below}, {"count", it.count}});
  };
  const auto failed_test = [](const Statistics::FailedTest& it) {
    return Json::object({{"name", it.test},
                         {"users", it.users},
                         {"stuck", it.stuck},
                         {"submissions", it.submissions}});
  };
  return Json::object({{"problem", problem},
                       {"submissions", statistics.submissions},
                       {"pending", statistics.pending},
                       {"users", statistics.users},
                       {"solvers", statistics.solvers},
                       {"verdicts", Json::object(verdicts)},
                       {"times", Json::array(statistics.times, bin)},
                       {"tests", Json::array(statistics.failed_tests, failed_test)}});
}

Json to_json(const SubmissionDiff& comparison) {
  const auto side = [](const SubmissionRecord<Judgement>& it) {
    return Json::object(members_of(it.submission, std::optional<JudgementSummary>(it.judgement)));
  };
  const auto verdict = [](const std::optional<TestResult>& it) {
    return it ? Json(it->verdict) : Json();
  };
  const auto change = [&](const SubmissionDiff::Change& it) {
    return Json::object(
        {{"name", it.test}, {"before", verdict(it.before)}, {"after", verdict(it.after)}});
  };
  std::string diff;
  for (const std::string& line : comparison.source) diff.append(line).append("\n");
  return Json::object({{"before", side(comparison.before)},
                       {"after", side(comparison.after)},
                       {"diff", diff},
                       {"tests", Json::array(comparison.tests, change)}});
}

}  // namespace judge
