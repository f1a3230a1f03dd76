#include "judge/json/problem_json.h"

#include <array>

#include "judge/problem/handouts.h"
#include "judge/problem/test_data.h"
#include "judge/support/text/utf8.h"

namespace judge {

std::string_view format_of(const Problem& problem) {
  constexpr std::array kNames = {"icpc-legacy", "icpc-2025-09", "polygon", "tests"};
  return problem.package ? kNames.at(static_cast<std::size_t>(problem.package->format)) : "own";
}

Json::Members members_of(const ProblemSummary& summary) {
  if (!summary.problem) return {{"id", summary.id}, {"error", summary.error}};
  const Problem& problem = *summary.problem;
  return {{"id", problem.id},
          {"title", problem.title},
          {"tags", problem.tags},
          {"time_limit_ms", problem.time_rule.step ? Json() : Json(problem.limits.time)},
          {"memory_limit_kib", problem.limits.memory.kib()},
          {"checker", problem.checking()},
          {"format", format_of(problem)},
          {"interactive", problem.interactor.has_value()},
          {"output_only", problem.is_output_only},
          {"passes", problem.max_passes},
          {"most_score", problem.scoring.empty() ? 100 : problem.scoring[0].most},
          {"practice", problem.is_for_practice},
          {"groups", problem.groups},
          {"tests", summary.test_count},
          {"test_count", summary.test_count}};
}

Json to_json(const std::vector<ProblemSummary>& summaries) {
  return Json::array(summaries, [](const auto& it) { return Json::object(members_of(it)); });
}

std::string_view origin_of(const Test& test) {
  return std::array{"inline", "generated", "file"}.at(static_cast<std::size_t>(test.origin));
}

Json tests_of(const Problem& problem) {
  return Json::array(problem.tests, [](const Test& test) {
    return Json::object(
        {{"name", test.id()},
         {"group", test.group},
         {"sample", test.is_sample},
         {"origin", origin_of(test)},
         {"input_bytes", size_of(test.input).count()},
         {"answer_bytes", test.answer ? Json(size_of(*test.answer).count()) : Json()}});
  });
}

Json to_json(const Test& test, const Problem& problem) {
  const auto text_of = [&](const TestData& data) {
    return open_test_data(data, problem).reopen().read();
  };
  return Json::object({{"name", test.id()},
                       {"group", test.group},
                       {"sample", test.is_sample},
                       {"input", text_of(test.input)},
                       {"answer", text_of(test.answer.value_or(TestData()))}});
}

Json samples_of(const Problem& problem) {
  return Json::array(samples_to_show(problem), [](const Sample& it) {
    return Json::object({{"name", it.name},
                         {"input", it.input},
                         {"answer", it.answer},
                         {"dialogue", text_or_null(it.dialogue)}});
  });
}

}  // namespace judge
