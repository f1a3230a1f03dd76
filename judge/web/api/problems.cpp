#include "judge/service/problems.h"

#include "judge/json/authoring_json.h"
#include "judge/json/history_json.h"
#include "judge/json/problem_json.h"
#include "judge/problem/handouts.h"
#include "judge/problem/statement.h"
#include "judge/service/authoring.h"
#include "judge/service/problem_checks.h"
#include "judge/service/scores.h"
#include "judge/service/solutions.h"
#include "judge/support/disk/files.h"
#include "judge/web/actions.h"
#include "judge/web/api/body.h"
#include "judge/web/routes.h"
#include "judge/web/statement.h"

namespace judge::web {

Response api_problems(RequestContext& context) {
  return context.json(Json::array(
      list_problems(context.caller, context.request.query.given("tag")),
      [&](const ProblemSummary& it) {
        const std::string fault = known_fault_of(context.caller, it);
        return Json::object(members_of(it),
                            fault.empty() ? Json::Members() : Json::Members{{"fault", fault}});
      }));
}

Response api_problem(RequestContext& context) {
  const ProblemDetails details = show_problem(context.caller, context.arguments[0]);
  const Problem& problem = *details.problem;
  const auto required = context.request.query.given("statement");
  const auto name = [](const auto& it) { return it.first; };
  const auto starter = [](const auto& it) {
    return Json::object({{"name", it.first},
                         {"text", disk::read_users_text(it.second, "starter code", base::mib(1))}});
  };
  return context.json(Json::object(
      members_of(details),
      {{"statement", read_statement(problem, required, context.language)},
       {"statement_html",
        render_statement(context.caller, problem,
                         choose_statement(problem, required.value_or(context.language)))
            .html},
       {"statement_languages", Json::array(statements_of(problem), name)},
       {"samples", samples_of(problem)},
       {"attachments", Json::array(attachments_of(problem), name)},
       {"starters", Json::array(starters_of(problem), starter)},
       {"languages", Json::array(details.languages, [](const Language* it) { return it->id; })},
       {"preparing", details.is_being_prepared},
       {"fault", text_or_null(details.fault)}}));
}

Response api_statistics(RequestContext& context) {
  const auto [name, statistics] = show_statistics(context.caller, context.arguments[0]);
  return context.json(to_json(statistics, name));
}

Response api_solutions(RequestContext& context) {
  const std::size_t page =
      base::parse_number<std::size_t>(context.request.query("page")).value_or(0);
  return context.json(to_json(list_solutions(context.caller, context.arguments[0], page)));
}

Response api_tests(RequestContext& context) {
  return context.json(tests_of(*list_tests(context.caller, context.arguments[0])));
}

Response api_test(RequestContext& context) {
  const Problem problem =
      show_test(context.caller, context.arguments[0], context.arguments[1], /*needs_answer=*/true);
  return context.json(to_json(problem.tests[0], problem));
}

Response api_add_test(RequestContext& context) {
  return context.json(to_json(add_test(context, fields_in(context.request))));
}

Response api_remove_test(RequestContext& context) {
  return context.json(Json::object(
      {{"removed", remove_tests(context.caller, context.arguments[0], {context.arguments[1]})}}));
}

Response api_make_sample(RequestContext& context) {
  return context.json(Json::object({{"name", make_sample(context.caller, context.arguments[0],
                                                         fields_in(context.request)("test"))}}));
}

}  // namespace judge::web
