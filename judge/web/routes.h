#pragma once

#include <cstdint>
#include <span>
#include <string_view>

#include "judge/web/http.h"

namespace judge::web {

struct Visit;

struct Route {
  enum class For : std::uint8_t { Anyone, User, Owner };

  std::string_view method;
  /// One star stands for a name, and two for the rest of the path.
  std::string_view path;
  For audience;
  Response (*handle)(Visit&);
};

std::span<const Route> routes();

// pages/sign_in.cpp
Response sign_in_page(Visit& visit);
Response sign_in(Visit& visit);
Response sign_out(Visit& visit);

// files.cpp
Response static_file(Visit& visit);
Response api_description(Visit& visit);
Response statement_file(Visit& visit);
Response source_file(Visit& visit);
Response picture_file(Visit& visit);

// pages/problem.cpp
Response problem_list_page(Visit& visit);
Response problem_page(Visit& visit);
Response submit_form(Visit& visit);
Response try_form(Visit& visit);
Response add_test_form(Visit& visit);
Response rejudge_problem(Visit& visit);

// pages/history.cpp
Response history_page(Visit& visit);

// pages/submission.cpp
Response submission_page(Visit& visit);
Response rejudge_submission(Visit& visit);

// pages/explanation.cpp
Response explanation_page(Visit& visit);

// pages/scores.cpp
Response scores_page(Visit& visit);
Response scores_file(Visit& visit);
Response statistics_page(Visit& visit);

// api.cpp
Response api_problems(Visit& visit);
Response api_problem(Visit& visit);
Response api_submissions(Visit& visit);
Response api_submit(Visit& visit);
Response api_submission(Visit& visit);
Response api_scores(Visit& visit);

}  // namespace judge::web
