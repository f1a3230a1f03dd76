#pragma once

#include <functional>
#include <string>

#include "judge/service/problems.h"
#include "judge/web/request_context.h"

namespace judge::web {

/// Renders the problem's page. A submitted form is shown with the values that were entered.
Response render_problem(RequestContext& context, const Json::Members& more = {},
                        Status status = Status::Ok);

/// Calls `handle`. If that fails, shows the page again with the error in the template value `key`.
Response handle_problem_form(RequestContext& context, const std::string& key,
                             const std::function<Response()>& handle);

/// Returns the values for the form in which a contestant writes, tries and submits a program.
Json::Members editor_values(RequestContext& context, const ProblemDetails& details);

}  // namespace judge::web
