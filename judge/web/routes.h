#pragma once

#include <cstdint>
#include <span>
#include <string_view>

#include "base/units.h"
#include "judge/web/http.h"

namespace judge::web {

struct RequestContext;

inline constexpr base::Bytes kLargestBody = base::mib(8);

struct Route {
  enum class For : std::uint8_t { Anyone, User, Staff, Owner };

  std::string_view method;
  /// `*` matches one path segment, and `**` matches the rest of the path.
  std::string_view path;
  For audience;
  Response (*handle)(RequestContext&);
  base::Bytes largest_body = kLargestBody;
};

/// Of several routes that match a request, the last one answers it.
std::span<const Route> routes();

// files.cpp
Response static_file(RequestContext& context);
Response api_description(RequestContext& context);
Response statement_file(RequestContext& context);
Response attachment_file(RequestContext& context);
Response source_file(RequestContext& context);
Response picture_file(RequestContext& context);

// pages/assignments.cpp
Response assignment_list_page(RequestContext& context);
Response assignment_page(RequestContext& context);
Response import_form(RequestContext& context);

// pages/contests.cpp
Response contest_list_page(RequestContext& context);
Response contest_page(RequestContext& context);
Response clarification_form(RequestContext& context);
Response virtual_form(RequestContext& context);
Response link_form(RequestContext& context);
Response standings_page(RequestContext& context);
Response standings_file(RequestContext& context);
Response reveal_form(RequestContext& context);

// pages/editor.cpp
Response submit_form(RequestContext& context);
Response try_form(RequestContext& context);

// pages/explanation.cpp
Response explanation_page(RequestContext& context);

// pages/gradebook.cpp
Response gradebook_page(RequestContext& context);
Response gradebook_csv(RequestContext& context);
Response gradebook_xlsx(RequestContext& context);
Response fill_sheet_form(RequestContext& context);

// pages/history.cpp
Response history_page(RequestContext& context);

// pages/join.cpp
Response join_page(RequestContext& context);
Response join_form(RequestContext& context);

// pages/problem.cpp
Response problem_list_page(RequestContext& context);
Response problem_page(RequestContext& context);
Response problem_print_page(RequestContext& context);
Response contest_print_page(RequestContext& context);
Response solutions_page(RequestContext& context);

// pages/rejudge.cpp
Response rejudge_problem(RequestContext& context);
Response rejudge_submission(RequestContext& context);
Response rejudge_page(RequestContext& context);

// pages/review.cpp
Response harden_page(RequestContext& context);
Response harden_form(RequestContext& context);
Response mistakes_page(RequestContext& context);
Response mistakes_form(RequestContext& context);
Response group_mark_form(RequestContext& context);
Response similar_page(RequestContext& context);

// pages/scores.cpp
Response scores_page(RequestContext& context);
Response scores_file(RequestContext& context);
Response statistics_page(RequestContext& context);

// pages/sign_in.cpp
Response sign_in_page(RequestContext& context);
Response sign_in(RequestContext& context);
Response sign_out(RequestContext& context);
Response sessions_page(RequestContext& context);
Response end_session_form(RequestContext& context);

// pages/submission.cpp
Response submission_page(RequestContext& context);
Response mark_form(RequestContext& context);

// pages/tests.cpp
Response test_list_page(RequestContext& context);
Response test_page(RequestContext& context);
Response change_test_form(RequestContext& context);
Response add_test_form(RequestContext& context);

// api/contests.cpp
Response api_contest_status(RequestContext& context);
Response api_standings(RequestContext& context);
Response api_clarify(RequestContext& context);
Response api_start_virtually(RequestContext& context);
Response api_reveal(RequestContext& context);
Response api_link(RequestContext& context);
Response api_join(RequestContext& context);

// api/course.cpp
Response api_scores(RequestContext& context);
Response api_assignments(RequestContext& context);
Response api_assignment(RequestContext& context);
Response api_import(RequestContext& context);
Response api_gradebook(RequestContext& context);
Response api_fill_sheet(RequestContext& context);
Response api_sessions(RequestContext& context);
Response api_end_session(RequestContext& context);

// api/icpc.cpp
Response icpc_information(RequestContext& context);
Response icpc_contests(RequestContext& context);
Response icpc_contest(RequestContext& context);
Response icpc_endpoint(RequestContext& context);
Response icpc_object(RequestContext& context);
Response icpc_files(RequestContext& context);
Response icpc_event_feed(RequestContext& context);

// api/judging.cpp
Response api_submissions(RequestContext& context);
Response api_submit(RequestContext& context);
Response api_try(RequestContext& context);
Response api_explain(RequestContext& context);
Response api_rejudge(RequestContext& context);
Response api_rejudge_report(RequestContext& context);
Response api_submission(RequestContext& context);
Response api_mark(RequestContext& context);

// api/problems.cpp
Response api_problems(RequestContext& context);
Response api_problem(RequestContext& context);
Response api_statistics(RequestContext& context);
Response api_solutions(RequestContext& context);
Response api_tests(RequestContext& context);
Response api_test(RequestContext& context);
Response api_add_test(RequestContext& context);
Response api_remove_test(RequestContext& context);
Response api_make_sample(RequestContext& context);

// api/review.cpp
Response api_harden(RequestContext& context);
Response api_mistakes(RequestContext& context);
Response api_similar(RequestContext& context);

}  // namespace judge::web
