#include "judge/service/debugging.h"
#include "judge/service/problems.h"
#include "judge/web/actions.h"
#include "judge/web/pages/views.h"
#include "judge/web/routes.h"

namespace judge::web {

Response explanation_page(RequestContext& context) {
  const auto [submission, judgement, problem, explanation] = explain(context);
  const auto& [smallest, diagnosis, is_sanitized, overrun] = explanation;
  const std::string svg = smallest.failure
                              ? svg_of(draw_input(context.caller, *problem, smallest.failure->input,
                                                  Visualization::Format::Svg))
                              : "";
  Json::Members values = {{"url", submission_url(submission.id)},
                          {"id", submission.id},
                          {"hints", judgement.hints},
                          {"notes", smallest.notes},
                          {"is_clean", is_sanitized && !diagnosis},
                          {"picture", svg.empty() ? "" : "data:image/svg+xml," + url_encoded(svg)}};
  if (overrun) values.emplace_back("why_over_limit", overrun->description);
  if (smallest.failure) {
    TestResult result = smallest.failure->result;
    result.name = context.word(overrun ? "failing_input" : "smallest_input");
    values.emplace_back("failure", evidence_of(context, result));
  }
  if (diagnosis) {
    const auto& it = *diagnosis;
    const std::string place = it.line > 0 ? fmt::format("{}:{}", it.file, it.line) : "";
    values.emplace_back("diagnosis",
                        Json::object({{"message", it.what}, {"place", place}, {"code", it.code}}));
  }
  return context.page("explanation", context.word("explanation"), values);
}

}  // namespace judge::web
