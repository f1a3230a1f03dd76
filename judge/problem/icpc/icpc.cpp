#include "judge/problem/icpc/icpc.h"

#include <algorithm>

#include "base/strings.h"
#include "judge/disk/files.h"
#include "judge/problem/icpc/reading.h"
#include "judge/problem/included.h"
#include "judge/text/names.h"
#include "judge/text/pattern.h"

namespace judge::icpc {
namespace {

using yaml::Node;

constexpr std::string_view kKeys =
    "problem_format_version type name uuid version author credits source source_url license "
    "rights_owner embargo_until limits validation validator_flags grading scoring keywords "
    "languages libraries allow_file_writing constants";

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
