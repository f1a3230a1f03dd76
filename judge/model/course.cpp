#include "judge/model/course.h"

#include <algorithm>
#include <set>

#include "base/ranges.h"

namespace judge {

Assignment::Deadlines Assignment::deadlines_for(const std::string& user) const {
  const auto extension = extensions.find(user);
  if (extension == extensions.end() || !deadlines.due) return deadlines;
  Deadlines moved{extension->second, deadlines.closes};
  if (moved.closes) *moved.closes += extension->second - *deadlines.due;
  return moved;
}

bool Assignment::has_closed_by(Timestamp time) const {
  const auto has_passed = [&](const Deadlines& it) { return it.closes && *it.closes < time; };
  return has_passed(deadlines) && std::ranges::all_of(extensions, [&](const auto& it) {
           return has_passed(deadlines_for(it.first));
         });
}

const Assignment::Item* Assignment::find(std::string_view problem) const {
  const auto found = std::ranges::find(items, problem, &Item::problem);
  return found == items.end() ? nullptr : &*found;
}

std::vector<std::string> Assignment::problems() const {
  return base::map_to_vector(items, &Item::problem);
}

double Assignment::most_score() const {
  double sum = 0;
  for (const Item& item : items) sum += item.points;
  return sum;
}

std::string Course::user_of(const std::string& name) const {
  const auto place = roster ? roster->find(name) : std::nullopt;
  return place ? roster->students()[*place].id : name;
}

ScoreVisibility Course::score_visibility() const {
  const bool is_class = roster || !assignments.empty() || !errors.empty();
  return settings.scores.value_or(is_class ? ScoreVisibility::Own : ScoreVisibility::All);
}

std::vector<std::string> Course::hidden_problems(Timestamp time) const {
  std::set<std::string> hidden = problems_in_doubt;
  for (const Assignment& it : assignments) {
    if (!it.is_open_by(time)) std::ranges::copy(it.problems(), std::inserter(hidden, hidden.end()));
  }
  for (const Assignment& it : assignments) {
    if (it.is_open_by(time))
      std::erase_if(hidden, [&](const std::string& id) { return it.find(id); });
  }

  for (const Contest& it : contests) {
    if (time < it.starts) hidden.insert(it.problems.begin(), it.problems.end());
  }
  for (const Contest& it : contests) {
    if (it.starts <= time && time < it.ends())
      std::erase_if(hidden, [&](const std::string& id) { return it.find(id); });
  }
  return {hidden.begin(), hidden.end()};
}

bool Course::gives_partial_credit(std::string_view problem) const {
  return std::ranges::any_of(assignments, [&](const Assignment& it) {
    return it.gives_partial_credit && it.find(problem);
  });
}

}  // namespace judge
