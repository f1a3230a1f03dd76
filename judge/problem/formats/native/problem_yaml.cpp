#include "judge/problem/formats/native/problem_yaml.h"

#include <algorithm>
#include <map>

#include "base/strings.h"
#include "judge/support/disk/files.h"
#include "judge/support/text/names.h"
#include "judge/support/text/utf8.h"
#include "judge/support/yaml/node.h"

namespace judge {
namespace {

using yaml::Node;

constexpr Bytes kLargestDefinition = base::mib(16);
constexpr std::int64_t kMaxRecipes = 100'000;

template <typename Quantity>
Quantity read_within(const Node& node, Quantity (*parser)(std::string_view), Quantity least,
                     Quantity most) {
  const Quantity value = node.parse(parser);
  if (value < least || value > most) {
    node.fail(fmt::format("{} is not from {} to {}; check the number and its unit", to_text(value),
                          to_text(least), to_text(most)));
  }
  return value;
}

ProblemLimits read_limits(const Node& node) {
  node.allow_keys({"time", "memory", "output", "allowances", "checker_time"});
  ProblemLimits limits;
  if (const auto time = node.find("time")) {
    limits.time =
        read_within(*time, parse_duration, ProblemLimits::kLeastTime, ProblemLimits::kMostTime);
  }
  if (const auto memory = node.find("memory")) {
    limits.memory =
        read_within(*memory, parse_size, ProblemLimits::kLeastMemory, ProblemLimits::kMostMemory);
  }
  if (const auto output = node.find("output")) {
    limits.output = read_within(*output, parse_size, Bytes(1), base::mib(4096));
  }
  if (const auto time = node.find("checker_time"))
    limits.checker_time =
        read_within(*time, parse_duration, ProblemLimits::kLeastTime, ProblemLimits::kMostTime);
  if (const auto allowances = node.find("allowances")) limits.allowances = allowances->boolean();
  return limits;
}

Checker read_checker(const Node& root) {
  Checker checker;
  if (const auto kind = root.find("checker")) checker.kind = kind->parse(parse_checker_kind);
  if (const auto tolerance = root.find("tolerance")) {
    if (checker.kind != Checker::Kind::Float) {
      tolerance->fail(R"(only "checker: float" has a tolerance; set that, or remove this line)");
    }
    checker.tolerance = base::parse_number<double>(tolerance->text()).value_or(-1);
    const bool is_in_range = checker.tolerance >= 0 && checker.tolerance < 1;
    if (!is_in_range) tolerance->fail("expected a tolerance from 0 to below 1, such as 1e-6");
  }
  for (const auto& [key, option] :
       {std::pair("ignore_case", &checker.ignores_case), {"keep_lines", &checker.keeps_lines}}) {
    const auto node = root.find(key);
    *option = node && node->boolean();
    if (node && checker.kind != Checker::Kind::Tokens && checker.kind != Checker::Kind::Float)
      node->fail(R"(this is only for "checker: tokens" and "checker: float"; remove this line)");
  }
  return checker;
}

void read_interaction(const Node& root, Problem& problem) {
  using enum Checker::Kind;
  if (const auto interactor = root.find("interactor")) {
    if (interactor->text() != "icpc" && interactor->text() != "testlib")
      interactor->fail(text::unknown("convention", interactor->text(), {"icpc", "testlib"}));
    problem.interactor = interactor->parse(parse_checker_kind);
    const auto checker = root.find("checker");
    if (checker && (problem.interactor == Icpc || problem.checker.kind != Testlib)) {
      checker->fail(
          R"(the interactor gives the verdict, and only "interactor: testlib" can leave it to "checker: testlib"; remove this line)");
    }
  }
  if (const auto passes = root.find("passes")) {
    problem.max_passes = static_cast<int>(passes->integer(1, 1000));
    if (problem.max_passes > 1 && problem.interactor.value_or(problem.checker.kind) != Icpc) {
      passes->fail(
          R"(several passes need "checker: icpc" or "interactor: icpc", which writes each next input)");
    }
  }
}

void read_output_only(const Node& root, Problem& problem) {
  const auto node = root.find("output_only");
  problem.is_output_only = node && node->boolean();
  if (node && problem.is_output_only && problem.is_dialogue())
    node->fail("an output-only problem cannot have an interactor or several passes");
}

std::string read_name(const Node& node) {
  if (const std::string flaw = text::why_invalid_name(node.text()); !flaw.empty()) {
    node.fail(fmt::format(R"("{}" cannot be a name: {}; choose another)",
                          text::printable(node.text()), flaw));
  }
  return text::to_nfc(node.text());
}

TestSettings read_settings(const Node& node, const std::string& group) {
  TestSettings settings{.group = group};
  if (const auto words = node.find("validator_args"))
    settings.validator_arguments[""] = words->words();
  if (const auto words = node.find("checker_args")) settings.checker_arguments = words->words();
  return settings;
}

/// Reads `score`, and a verdict for any of the groups.
std::vector<Expectation> read_expectations(const Node& node,
                                           const std::vector<DeclaredGroup>& groups) {
  auto keys = base::map_to_vector(groups, &DeclaredGroup::name);
  keys.emplace_back("score");
  node.allow_keys(keys);
  std::vector<Expectation> expectations;
  for (const Node& key : node.keys()) {
    const Node value = node.require(key.text());
    Expectation& it = expectations.emplace_back(Expectation{.timing = Expectation::Timing::Unused});
    if (key.text() == "score") {
      it.score = std::pair(value.number(0, 1e12), value.number(0, 1e12));
      continue;
    }
    const Verdict verdict = value.parse(parse_verdict);
    it = {.tests = key.text(), .permitted = {Verdict::AC, verdict}, .required = {verdict}};
    if (verdict != Verdict::AC && verdict != Verdict::TLE) it.timing = Expectation::Timing::Unused;
  }
  return expectations;
}

/// Reads what only `verify` uses.
void read_declarations(const Node& root, const std::vector<DeclaredGroup>& groups,
                       Problem& problem) {
  if (const auto submissions = root.find("submissions")) {
    for (const Node& key : submissions->keys())
      problem.expectations[text::to_nfc(key.text())] =
          read_expectations(submissions->require(key.text()), groups);
  }
  if (const auto bounds = root.find("unreachable")) {
    for (const Node& key : bounds->keys())
      problem.unreachable_bounds[key.text()] = bounds->require(key.text()).text();
  }
}

class GroupReader {
 public:
  explicit GroupReader(std::vector<TestRecipe>& recipes) : recipes_(recipes) {}

  DeclaredGroup read(const Node& node) {
    node.allow_keys({"name", "sample", "cases", "generate", "points", "scoring", "needs",
                     "validator_args", "checker_args"});
    DeclaredGroup group{read_name(node.require("name"))};
    define_once("group " + group.name, node);
    if (const auto sample = node.find("sample")) group.is_sample = sample->boolean();
    group.settings = read_settings(node, group.name);
    read_points(node, group);
    if (const auto cases = node.find("cases")) {
      for (const Node& item : cases->items()) group.cases.push_back(read_case(item, group));
    }
    if (const auto generate = node.find("generate")) {
      for (const Node& item : generate->items()) read_recipes(item, group.name);
    }
    return group;
  }

 private:
  void define_once(const std::string& what, const Node& node) {
    if (const auto [first, is_new] = lines_.emplace(what, node.line()); !is_new) {
      node.fail(fmt::format("the {} is already defined on line {}; rename one of the two", what,
                            first->second));
    }
  }

  void read_points(const Node& node, DeclaredGroup& group) const {
    if (const auto points = node.find("points")) {
      const double number = base::parse_number<double>(points->text()).value_or(-1);
      if (const bool is_in_range = number >= 0 && number <= 1e9; !is_in_range)
        points->fail("expected a number of points, such as 30");
      group.points = number;
    }
    for (const char* key : {"scoring", "needs"}) {
      if (const auto value = node.find(key); value && !group.points)
        value->fail(R"(this is for a group with "points"; add those)");
    }
    if (const auto rule = node.find("scoring")) {
      group.is_summed = rule->text() == "sum";
      if (!group.is_summed && rule->text() != "all")
        rule->fail(text::unknown("scoring", rule->text(), {"all", "sum"}));
    }
    const auto needs = node.find("needs");
    if (!needs) return;
    for (const Node& item :
         needs->data().kind == Node::Kind::List ? needs->items() : std::vector{*needs}) {
      const std::string& name = group.needs.emplace_back(text::to_nfc(item.text()));
      if (name == group.name || !lines_.contains("group " + name))
        item.fail(fmt::format(R"(there is no group "{}" before this one)", name));
    }
  }

  Test read_case(const Node& node, const DeclaredGroup& group) {
    node.allow_keys({"name", "input", "answer"});
    const auto name = node.find("name");
    Test test{.group = group.name,
              .name = name ? read_name(*name) : std::to_string(group.cases.size() + 1),
              .is_sample = group.is_sample,
              .input = node.require("input").text(),
              .origin = Test::Origin::Inline,
              .line = node.line()};
    if (const auto answer = node.find("answer")) {
      if (answer->data().is_blank)
        answer->fail(
            R"(the answer is blank; fill it in, write "" for no output, or remove the line)");
      test.answer = answer->text();
    }
    define_once("test " + test.id(), node);
    return test;
  }

  void read_recipes(const Node& node, const std::string& group) {
    node.allow_keys({"name", "generator", "args", "count", "seed"});
    const std::string name = read_name(node.require("name"));
    const auto args = node.find("args");
    const auto count = node.find("count");
    const auto seed = node.find("seed");
    const std::int64_t total = count ? count->integer(1, kMaxRecipes) : 1;
    const std::int64_t first_seed = seed ? seed->integer(0, 1'000'000'000) : 1;
    if (std::ssize(recipes_) + total > kMaxRecipes) {
      node.fail(fmt::format("a problem can generate at most {} tests", kMaxRecipes));
    }
    for (std::int64_t index = 0; index < total; ++index) {
      TestRecipe recipe{.group = group,
                        .name = count ? fmt::format("{}-{}", name, index + 1) : name,
                        .arguments = args ? args->words() : std::vector<std::string>(),
                        .line = node.line()};
      if (const auto generator = node.find("generator")) recipe.generator = read_name(*generator);
      recipe.arguments.insert(recipe.arguments.begin(),
                              {"--seed", std::to_string(first_seed + index)});
      define_once("test " + recipe.id(), node);
      recipes_.push_back(std::move(recipe));
    }
  }

  std::vector<TestRecipe>& recipes_;
  std::map<std::string, int> lines_;
};

}  // namespace

std::vector<DeclaredGroup> read_problem_yaml(Problem& problem) {
  const Node root = yaml::parse(
      disk::read_users_text(problem.definition, "problem definition", kLargestDefinition),
      disk::display_path(problem.definition));
  root.allow_keys({"title",       "tags",       "limits",      "checker",     "tolerance",
                   "interactor",  "passes",     "languages",   "dialect",     "raw",
                   "practice",    "groups",     "ignore_case", "keep_lines",  "validator",
                   "output_only", "input_file", "output_file", "submissions", "unreachable"});
  const auto title = root.find("title");
  problem.title = title ? title->text() : problem.id;
  if (const auto tags = root.find("tags")) problem.tags = tags->words();
  if (const auto limits = root.find("limits")) problem.limits = read_limits(*limits);
  problem.checker = read_checker(root);
  read_interaction(root, problem);
  read_output_only(root, problem);
  if (const auto name = root.find("input_file")) problem.input_file = read_name(*name);
  if (const auto name = root.find("output_file")) problem.output_file = read_name(*name);
  if (const auto convention = root.find("validator"))
    problem.has_icpc_validator = convention->one_of("plain icpc") == "icpc";
  if (const auto languages = root.find("languages")) problem.languages = languages->words();
  if (const auto dialect = root.find("dialect"))
    problem.is_strict = dialect->one_of("lenient strict") == "strict";
  if (const auto practice = root.find("practice")) problem.is_for_practice = practice->boolean();
  if (const auto raw = root.find("raw"); raw && raw->boolean())
    problem.normalization = TextConversion::None;

  GroupReader reader(problem.recipes);
  std::vector<DeclaredGroup> groups;
  for (const Node list = root.require("groups"); const Node& item : list.items()) {
    groups.push_back(reader.read(item));
    if (const auto arguments = item.find("checker_args");
        arguments && problem.checker.kind != Checker::Kind::Icpc &&
        problem.interactor != Checker::Kind::Icpc)
      arguments->fail(
          R"(this is only for "checker: icpc" and "interactor: icpc"; remove this line)");
  }
  std::ranges::stable_partition(
      groups, [](const DeclaredGroup& group) { return group.name != Problem::kAddedGroup; });
  if (groups.empty() || groups.back().name != Problem::kAddedGroup) {
    groups.push_back({.name = Problem::kAddedGroup, .settings = {.group = Problem::kAddedGroup}});
  }
  read_declarations(root, groups, problem);
  return groups;
}

void assign_points(Problem& problem, const std::vector<DeclaredGroup>& groups) {
  if (std::ranges::none_of(groups,
                           [](const DeclaredGroup& group) { return group.points.has_value(); })) {
    for (Test& test : problem.tests)
      test.scoring.checker_score = TestScoring::CheckerScore::Forbidden;
    return;
  }
  double total = 0;
  problem.scoring = {{}};
  for (const DeclaredGroup& group : groups) {
    const double points = group.points.value_or(0);
    const auto size = std::ranges::count(problem.tests, group.name, &Test::group);
    total += points;
    problem.scoring.push_back(
        {.name = group.name,
         .rule = group.is_summed ? ScoreGroup::Rule::Sum : ScoreGroup::Rule::Min,
         .most = points,
         .stops_at_failure = !group.is_summed,
         .needs = group.needs});
    for (Test& test : problem.tests) {
      if (test.group != group.name) continue;
      test.scoring = {.group = group.name,
                      .points = group.is_summed ? points / static_cast<double>(size) : points,
                      .checker_score = points > 0 ? TestScoring::CheckerScore::Capped
                                                  : TestScoring::CheckerScore::Ignored};
    }
  }
  problem.scoring[0].most = total;
}

}  // namespace judge
