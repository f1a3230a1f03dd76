#include <fmt/format.h>

#include "judge/json/problem_json.h"
#include "judge/problem/test_data.h"
#include "judge/service/authoring.h"
#include "judge/service/problems.h"
#include "judge/support/quantity.h"
#include "judge/support/text_cursor.h"
#include "judge/web/actions.h"
#include "judge/web/highlight.h"
#include "judge/web/pages/problem.h"
#include "judge/web/pages/views.h"
#include "judge/web/routes.h"

namespace judge::web {

namespace {

std::string tests_url(const std::string& problem) {
  return problem_url(problem) + "/tests";
}

Json::Members values_of(const RequestContext& context, const Problem& problem, const Test& test) {
  const auto points = problem.points_of(test.group);
  return {{"name", test.id()},
          {"href", tests_url(problem.id) + "/" + url_encoded(test.id())},
          {"is_sample", test.is_sample},
          {"has_no_points", points == 0 && !test.is_sample && !problem.package},
          {"source", context.word(fmt::format("origin_{}", origin_of(test)))},
          {"input_size", to_text(size_of(test.input))},
          {"answer_size", test.answer ? to_text(size_of(*test.answer)) : ""},
          {"may_remove", !problem.is_read_only && test.origin == Test::Origin::File},
          {"may_share", !problem.is_read_only && !test.is_sample}};
}

Response render_test(RequestContext& context, const std::string& fault = "",
                     Status status = Status::Ok) {
  const Problem problem =
      show_test(context.caller, context.arguments[0], context.arguments[1], /*needs_answer=*/true);
  const Test& test = problem.tests[0];
  const base::Fd input = open_test_data(test.input, problem);
  const base::Fd answer = open_test_data(test.answer.value_or(TestData()), problem);
  if (const auto kind = context.request.query.given("file"))
    return Response::attachment(test.name + (kind == "input" ? ".in" : ".ans"),
                                (kind == "input" ? input : answer).reopen().read());
  const auto html_of = [](const base::Fd& file) {
    return marked(excerpt_of(source_of(file), base::kib(32)), 200);
  };
  Json::Members values = values_of(context, problem, test);
  append(values, {{"url", tests_url(problem.id)},
                  {"fault", fault},
                  {"input_html", html_of(input)},
                  {"answer_html", html_of(answer)}});
  return context.page("test", test.id(), values, status);
}

}  // namespace

Response test_list_page(RequestContext& context) {
  const ProblemSnapshot problem = list_tests(context.caller, context.arguments[0]);
  const auto row = [&](const Test& it) { return Json::object(values_of(context, *problem, it)); };
  Json::Members values = test_form_values(context, *problem);
  append(values, {{"id", problem->id},
                  {"url", problem_url(problem->id)},
                  {"rows", Json::array(problem->tests, row)}});
  return context.page("test_list", context.word("test_list"), values);
}

Response test_page(RequestContext& context) {
  return render_test(context);
}

Response change_test_form(RequestContext& context) try {
  const std::string action = context.request.form("action");
  if (action == "remove") {
    remove_tests(context.caller, context.arguments[0], {context.arguments[1]});
  } else if (action == "sample") {
    make_sample(context.caller, context.arguments[0], context.arguments[1]);
  } else {
    throw InputError("the body is not a form; send it from the page");
  }
  return Response::redirect(tests_url(context.arguments[0]));
} catch (const InputError& error) {
  return render_test(context, error.what(), status_for(error));
}

Response add_test_form(RequestContext& context) {
  return handle_problem_form(context, "test_fault", [&] {
    const AddedTest it = add_test(context, context.request.form);
    const Json addition = Json::object({{"name", it.test},
                                        {"is_duplicate", it.is_duplicate},
                                        {"answer", it.answer.text},
                                        {"warning", it.warning}});
    return render_problem(
        context, {{"new_input", ""}, {"new_answer", ""}, {"new_name", ""}, {"addition", addition}});
  });
}

}  // namespace judge::web
