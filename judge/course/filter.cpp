#include "judge/course/filter.h"

#include "base/strings.h"
#include "judge/model/timestamp.h"
#include "judge/text/utf8.h"

namespace judge {

History::Filter parse_filter(const FilterText& typed, const History& history,
                             const LazyLanguages& languages) {
  const auto& [user, problem, language, verdict, since, until] = typed;
  History::Filter filter;
  if (user) filter.user = text::composed(base::trim(*user));
  if (problem) filter.problem = text::composed(*problem);
  // One may have been removed from languages.yaml since.
  if (language)
    filter.language =
        has_any(history, {.language = language}) ? *language : languages().named(*language).id;
  filter.is_pending = base::lower_ascii(verdict.value_or("")) == "pending";
  if (verdict && !filter.is_pending) filter.verdict = parse_verdict(*verdict);
  if (since) filter.since = parse_timestamp(*since, now());
  if (until) filter.until = parse_deadline(*until, now());
  return filter;
}

bool has_any(const History& history, History::Filter filter) {
  bool is_found = false;
  filter.limit = 1;
  history.list(filter, [&](const auto&) { is_found = true; });
  return is_found;
}

}  // namespace judge
