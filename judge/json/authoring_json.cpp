#include "judge/json/authoring_json.h"

namespace judge {
namespace {

Json to_json(const LimitOverrun& overrun) {
  return Json::object({{"message", overrun.description},
                       {"verdict", overrun.result.verdict},
                       {"time_ms", overrun.result.time},
                       {"memory_kib", overrun.result.memory.kib()},
                       {"time_limit_ms", overrun.given.time_limit},
                       {"memory_limit_kib", overrun.given.memory_limit.kib()}});
}

Json to_json(const Diagnosis& diagnosis) {
  const auto if_line_known = [&](const Json& value) { return diagnosis.line > 0 ? value : Json(); };
  return Json::object({{"message", diagnosis.what},
                       {"file", if_line_known(diagnosis.file)},
                       {"line", if_line_known(diagnosis.line)},
                       {"code", if_line_known(diagnosis.code)}});
}

Json bound_to_json(const UnreachedBound& it) {
  return Json::object({{"group", text_or_null(it.group)},
                       {"name", it.name},
                       {"kind", it.kind},
                       {"value", text_or_null(it.value)},
                       {"recipe", text_or_null(it.recipe)},
                       {"reason", text_or_null(it.reason)}});
}

Json::Members members_of(const Problem& problem, const Verification& verification) {
  std::vector<Json> submissions;
  for (const Verification::Row& row : verification.rows) {
    const std::optional<Judgement>& judgement = row.judgement;
    std::string expected = fs::path(row.example.name).parent_path();
    if (row.example.verdict) expected = id_of(*row.example.verdict);
    const Json results = Json::array(problem.tests, [&](const Test& test) {
      const TestResult* result = row.result_on(test);
      return result ? Json(result->verdict) : Json();
    });
    submissions.push_back(Json::object({{"name", row.example.name},
                                        {"expected", expected},
                                        {"verdict", judgement ? Json(judgement->verdict) : Json()},
                                        {"score", judgement ? Json(judgement->score) : Json()},
                                        {"as_expected", row.is_as_expected},
                                        {"time_ms", judgement ? Json(judgement->time) : Json()},
                                        {"results", results}}));
  }
  return {{"faults", verification.faults},
          {"notes", verification.notes},
          {"warnings", verification.warnings},
          {"unreached_bounds", Json::array(verification.bounds, bound_to_json)},
          {"skipped", verification.skipped},
          {"tests", base::map_to_vector(problem.tests, &Test::id)},
          {"submissions", submissions},
          {"time_limit_ms", verification.time_limit},
          {"suggested_time_limit_ms", verification.suggested_time_limit}};
}

Json::Members members_of(const PassingMutant& it) {
  return {{"solution", it.solution},    {"line", it.mutation.line}, {"before", it.mutation.before},
          {"after", it.mutation.after}, {"old_line", it.old_line},  {"new_line", it.new_line}};
}

Json::Members members_of(const MutationReport& report) {
  const Json survivors = Json::array(report.survivors, [](const SurvivingMutant& it) {
    return Json::object(members_of(it), {{"verdict", it.failure.result.verdict}},
                        members_of(std::optional(it.failure)));
  });
  const Json unbroken = Json::array(
      report.unbroken, [](const PassingMutant& it) { return Json::object(members_of(it)); });
  return {{"mutants", report.mutants},
          {"caught", report.caught},
          {"unbroken", report.unbroken.size()},
          {"unbroken_mutants", unbroken},
          {"survivors", survivors}};
}

}  // namespace

Json::Members members_of(const std::optional<Counterexample>& failure) {
  const Counterexample known = failure.value_or(Counterexample());
  const StreamExcerpts streams = known.result.streams.value_or(StreamExcerpts());
  const auto if_found = [&](const Json& value) { return failure ? value : Json(); };
  return {{"message", if_found(known.result.message)},
          {"input", if_found(known.input)},
          {"expected", known.answer},
          {"output", if_found(streams.output.text + streams.dialogue.text)},
          {"stderr", if_found(streams.errors.text)},
          {"origin", if_found(known.origin)}};
}

Json to_json(const ExplainResult& result) {
  const auto& [submission, judgement, problem, explanation] = result;
  const TestResult* failure = judgement.first_failure();
  Json::Members members = {{"id", submission.id},
                           {"verdict", judgement.verdict},
                           {"test", failure ? Json(failure->name) : Json()}};
  append(members, members_of(explanation.smallest.failure));
  if (!explanation.smallest.failure) members.emplace_back("message", judgement.message);
  return Json::object(
      members, {{"diagnosis", explanation.diagnosis ? to_json(*explanation.diagnosis) : Json()},
                {"overrun", explanation.overrun ? to_json(*explanation.overrun) : Json()},
                {"hints", judgement.hints},
                {"notes", explanation.smallest.notes}});
}

Json to_json(const AddedTest& addition) {
  return Json::object({{"name", addition.test},
                       {"added", !addition.is_duplicate},
                       {"duplicate", addition.is_duplicate},
                       {"answer", addition.answer.text},
                       {"validated", addition.is_validated},
                       {"confirmed", addition.oracle_check == OracleCheck::Confirmed},
                       {"warning", text_or_null(addition.warning)}});
}

Json to_json(const StressResult& result, std::uint32_t seed) {
  const StressReport& report = result.report;
  return Json::object({{"found", report.failure.has_value()},
                       {"verdict", report.failure ? Json(report.failure->result.verdict) : Json()}},
                      members_of(report.failure),
                      {{"runs", report.runs},
                       {"seed", seed},
                       {"shrunk", report.shrunk_from.has_value()},
                       {"added", result.added.empty() ? Json() : Json(result.added[0].test)},
                       {"notes", report.notes}});
}

Json to_json(const BuildReport& report) {
  return Json::object({{"problem", report.problem},
                       {"written", report.written},
                       {"unchanged", report.unchanged},
                       {"removed", report.removed}});
}

Json to_json(const VerifyResult& result) {
  Json::Members members = members_of(result.problem, result.verification);
  std::vector<std::string> added;
  for (const AddedTest& it : result.added) {
    if (!it.is_duplicate) added.push_back(it.test);
  }
  if (result.mutation)
    members.emplace_back("mutation",
                         Json::object(members_of(*result.mutation), {{"added", added}}));
  return Json::object({{"problem", result.name}, {"ok", result.fault_count() == 0}}, members);
}

Json to_json(const ImportedProblem& result) {
  const bool is_imported = result.error.empty();
  return Json::object({{"id", is_imported ? Json(result.id) : Json()},
                       {"title", is_imported ? Json(result.title) : Json()},
                       {"source", result.origin},
                       {"test_count", result.tests},
                       {"warnings", result.warnings},
                       {"error", is_imported ? Json() : Json(result.error)}});
}

Json to_json(const ExportResult& result) {
  return Json::object({{"problem", result.problem},
                       {"path", result.path},
                       {"format", result.format},
                       {"tests", result.tests},
                       {"test_count", result.tests},
                       {"submissions", result.submissions},
                       {"warnings", result.warnings}});
}

}  // namespace judge
