#pragma once

#include <optional>
#include <string>
#include <vector>

#include "judge/web/visit.h"

// The values that the templates in data/web/pages share.
namespace judge::web {

/// For badge.html: "WA" with its title, or pending.
Json badge_of(const Visit& visit, const std::optional<Verdict>& verdict);
Json badge_of(const Visit& visit, const std::optional<Outline>& judgement);

/// For evidence.html: a failed test's message and streams, with the difference marked.
Json evidence_of(const Visit& visit, const TestResult& test);
/// For judgement.html.
Json view_of(const Visit& visit, const Judgement& judgement);

/// For options.html. Each choice is a value and its label.
Json options_of(const std::vector<std::pair<std::string, std::string>>& choices,
                const std::string& chosen);
/// Every problem's id.
Json problem_options(const Visit& visit);

std::string problem_url(const std::string& id);
std::string submission_url(std::int64_t id);

}  // namespace judge::web
