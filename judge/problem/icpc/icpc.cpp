#include "judge/problem/icpc/icpc.h"

#include <algorithm>
#include <cmath>

#include "base/strings.h"
#include "judge/disk/files.h"
#include "judge/problem/icpc/reading.h"
#include "judge/problem/included.h"
#include "judge/text/names.h"
#include "judge/text/pattern.h"

namespace judge::icpc {
namespace {

using namespace std::chrono_literals;
using yaml::Node;

constexpr std::string_view kKeys =
    "problem_format_version type name uuid version author credits source source_url license "
    "rights_owner "
    "embargo_until limits validation validator_flags grading scoring keywords languages libraries "
    "allow_file_writing constants";
constexpr std::string_view kLimitKeys =
    "time_limit time_resolution time_multipliers time_multiplier time_safety_margin "
    "time_for_AC_submissions memory output code "
    "compilation_time compilation_memory validation_time validation_memory validation_output "
    "validation_passes";

/// For a package that neither states a limit nor has a submission to infer one from.
constexpr Duration kFallbackTime = 10s;

Duration seconds_from(double count) {
  return std::chrono::round<Duration>(std::chrono::duration<double>(count));
}

void read_version(Reading& reading, const Settings& metadata) {
  const auto version = find(metadata, "problem_format_version");
  if (!version || version->text().starts_with("legacy")) return;
  reading.package.format = Package::Format::Icpc2025;
  reading.is_draft = version->text() != "2025-09";
  if (base::is_among(version->text(), "2025-09 2025-09-draft 2023-07-draft 2023-07 draft")) return;
  version->fail("this version of the format is not supported; legacy and 2025-09 are");
}

void read_type_words(Reading& reading, const Node& node) {
  const auto known = base::split("pass-fail scoring interactive multi-pass default custom score");
  Problem& problem = reading.problem;
  for (const std::string& word : node.words()) {
    if (word == "submit-answer")
      node.fail("problems whose answers are submitted in place of a program are not supported");
    if (std::ranges::count(known, word) == 0) node.fail(text::unknown("type", word, known));
    reading.has_points |= word == "scoring";
    reading.has_custom_scores |= word == "score";
    if (word == "custom" || word == "multi-pass") problem.checker.kind = Checker::Kind::Icpc;
    if (word == "interactive") problem.interactor = Checker::Kind::Icpc;
    if (word == "multi-pass") problem.most_passes = 2;
  }
}

void read_type(Reading& reading, const Settings& metadata) {
  // Legacy packages spread the same words over both.
  for (const char* key : {"type", "validation"}) {
    if (const auto node = find(metadata, key)) read_type_words(reading, *node);
  }
  if (const auto flags = find(metadata, "validator_flags"))
    reading.validator_flags = flags->words();
  for (const auto& grading : {find(metadata, "grading"), find(metadata, "scoring")}) {
    if (const auto objective = grading ? grading->find("objective") : std::nullopt)
      reading.is_minimising = objective->text() == "min";
  }
}

/// What DOMjudge adds to a package: a file of its own, or a key in another.
std::optional<Duration> domjudge_time_limit(const Reading& reading) {
  for (const auto& [name, pattern] :
       {std::pair(".timelimit", R"(^\s*(\S+))"),
        std::pair("domjudge-problem.ini", R"(^\s*timelimit\s*=\s*['"]?([^'" ]+))")}) {
    const fs::path path = reading.root / name;
    if (!fs::exists(path)) continue;
    if (!disk::stays_inside(path, reading.root))
      throw InputError("{} is a link that leads outside the package; put a copy in its place",
                       disk::shown(path));
    const std::string text = disk::read_users_text(path, "time limit", base::mib(1));
    if (const auto special = text::Pattern(R"(^\s*(special_\w+)\s*=\s*['"]?\w)").find(text)) {
      throw InputError(
          "{}: {} names a program of one DOMjudge server, which is not supported; add it as an "
          "output validator",
          disk::shown(path), special->text);
    }
    const auto match = text::Pattern(pattern).find(text);
    if (!match) continue;
    const double count = base::parse_number<double>(match->text).value_or(0);
    if (count >= 1e-3 && count <= 3600) return seconds_from(count);
    throw InputError(R"({}: expected a time limit in seconds, found "{}")", disk::shown(path),
                     match->text);
  }
  return std::nullopt;
}

void read_limits(const Reading& reading, const Settings& metadata) {
  const auto node = find(metadata, "limits");
  Settings stated = node ? settings_of(*node) : Settings();
  reading.note_unknown(stated, kLimitKeys);
  if (const auto multipliers = find(stated, "time_multipliers"))
    stated.merge(settings_of(*multipliers));
  const auto number = [&](const char* key) {
    const auto value = find(stated, key);
    return value ? std::optional(positive_in(*value)) : std::nullopt;
  };
  const auto size = [](double kib) { return base::kib(std::llround(kib)); };

  ProblemLimits& limits = reading.problem.limits;
  limits.memory = size(1024 * number("memory").value_or(2048));
  if (const auto output = number("output")) limits.output = size(1024 * *output);
  if (const auto code = number("code")) limits.source_size = size(*code);
  limits.compile_time = seconds_from(number("compilation_time").value_or(60));
  limits.checker_time = seconds_from(number("validation_time").value_or(60));
  if (reading.problem.most_passes > 1)
    reading.problem.most_passes =
        static_cast<int>(std::clamp(number("validation_passes").value_or(2), 1.0, 1e6));

  TimeRule& rule = reading.problem.time_rule;
  rule.over_fast = reading.is_legacy() ? number("time_multiplier").value_or(5)
                                       : number("ac_to_time_limit").value_or(2);
  rule.under_slow = reading.is_legacy() ? number("time_safety_margin").value_or(2)
                                        : number("time_limit_to_tle").value_or(1.5);
  const auto given = number("time_limit");
  const auto time = given ? seconds_from(*given) : domjudge_time_limit(reading);
  limits.time = time.value_or(kFallbackTime);
  if (!time)
    rule.step = std::max<Duration>(1ms, seconds_from(number("time_resolution").value_or(1)));
}

void read_constants(Package& package, const Settings& metadata) {
  const auto constants = find(metadata, "constants");
  for (const auto& [name, node] : constants ? settings_of(*constants) : Settings()) {
    const Settings variants =
        node.data().kind == Node::Kind::Map ? settings_of(node) : Settings{{"value", node}};
    for (const auto& [variant, value] : variants) {
      package.constants[fmt::format("{}.{}", name, variant)] = value.text();
      if (variant == "value") package.constants[name] = value.text();
    }
  }
}

void read_statements(const Reading& reading) {
  for (const char* folder : {"problem_statement", "statement", "."}) {
    for (const std::string& name : disk::list_folder(reading.root / folder)) {
      const auto parts = base::split(name, ".");
      if (parts[0] != "problem" || parts.size() > 3 || !base::is_among(parts.back(), "md tex pdf"))
        continue;
      fs::path& known = reading.package.statements[parts.size() == 3 ? parts[1] : "en"];
      if (known.empty() || known.extension() == ".pdf") known = reading.root / folder / name;
    }
  }
}

/// In English, or else in any language.
void read_title(const Reading& reading, const Settings& metadata) {
  if (const auto name = find(metadata, "name")) {
    const Settings names =
        name->data().kind == Node::Kind::Map ? settings_of(*name) : Settings{{"en", *name}};
    if (!names.empty())
      reading.problem.title = find(names, "en").value_or(names.begin()->second).text();
    return;
  }
  const auto& statements = reading.package.statements;
  auto chosen = statements.find("en");
  if (chosen == statements.end() || chosen->second.extension() != ".tex")
    chosen = statements.begin();
  if (chosen == statements.end() || chosen->second.extension() != ".tex") return;
  const std::string text = disk::read_users_text(chosen->second, "statement", base::mib(4));
  if (const auto match = text::Pattern(R"(\\problemname\{([^}]+)\})").find(text))
    reading.problem.title = match->text;
}

/// Each file or folder in `folder` is one. Headers and notes beside them are none.
std::vector<Code> programs_in(const fs::path& folder) {
  std::vector<Code> programs;
  for (const std::string& name : disk::list_folder(folder)) {
    const std::string extension = fs::path(name).extension();
    const bool is_other = fs::is_directory(folder / name)
                              ? name == "__pycache__"
                              : extension.empty() || base::is_among(extension, ".h .hpp .md .txt");
    if (!is_other) programs.push_back({folder / name});
  }
  return programs;
}

/// In 2025-09 the folder is the program; its drafts, and DOMjudge, have it one level down.
std::vector<Code> output_validators_of(const fs::path& root) {
  const fs::path folder =
      root / (fs::exists(root / "output_validator") ? "output_validator" : "output_validators");
  const std::vector<Code> inner = programs_in(folder);
  const bool has_scripts =
      fs::is_regular_file(folder / "build") || fs::is_regular_file(folder / "run");
  const bool is_one_level_down =
      inner.empty() || (inner.size() == 1 && fs::is_directory(inner[0].path));
  return has_scripts || (folder.filename() == "output_validator" && !is_one_level_down)
             ? std::vector<Code>{{folder}}
             : inner;
}

void read_programs(const Reading& reading) {
  Problem& problem = reading.problem;
  const auto add = [&](Role role, const std::vector<Code>& programs) {
    for (const Code& code : programs) reading.package.programs.emplace(role, code);
  };
  if (fs::exists(reading.root / "static_validator"))
    throw InputError("{} has a static validator, which is not supported", problem.id);
  add(Role::Validator, programs_in(reading.root / "input_validators"));
  add(Role::Validator, programs_in(reading.root / "input_format_validators"));
  if (reading.has_points) add(Role::Grader, programs_in(reading.root / "graders"));

  const std::vector<Code> validators = output_validators_of(reading.root);
  if (!reading.is_legacy() && !validators.empty()) problem.checker.kind = Checker::Kind::Icpc;
  if (problem.interactor) {
    if (validators.size() > 1)
      throw InputError("{} is interactive, and has several output validators; keep one",
                       problem.id);
    problem.checker = {};
    add(Role::Interactor, validators);
  } else if (problem.checker.is_custom()) {
    add(Role::Checker, validators);
  } else if (!validators.empty()) {
    reading.package.warnings.push_back(fmt::format(
        R"(the output validator of {} is not used, as its problem.yaml does not say "validation: custom")",
        problem.id));
  }
  for (const char* folder : {"input_visualizer", "output_visualizer"}) {
    if (fs::exists(reading.root / folder))
      reading.package.remarks.push_back(fmt::format("{} is not run", folder));
  }
}

}  // namespace

void read(const fs::path& root, Problem& problem, Package& package) {
  problem.definition = root / "problem.yaml";
  Reading reading{root, problem, package};
  const Settings metadata = reading.settings_in(problem.definition);
  read_version(reading, metadata);
  reading.note_unknown(metadata, kKeys);
  read_type(reading, metadata);
  read_limits(reading, metadata);
  read_constants(package, metadata);
  read_statements(reading);
  read_title(reading, metadata);
  if (const auto uuid = find(metadata, "uuid")) package.identity = uuid->text();
  if (const auto languages = find(metadata, "languages")) problem.languages = languages->words();
  if (std::ranges::count(problem.languages, "all") > 0) problem.languages.clear();

  read_programs(reading);
  read_included(problem);
  read_data(reading);
  read_scoring(reading);
  read_submissions(reading);
}

}  // namespace judge::icpc
