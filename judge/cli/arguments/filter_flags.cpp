#include "judge/cli/arguments/filter_flags.h"

#include "judge/cli/surroundings.h"
#include "judge/course/catalogue.h"

namespace judge::cli {

void FilterFlags::declare(Syntax& syntax) {
  syntax.value("--user USER", user, "Only this user's");
  syntax.value("--problem PROBLEM", problem, "Only this problem's");
  syntax.value("--lang,--language LANGUAGE", language, "Only in this language");
  syntax.value("--verdict VERDICT", verdict, "Only with this verdict, or pending");
  syntax.value("--since WHEN", since, "Only from then on: 2026-03-02, yesterday, 2h");
  syntax.value("--until WHEN", until, "Only up to then; a day counts whole");
}

History::Filter FilterFlags::filter(Session& session, const History& history) const {
  History::Filter result =
      parse_filter(*this, history, std::bind_front(&Session::languages, &session));
  if (user) result.user = user_name(user);
  if (problem) result.problem = recorded_name(history, *problem);
  return result;
}

std::string known_problem(Session& session, const History& history, const std::string& typed) {
  std::string name = recorded_name(history, typed);
  if (!has_any(history, {.problem = name})) session.workspace().locate(typed);
  return name;
}

}  // namespace judge::cli
