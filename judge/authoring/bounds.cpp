#include "judge/authoring/bounds.h"

#include <fmt/format.h>

#include <algorithm>
#include <chrono>
#include <cmath>
#include <optional>
#include <set>
#include <utility>

#include "base/ranges.h"
#include "base/strings.h"
#include "judge/debugging/recipe_sequence.h"
#include "judge/problem/generated_tests.h"
#include "judge/support/error.h"
#include "judge/support/text/names.h"
#include "judge/support/text/regex.h"

namespace judge {
namespace {

/// The value of a bound that depends on other values.
constexpr const char* kVaries = "?";

/// A value's name, and "min", "max" or "feature".
using BoundName = std::pair<std::string, std::string>;

struct BoundState {
  std::string value = kVaries;
  bool is_reached = false;
};

using Bounds = std::map<BoundName, BoundState>;

/// Reads lines such as `"n": max-value-hit`, `constant-bounds "n": 1 9` and `feature "f": hit`.
Bounds parse_log(std::string_view log) {
  Bounds bounds;
  for (const std::string_view line : base::lines_of(log)) {
    const std::size_t open = line.find('"');
    const std::size_t close = line.rfind("\":");
    if (close == std::string_view::npos || close <= open) continue;
    const std::string name(line.substr(open + 1, close - open - 1));
    const std::vector<std::string> words = base::split(line.substr(close + 2));
    if (line.starts_with("feature")) bounds[{name, "feature"}].is_reached = !words.empty();
    for (const std::string kind : {"min", "max"}) {
      if (open == 0) bounds[{name, kind}].is_reached |= base::contains(words, kind + "-value-hit");
      if (line.starts_with("constant") && words.size() == 2)
        bounds[{name, kind}].value = words[kind == "max" ? 1 : 0];
    }
  }
  return bounds;
}

bool is_beyond(const BoundName& name, const std::string& value, const std::string& other) {
  const double sign = name.second == "max" ? 1 : -1;
  const auto number = [&](const std::string& it) {
    return sign * base::parse_number<double>(it).value_or(-sign * HUGE_VAL);
  };
  return number(value) > number(other);
}

std::string name_of(const UnreachedBound& bound) {
  const std::map<std::string, std::string> words = {
      {"min", "smallest"}, {"max", "largest"}, {"feature", "feature"}};
  return words.at(bound.kind) + " " + bound.name;
}

/// Logs the length of each text that `source` reads with a pattern such as "[a-z]{1,100}". Any word
/// or line of the input that has the length counts. A name that is read with several patterns is
/// left out.
std::string log_lengths(const std::string& source, const sandbox::Input& input) {
  static const text::Regex kRead(
      R"re(read(Token|Word|Line|String)s?\([^"]*"\[[^"{]*\]\{([0-9]+, *[0-9]+\}", *"[^"]*)")re");
  std::multimap<std::string, std::vector<std::string>> reads;
  for (const text::Regex::Match& it : kRead.find_all(source))
    reads.emplace(it.text.substr(it.text.rfind('"') + 1), base::split(it.text, ", }"));
  if (reads.empty()) return "";
  std::set<std::string> lengths;
  const std::string text = input.file().reopen().read();
  for (const char* separators : {" \n", "\n"}) {
    for (const std::string& it : base::split(text, separators))
      lengths.insert(std::to_string(it.size()));
  }
  if (text.starts_with('\n') || text.find("\n\n") != std::string::npos) lengths.insert("0");
  std::string log;
  for (const auto& [name, ends] : reads) {
    if (reads.count(name) > 1) continue;
    log += fmt::format("\"length of {0}\":{1}{2}\nconstant-bounds \"length of {0}\": {3} {4}\n",
                       name, lengths.contains(ends[0]) ? " min-value-hit" : "",
                       lengths.contains(ends[1]) ? " max-value-hit" : "", ends[0], ends[1]);
  }
  return log;
}

bool reaches(const Bounds& input, const BoundName& name, const std::string& value) {
  const auto found = input.find(name);
  return found != input.end() && found->second.is_reached &&
         (value == kVaries || value == found->second.value);
}

/// In Polygon's packages, a test's folder does not say which subtask it is in.
const std::string& group_of(const Test& test) {
  return test.scoring.group.empty() ? test.group : test.scoring.group;
}

/// Returns whether a program must pass the tests of `other` to get the points of `group`.
bool counts_for(const Problem& problem, const std::string& group, const std::string& other) {
  std::vector<std::string> needed = {group};
  for (std::size_t at = 0; at < needed.size(); ++at) {
    for (const ScoreGroup& it : problem.scoring) {
      for (const std::string& name : it.needs) {
        if (it.name == needed[at] && !base::contains(needed, name)) needed.push_back(name);
      }
    }
  }
  return problem.scoring.empty() || base::contains(needed, other);
}

/// Generates inputs for one group, as far as they are needed.
class RecipeFinder {
 public:
  RecipeFinder(JuryPrograms& jury, TestSettings settings)
      : jury_(jury), settings_(std::move(settings)) {}

  std::string find(const BoundName& name, const std::string& value,
                   VerificationCache& known_results) {
    VerificationCache::Key key = validation_key(jury_, settings_);
    key.insert(key.end(), {"recipe", name.first, name.second, value});
    for (const auto& generator : jury_.all(JuryRole::Generator))
      key.push_back(generator->program().key);
    for (const TestRecipe& it : jury_.problem().recipes) key.push_back(fingerprint(it));
    if (auto known = known_results.find(key)) return *known;
    std::string recipe;
    for (std::size_t index = 0; recipe.empty() && (index < tried_.size() || try_another());
         ++index) {
      if (reaches(tried_[index].second, name, value)) recipe = as_yaml(tried_[index].first, name);
    }
    // A search that ran out of time may succeed when the host is less busy.
    if (!recipe.empty() || std::chrono::steady_clock::now() <= deadline_)
      known_results.store(key, recipe);
    return recipe;
  }

 private:
  bool try_another() try {
    constexpr std::size_t kMaxTries = 300;
    if (!recipes_) recipes_.emplace(jury_, 0);
    if (tried_.size() >= std::min(kMaxTries, recipes_->size()) ||
        std::chrono::steady_clock::now() > deadline_)
      return false;
    const TestRecipe recipe = recipes_->at(tried_.size());
    const sandbox::Input input(jury_.generate("a new input", recipe));
    tried_.emplace_back(recipe, parse_log(log_bounds(jury_, input, settings_).value_or("")));
    return true;
  } catch (const std::runtime_error&) {
    return false;  // A generator that fails is reported elsewhere.
  }

  static std::string as_yaml(const TestRecipe& recipe, const BoundName& name) {
    const std::vector<std::string> arguments(recipe.arguments.begin() + 2, recipe.arguments.end());
    return fmt::format("{{name: {}, {}args: {}, seed: {}}}",
                       text::slug_of(name.second + " " + name.first),
                       recipe.generator.empty() ? "" : "generator: " + recipe.generator + ", ",
                       text::joined(arguments, " "), recipe.arguments[1]);
  }

  JuryPrograms& jury_;
  TestSettings settings_;
  std::optional<RecipeSequence> recipes_;
  std::vector<std::pair<TestRecipe, Bounds>> tried_;
  std::chrono::steady_clock::time_point deadline_ = std::chrono::steady_clock::now() + 5s;
};

/// Returns each group's bounds. One that differs between two tests of any group depends on other
/// values. It is then taken at the most extreme that it has in any test which counts for the group.
std::map<std::string, Bounds> bounds_by_group(const Problem& problem,
                                              const std::vector<Bounds>& tests) {
  std::map<std::string, Bounds> groups;
  std::set<BoundName> varying;
  for (std::size_t index = 0; index < tests.size(); ++index) {
    for (const auto& [name, state] : tests[index]) {
      if (groups[group_of(problem.tests[index])].emplace(name, state).first->second.value !=
          state.value)
        varying.insert(name);
    }
  }
  for (auto& [group, bounds] : groups) {
    for (std::size_t index = 0; index < tests.size(); ++index) {
      if (!counts_for(problem, group, group_of(problem.tests[index]))) continue;
      for (const auto& [name, state] : tests[index]) {
        if (varying.contains(name) && is_beyond(name, state.value, bounds[name].value))
          bounds[name].value = state.value;
      }
    }
  }
  return groups;
}

/// A key under "unreachable" is like "largest M", or else "M" for both of its bounds.
std::string reason_for(const UnreachedBound& it, const Problem& problem) {
  for (const std::string& key : {name_of(it), it.name}) {
    if (problem.unreachable_bounds.contains(key)) return problem.unreachable_bounds.at(key);
  }
  return "";
}

std::vector<const Bounds*> counted_for(const Problem& problem, const std::string& group,
                                       const std::vector<Bounds>& tests) {
  std::vector<const Bounds*> counted;
  for (std::size_t index = 0; index < tests.size(); ++index) {
    if (counts_for(problem, group, group_of(problem.tests[index])))
      counted.push_back(&tests[index]);
  }
  return counted;
}

}  // namespace

VerificationCache::Key validation_key(JuryPrograms& jury, const TestSettings& settings) {
  VerificationCache::Key key = {settings.group, jury.problem().has_icpc_validator ? "icpc" : ""};
  for (const auto& validator : jury.all(JuryRole::Validator))
    key.push_back(validator->program().key);
  for (const auto& [name, words] : settings.validator_arguments)
    key.insert(key.end(), {name, text::joined(words, "\n")});
  return key;
}

std::vector<UnreachedBound> find_unreached_bounds(JuryPrograms& jury,
                                                  const std::vector<std::string>& logs,
                                                  VerificationCache& known_results) {
  const Problem& problem = jury.problem();
  const std::vector<Bounds> tests = base::map_to_vector(logs, parse_log);
  std::vector<UnreachedBound> found;
  std::set<std::vector<std::string>> seen;
  for (const auto& [group, bounds] : bounds_by_group(problem, tests)) {
    const Test& first = *std::ranges::find(problem.tests, group, group_of);
    if (!problem.scoring.empty() &&
        (first.is_sample || (!problem.package && problem.points_of(group) == 0)))
      continue;
    const std::vector<const Bounds*> counted = counted_for(problem, group, tests);
    RecipeFinder finder(jury, first.settings);
    for (const auto& [name, state] : bounds) {
      UnreachedBound it{problem.scoring.empty() ? "" : group, name.first, name.second,
                        state.value == kVaries ? "" : state.value};
      const auto is_there = [&](const Bounds* test) { return reaches(*test, name, state.value); };
      if (std::ranges::any_of(counted, is_there) ||
          !seen.insert({it.group, it.name, it.kind, it.value}).second)
        continue;
      it.reason = reason_for(it, problem);
      if (it.reason.empty() && !problem.package)
        it.recipe = finder.find(name, state.value, known_results);
      found.push_back(std::move(it));
    }
  }
  return found;
}

std::optional<std::string> log_bounds(JuryPrograms& jury, const sandbox::Input& input,
                                      const TestSettings& settings) {
  std::optional<std::string> log = jury.log_bounds(input, settings);
  for (const auto& validator : jury.all(JuryRole::Validator)) {
    if (log) *log += log_lengths(validator->testlib_source(), input);
  }
  return log;
}

std::vector<std::string> note_unknown_bounds(const std::vector<std::string>& logs) {
  static const text::Regex kVariable(R"re(^variable "(.*)")re");
  std::set<std::string> unknown;
  for (const std::string& log : logs) {
    const Bounds bounds = parse_log(log);
    for (const text::Regex::Match& it : kVariable.find_all(log)) {
      if (!bounds.contains({it.text, "max"}) && !bounds.contains({"length of " + it.text, "max"}))
        unknown.insert(it.text);
    }
  }
  if (std::ranges::all_of(logs, &std::string::empty))
    return {
        "the validator names no bounds, so nothing shows that the tests reach them; read the input "
        "with setter.h or testlib"};
  return base::map_to_vector(unknown, [](const std::string& it) {
    return fmt::format(
        "testlib tells no bounds of {}, so check yourself that a test has its largest length", it);
  });
}

std::string describe(const UnreachedBound& bound) {
  const std::string what =
      fmt::format("no test{} has the {}{}", bound.group.empty() ? "" : " of " + bound.group,
                  name_of(bound), bound.value.empty() ? "" : ", " + bound.value);
  if (!bound.reason.empty()) return fmt::format("{}: {}", what, bound.reason);
  if (!bound.recipe.empty())
    return fmt::format(R"({}; this entry under "generate" makes one: {})", what, bound.recipe);
  return what + R"(; add one, or give the reason under "unreachable" in problem.yaml)";
}

}  // namespace judge
