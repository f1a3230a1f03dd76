#include "judge/scoring/score_calculator.h"

#include <algorithm>
#include <cmath>

#include "judge/support/error.h"
#include "judge/support/text/names.h"

namespace judge {
namespace {

using Rule = ScoreGroup::Rule;

std::size_t index_of(const std::vector<ScoreGroup>& groups, const std::string& name) {
  const auto found = std::ranges::find(groups, name, &ScoreGroup::name);
  if (found != groups.end()) return static_cast<std::size_t>(found - groups.begin());
  std::vector<std::string> names;
  for (const ScoreGroup& group : groups) {
    if (!group.name.empty()) names.push_back(group.name);
  }
  throw InputError("{}", text::unknown("group", name, names));
}

bool is_accepted(const VerdictAndScore& result) {
  return result.verdict == Verdict::AC;
}

std::optional<Verdict> first_failure(const std::vector<std::size_t>& tests, TestScores results) {
  for (const std::size_t test : tests) {
    const auto result = test < results.size() ? results[test] : std::nullopt;
    if (result && !is_accepted(*result)) return result->verdict;
  }
  return std::nullopt;
}

double score_of(const ScoreGroup& group, const std::vector<VerdictAndScore>& members) {
  if (group.rule == Rule::AllOrNothing)
    return std::ranges::all_of(members, is_accepted) ? group.most.value_or(0) : 0;
  if (members.empty()) return 0;
  if (group.rule == Rule::Min) return std::ranges::min(members, {}, &VerdictAndScore::score).score;
  if (group.rule == Rule::Max) return std::ranges::max(members, {}, &VerdictAndScore::score).score;
  double sum = 0;
  for (const VerdictAndScore& member : members) sum += member.score;
  return group.rule == Rule::Average ? sum / static_cast<double>(members.size()) : sum;
}

void check_bounds(const ScoreGroup& group, const VerdictAndScore& result) {
  const double least = is_accepted(result) ? group.least.value_or(result.score) : result.score;
  if (result.score >= least - kScoreEpsilon &&
      result.score <= group.most.value_or(result.score) + kScoreEpsilon)
    return;
  throw JudgeError("{} scores {:g}, which is outside its range; fix the problem's points",
                   group.name.empty() ? "the submission" : group.name, result.score);
}

}  // namespace

ScoreCalculator::ScoreCalculator(const Problem& problem, Grader grader)
    : groups_(problem.scoring), grader_(std::move(grader)), nodes_(groups_.size()) {
  for (std::size_t group = 0; group < groups_.size(); ++group) {
    nodes_[group].parent = index_of(groups_, groups_[group].parent);
    for (const std::string& name : groups_[group].needs)
      nodes_[group].needs.push_back(index_of(groups_, name));
  }
  for (std::size_t test = 0; test < problem.tests.size(); ++test) {
    std::size_t group =
        group_of_test_.emplace_back(index_of(groups_, problem.tests[test].scoring.group));
    nodes_[group].members.push_back({true, test});
    for (; group != 0; group = nodes_[group].parent) {
      if (nodes_[group].tests.empty())
        nodes_[nodes_[group].parent].members.push_back({false, group});
      nodes_[group].tests.push_back(test);
    }
    nodes_[0].tests.push_back(test);
  }
}

bool ScoreCalculator::is_next_needed(TestScores earlier) const {
  Member own = {true, earlier.size()};
  for (std::size_t group = group_of_test_.at(own.index);; group = nodes_[group].parent) {
    if (is_blocked(group, earlier)) return false;
    for (const Member member : nodes_[group].members) {
      if (!groups_[group].stops_at_failure ||
          (member.is_test == own.is_test && member.index == own.index))
        break;
      if (const auto result = result_of(member, earlier); result && !is_accepted(*result))
        return false;
    }
    if (group == 0) return true;
    own = {false, group};
  }
}

std::vector<GroupScore> ScoreCalculator::tally(TestScores results) const {
  std::vector<GroupScore> scores;
  for (std::size_t index = 0; index < groups_.size(); ++index) {
    const ScoreGroup& group = groups_[index];
    if (nodes_[index].tests.empty()) continue;
    const std::optional<VerdictAndScore> result = result_of({false, index}, results);
    GroupScore& score = scores.emplace_back(GroupScore{.name = group.name, .most = group.most});
    if (result) score.score = rounded_score(result->score);
    if (!result || is_blocked(index, results)) continue;
    check_bounds(group, *result);
    const auto& tests = nodes_[index].tests;
    const auto has_run = [&](std::size_t test) { return results[test].has_value(); };
    score.verdict = first_failure(tests, results);
    if (!score.verdict && std::ranges::any_of(tests, has_run)) score.verdict = result->verdict;
  }
  return scores;
}

std::optional<VerdictAndScore> ScoreCalculator::result_of(Member member, TestScores results) const {
  if (member.is_test) return member.index < results.size() ? results[member.index] : std::nullopt;
  const ScoreGroup& group = groups_[member.index];
  if (is_blocked(member.index, results)) return VerdictAndScore{Verdict::WA};
  std::vector<VerdictAndScore> counted;
  for (const Member inner : nodes_[member.index].members) {
    const std::optional<VerdictAndScore> result = result_of(inner, results);
    if (!result) return std::nullopt;
    const bool is_last = group.stops_at_failure && !is_accepted(*result);
    if (inner.is_test || groups_[inner.index].counts || is_last) counted.push_back(*result);
    if (is_last) break;
  }
  VerdictAndScore result = combine(group, counted);
  if (group.scores_only_if_accepted && !is_accepted(result)) result.score = 0;
  return result;
}

VerdictAndScore ScoreCalculator::combine(const ScoreGroup& group,
                                         const std::vector<VerdictAndScore>& members) const {
  using enum ScoreGroup::Acceptance;
  if (group.rule == Rule::Custom) return grader_(group, members);
  const auto failure = std::ranges::find_if_not(members, is_accepted);
  const bool passes = failure == members.end() || group.acceptance == Always ||
                      (group.acceptance == IfAnyIs && std::ranges::any_of(members, is_accepted));
  return {passes ? Verdict::AC : failure->verdict, score_of(group, members)};
}

bool ScoreCalculator::is_blocked(std::size_t group, TestScores results) const {
  std::vector<std::size_t> needed = nodes_[group].needs;
  for (std::size_t at = 0; at < needed.size(); ++at) {
    const Node& node = nodes_[needed[at]];
    if (first_failure(node.tests, results)) return true;
    std::ranges::copy_if(node.needs, std::back_inserter(needed),
                         [&](std::size_t it) { return !base::contains(needed, it); });
  }
  return false;
}

void check_needs(const std::vector<ScoreGroup>& groups) {
  for (const ScoreGroup& group : groups) {
    std::vector<std::string> needed = group.needs;
    for (std::size_t at = 0; at < needed.size(); ++at) {
      if (needed[at] == group.name)
        throw InputError(R"(the group "{}" needs itself; remove that dependency)", group.name);
      for (const std::string& further : groups[index_of(groups, needed[at])].needs) {
        if (!base::contains(needed, further)) needed.push_back(further);
      }
    }
  }
}

}  // namespace judge
