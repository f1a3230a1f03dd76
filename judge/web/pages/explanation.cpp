#include "judge/authoring/explain.h"
#include "judge/web/pages/views.h"
#include "judge/web/picture.h"
#include "judge/web/requests.h"
#include "judge/web/routes.h"
#include "judge/web/visit.h"

namespace judge::web {

using namespace std::chrono_literals;

Response explanation_page(Visit& visit) {
  const History::Entry<Judgement> entry = visit.access.submission(visit.arguments[0]);
  const Judgement judgement = entry.judgement.value_or(Judgement());
  if (!visit.access.may_explain(entry))
    throw Refusal(Status::Forbidden, "only a failure on a test that you can see can be explained");
  Site& site = visit.backend.site;
  const Source source = Job(*visit.history, {entry.submission.id}).source(site.languages);
  const Problem problem = prepared(visit, visit.access.problem(entry.submission.problem));

  Explanation explanation;
  std::string svg;
  visit.run_errand([&] {
    explanation = explain(site, problem, source, *judgement.first_failure(),
                          {.plan = {.jobs = 1}, .shrink_time = 8s});
    if (const auto& failure = explanation.smallest.failure)
      svg = svg_of(site, problem, failure->input);
  });

  const auto& [smallest, diagnosis, is_sanitized, overrun] = explanation;
  Json::Members values = {
      {"url", submission_url(entry.submission.id)},
      {"id", entry.submission.id},
      {"hints", judgement.hints},

      // They may quote the problem's own programs.
      {"notes", visit.viewer().is_owner ? smallest.notes : std::vector<std::string>()},
      {"is_clean", is_sanitized && !diagnosis},
      {"picture", svg.empty() ? "" : "data:image/svg+xml," + url_encoded(svg)}};
  if (overrun) {
    values.emplace_back("overrun", describe(*overrun, judgement.verdict));
  } else if (smallest.failure) {
    TestResult result = smallest.failure->result;
    result.name = visit.word("smallest_input");
    values.emplace_back("failure", evidence_of(visit, result));
  }
  if (diagnosis) {
    values.emplace_back(
        "diagnosis",
        Json::object(
            {{"what", diagnosis->what},
             {"place",
              diagnosis->line > 0 ? fmt::format("{}:{}", diagnosis->file, diagnosis->line) : ""},
             {"code", diagnosis->code}}));
  }
  return visit.page("explanation", visit.word("explanation"), values);
}

}  // namespace judge::web
