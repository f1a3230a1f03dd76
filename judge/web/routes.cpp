#include "judge/web/routes.h"

#include <array>

namespace judge::web {

std::span<const Route> routes() {
  using enum Route::For;
  static constexpr auto kRoutes = std::to_array<Route>({
      {"GET", "/sign-in", Anyone, sign_in_page},
      {"POST", "/sign-in", Anyone, sign_in},
      {"POST", "/sign-out", Anyone, sign_out},
      {"GET", "/static/*", Anyone, static_file},
      {"GET", "/", User, problem_list_page},
      {"GET", "/problems/*", User, problem_page},
      {"GET", "/problems/*/files/**", User, statement_file},
      {"GET", "/problems/*/stats", User, statistics_page},
      {"POST", "/problems/*/submit", User, submit_form},
      {"POST", "/problems/*/try", User, try_form},
      {"POST", "/problems/*/tests", Owner, add_test_form},
      {"POST", "/problems/*/rejudge", Staff, rejudge_problem},
      {"GET", "/submissions", User, history_page},
      {"GET", "/submissions/*", User, submission_page},
      {"GET", "/submissions/*/source", User, source_file},
      {"GET", "/submissions/*/picture", User, picture_file},
      {"POST", "/submissions/*/explain", User, explanation_page},
      {"POST", "/submissions/*/rejudge", Staff, rejudge_submission},
      {"POST", "/submissions/*/marks", Staff, mark_form},
      {"GET", "/scores", User, scores_page},
      {"GET", "/scores.csv", User, scores_file},
      {"GET", "/assignments", User, assignment_list_page},
      {"GET", "/assignments/*", User, assignment_page},
      {"POST", "/assignments/*/import", Staff, import_form, base::mib(256)},
      {"GET", "/gradebook", User, gradebook_page},
      {"GET", "/gradebook.csv", Staff, gradebook_csv},
      {"GET", "/gradebook.xlsx", Staff, gradebook_xlsx},
      {"POST", "/gradebook/sheet", Staff, fill_sheet_form},

      {"GET", "/contests", User, contest_list_page},
      {"GET", "/contests/*", User, contest_page},
      {"GET", "/contests/*/standings", User, standings_page},
      {"GET", "/contests/*/standings.csv", User, standings_file},
      {"POST", "/contests/*/messages", User, clarification_form},
      {"POST", "/contests/*/virtual", User, virtual_form},
      {"POST", "/contests/*/link", Owner, link_form},
      {"POST", "/contests/*/reveal", Owner, reveal_form},
      {"GET", "/join/*", Anyone, join_page},
      {"POST", "/join/*", Anyone, join_form},

      {"GET", "/api/openapi.json", User, api_description},
      {"GET", "/api/problems", User, api_problems},
      {"GET", "/api/problems/*", User, api_problem},
      {"GET", "/api/submissions", User, api_submissions},
      {"POST", "/api/submissions", User, api_submit},
      {"GET", "/api/submissions/*", User, api_submission},
      {"GET", "/api/submissions/*/source", User, source_file},
      {"POST", "/api/submissions/*/marks", Staff, api_mark},
      {"GET", "/api/scores", User, api_scores},
      {"GET", "/api/assignments", User, api_assignments},
      {"GET", "/api/assignments/*", User, api_assignment},
      {"GET", "/api/gradebook", User, api_gradebook},

      {"GET", "/api", User, icpc_information},
      {"GET", "/api/contests", User, icpc_contests},
      {"GET", "/api/contests/*", User, icpc_contest},
      {"GET", "/api/contests/*/*", User, icpc_endpoint},
      {"GET", "/api/contests/*/*/*", User, icpc_object},
      {"GET", "/api/contests/*/submissions/*/files", User, icpc_files},
      {"GET", "/api/contests/*/event-feed", User, icpc_event_feed},
      {"GET", "/api/contests/*/status", User, api_contest_status},
      {"GET", "/api/contests/*/standings", User, api_standings},
      {"POST", "/api/contests/*/messages", User, api_clarify},
      {"POST", "/api/contests/*/virtual", User, api_start_virtually},
      {"POST", "/api/contests/*/link", Owner, api_link},
      {"POST", "/api/contests/*/reveal", Owner, api_reveal},
      {"POST", "/api/join/*", Anyone, api_join},
  });
  return kRoutes;
}

}  // namespace judge::web
