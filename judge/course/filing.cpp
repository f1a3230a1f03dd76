#include "judge/course/filing.h"

#include <algorithm>
#include <set>

#include "judge/text/names.h"

namespace judge {
namespace {

bool needs_grading(const History::Entry<Judgement>& entry, bool all) {
  if (entry.submission.is_void) return false;
  if (!entry.judgement || entry.judgement->verdict == Verdict::JE) return true;
  return all && !entry.judgement->conditions.is_exhaustive;
}

}  // namespace

void file_arrivals(History& history, const Intake& intake) {
  std::vector<History::Filing> filings;
  filings.reserve(intake.arrivals.size());
  for (const Arrival& it : intake.arrivals) filings.push_back({it.submission, it.source});
  history.add_new(filings);
}

void set_aside_graded(const History& history, Intake& intake, bool all) {
  std::vector<Arrival> open;
  std::set<std::int64_t> seen;
  for (Arrival& arrival : intake.arrivals) {
    const auto id = history.twin_of({arrival.submission, arrival.source});
    if (id) {
      const History::Entry<Judgement> entry = history.load(*id);
      arrival.submission = entry.submission;
      if (!seen.insert(*id).second || !needs_grading(entry, all)) {
        for (const std::string& file : arrival.files)
          intake.skipped.push_back({file, fmt::format("it is submission {} already", *id), *id});
        continue;
      }
    }
    open.push_back(std::move(arrival));
  }
  intake.arrivals = std::move(open);
  std::ranges::stable_sort(intake.skipped, text::natural_less, &Skipped::file);
}

}  // namespace judge
