#include "judge/json/review_json.h"

#include <cmath>

#include "judge/json/authoring_json.h"
#include "judge/json/history_json.h"

namespace judge {

namespace {

Json::Members identity_of(const Submission& it) {
  return {{"id", it.id == 0 ? Json() : Json(it.id)}, {"user", it.user}};
}

Json source_to_json(const ComparedSource& it) {
  return Json::object(identity_of(it.submission), {{"file", it.submission.file_name},
                                                   {"language", it.submission.language},
                                                   {"earlier", text_or_null(it.term)}});
}

Json lines_to_json(const LineRange& it) {
  return Json::object({{"file", it.file->name}, {"first", it.first}, {"last", it.last}});
}

Json group_to_json(const MistakeGroup& group) {
  const auto named = [](const Submission& it) { return Json::object(identity_of(it)); };
  return Json::object(
      {{"size", group.submissions.size()}, {"users", group.users}, {"verdict", group.verdict}},
      members_of(group.failure),
      {{"example", named(group.submissions.at(0))},
       {"submissions", Json::array(group.submissions, named)}});
}

}  // namespace

Json to_json(const HardenResult& result) {
  std::vector<Json> broken;
  for (const auto& [program, failure, is_confirmed] : result.broken) {
    for (const Submission& it : result.submissions[program])
      broken.push_back(Json::object(
          identity_of(it), {{"verdict", failure.result.verdict}, {"confirmed", is_confirmed}},
          members_of(failure)));
  }
  const auto& doubt = result.suspicion;
  return Json::object(
      {{"problem", result.problem->id},
       {"programs", result.submissions.size()},
       {"inputs", result.inputs},
       {"runs", result.runs},
       {"broken", broken},
       {"suspect_reference",
        doubt ? Json::object({{"reason", doubt->reason}}, members_of(doubt->evidence)) : Json()},
       {"added", Json::array(result.added, [](const AddedTest& it) { return it.test; })},
       {"rejudge", result.preview ? to_json(*result.preview) : Json()},
       {"notes", result.notes}});
}

Json to_json(const MistakesResult& result) {
  return Json::object({{"problem", result.problem->id},
                       {"groups", Json::array(result.groups, group_to_json)},
                       {"notes", result.notes}});
}

Json to_json(const Corpus::Pair& pair) {
  const auto match = [](const Passage& it) {
    return Json::object({{"a", lines_to_json(it.a)}, {"b", lines_to_json(it.b)}});
  };
  const std::string& problem = pair.a().submission.problem;
  return Json::object({{"a", source_to_json(pair.a())},
                       {"b", source_to_json(pair.b())},
                       {"problem", text_or_null(problem)},
                       {"similarity", std::round(pair.similarity * 1e4) / 1e4},
                       {"matches", Json::array(pair.passages(), match)}});
}

}  // namespace judge
