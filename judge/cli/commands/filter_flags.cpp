#include "judge/cli/commands/filter_flags.h"

#include "base/strings.h"
#include "judge/course/catalogue.h"
#include "judge/model/timestamp.h"

namespace judge::cli {
namespace {

bool has_any(const History& history, History::Filter filter) {
  bool is_found = false;
  filter.limit = 1;
  history.list(filter, [&](const auto&) { is_found = true; });
  return is_found;
}

}  // namespace

void FilterFlags::declare(Syntax& syntax) {
  syntax.value("--user U", user, "Only this user's");
  syntax.value("--problem ID", problem, "Only this problem's");
  syntax.value("--lang,--language L", language, "Only in this language");
  syntax.value("--verdict V", verdict, "Only with this verdict, or pending");
  syntax.value("--since WHEN", since, "Only from then on: 2026-03-02, yesterday, 2h");
  syntax.value("--until WHEN", until, "Only up to then; a day counts whole");
}

History::Filter FilterFlags::filter(Session& session, const History& history) const {
  History::Filter result;
  if (user) result.user = user_name(user);
  if (problem) result.problem = recorded_name(history, *problem);
  // One may have been removed from languages.yaml since.
  if (language)
    result.language = has_any(history, {.language = language})
                          ? *language
                          : session.languages().named(*language).id;
  result.is_pending = base::lower_ascii(verdict.value_or("")) == "pending";
  if (verdict && !result.is_pending) result.verdict = parse_verdict(*verdict);
  if (since) result.since = parse_timestamp(*since, now());
  if (until) result.until = parse_deadline(*until, now());
  return result;
}

std::string known_problem(Session& session, const History& history, const std::string& typed) {
  std::string name = recorded_name(history, typed);
  if (!has_any(history, {.problem = name})) session.workspace().locate(typed);
  return name;
}

}  // namespace judge::cli
