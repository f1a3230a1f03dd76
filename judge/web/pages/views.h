#pragma once

#include <optional>
#include <string>
#include <vector>

#include "judge/model/debugging.h"
#include "judge/web/request_context.h"

// Functions that build the template values which several pages in data/web/pages use.

namespace judge::web {

/// Returns the values for badge.html: a verdict with its title, or "pending" if there is none.
Json badge_of(const RequestContext& context, const std::optional<Verdict>& verdict);
Json badge_of(const RequestContext& context, const std::optional<JudgementSummary>& judgement);

/// Returns the values for evidence.html: a failed test's message and streams.
Json evidence_of(const RequestContext& context, const TestResult& test);
/// Returns the values for judgement.html, with the streams of the first few tests that have any.
Json view_of(const RequestContext& context, const Judgement& judgement);
/// Returns the values for listing.html: a source's file, with the marks on its lines.
Json listing_of(const RequestContext& context, const disk::NamedBytes& file,
                const std::string& language, const std::vector<Mark>& marks = {});

/// Returns the values for options.html, a menu. Each choice is a value and its label.
Json options_of(const std::vector<std::pair<std::string, std::string>>& choices,
                const std::string& chosen);
/// Returns the values for a menu of all problems.
Json problem_options(const RequestContext& context);

/// Returns the values for test_form.html, in which staff add a test.
Json::Members test_form_values(const RequestContext& context, const Problem& problem);

/// Returns the values for mark.html.
Json view_of(const Mark& mark);
/// Returns the values for score.html, one cell of a table of scores.
Json view_of(const RequestContext& context, const Gradebook::Cell& cell);
/// Returns the local time, or the word for "unknown" if only the time of a download is known.
std::string submitted_text(const RequestContext& context, const Submission& submission);

std::string assignment_url(const std::string& id);
std::string problem_url(const std::string& id);
std::string submission_url(std::int64_t id);

/// Returns a visualizer's picture as SVG, converting a text picture, or "" if there is none. The
/// SVG may contain scripts, so show it only in an <img>, where they do not run.
std::string svg_of(const std::optional<Visualization>& picture);

}  // namespace judge::web
