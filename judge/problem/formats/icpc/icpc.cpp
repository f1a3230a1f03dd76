#include "judge/problem/formats/icpc/icpc.h"

#include <algorithm>

#include "base/strings.h"
#include "judge/problem/formats/icpc/package_reader.h"
#include "judge/problem/included.h"
#include "judge/support/disk/files.h"
#include "judge/support/text/names.h"
#include "judge/support/text/regex.h"

namespace judge::icpc {
namespace {

using yaml::Node;

constexpr std::string_view kKeys =
    "problem_format_version type name uuid version author credits source source_url license "
    "rights_owner embargo_until limits validation validator_flags grading scoring keywords "
    "languages libraries allow_file_writing constants";

void read_version(PackageReader& reader, const Settings& metadata) {
  const auto version = find(metadata, "problem_format_version");
  if (!version || version->text().starts_with("legacy")) return;
  reader.package.format = Package::Format::Icpc2025;
  reader.is_draft = version->text() != "2025-09";
  if (base::is_among(version->text(), "2025-09 2025-09-draft 2023-07-draft 2023-07 draft")) return;
  version->fail("this version of the format is not supported; use legacy or 2025-09");
}

void read_type_words(PackageReader& reader, const Node& node) {
  const auto known =
      base::split("pass-fail scoring interactive multi-pass submit-answer default custom score");
  Problem& problem = reader.problem;
  for (const std::string& word : node.words()) {
    problem.is_output_only |= word == "submit-answer";
    if (!base::contains(known, word)) node.fail(text::unknown("type", word, known));
    reader.has_points |= word == "scoring";
    reader.has_custom_scores |= word == "score";
    if (word == "custom" || word == "multi-pass") problem.checker.kind = Checker::Kind::Icpc;
    if (word == "interactive") problem.interactor = Checker::Kind::Icpc;
    if (word == "multi-pass") problem.max_passes = 2;
  }
}

void read_type(PackageReader& reader, const Settings& metadata) {
  // Legacy packages divide the same words between these two keys.
  for (const char* key : {"type", "validation"}) {
    if (const auto node = find(metadata, key)) read_type_words(reader, *node);
  }
  if (reader.problem.is_output_only && reader.problem.is_dialogue())
    metadata.at(metadata.contains("type") ? "type" : "validation")
        .fail("submit-answer cannot be combined with interaction or several passes");
  if (const auto flags = find(metadata, "validator_flags")) reader.validator_flags = flags->words();
  for (const auto& grading : {find(metadata, "grading"), find(metadata, "scoring")}) {
    if (grading) reader.old_grading.merge(settings_of(*grading));
  }
  if (const auto objective = find(reader.old_grading, "objective"))
    reader.problem.is_minimising = objective->one_of("min max") == "min";
  std::erase_if(reader.old_grading, [](const auto& it) {
    return !base::is_among(it.first, "accept_score reject_score range on_reject") ||
           (it.first == "on_reject" && it.second.text() == "worst_error");
  });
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

void read_statements(const PackageReader& reader) {
  for (const char* folder : {"problem_statement", "statement", "."}) {
    for (const std::string& name : disk::list_folder(reader.root / folder)) {
      const auto parts = base::split(name, ".");
      if (parts[0] != "problem" || parts.size() > 3 || !base::is_among(parts.back(), "md tex pdf"))
        continue;
      if (!disk::stays_inside(reader.root / folder / name, reader.problem.link_boundary()))
        continue;
      fs::path& known = reader.package.statements[parts.size() == 3 ? parts[1] : "en"];
      if (known.empty() || known.extension() == ".pdf") known = reader.root / folder / name;
    }
  }
}

/// Prefers the English title, and otherwise takes one in any language.
void read_title(const PackageReader& reader, const Settings& metadata) {
  if (const auto name = find(metadata, "name")) {
    const Settings names =
        name->data().kind == Node::Kind::Map ? settings_of(*name) : Settings{{"en", *name}};
    for (const auto& [language, title] : names) reader.package.titles[language] = title.text();
    if (!names.empty())
      reader.problem.title = find(names, "en").value_or(names.begin()->second).text();
    return;
  }
  auto& titles = reader.package.titles;
  for (const auto& [language, path] : reader.package.statements) {
    if (path.extension() != ".tex") continue;
    const std::string text = disk::read_users_text(path, "statement", Problem::kLargestStatement);
    if (const auto match = text::Regex(R"(\\problemname\{([^}]+)\})").find(text))
      titles[language] = match->text;
  }
  if (!titles.empty())
    reader.problem.title = titles.contains("en") ? titles["en"] : titles.begin()->second;
}

}  // namespace

void read(const fs::path& root, Problem& problem, Package& package) {
  problem.definition = root / "problem.yaml";
  problem.has_icpc_validator = true;
  PackageReader reader{root, problem, package};
  const Settings metadata = reader.read_settings(problem.definition);
  read_version(reader, metadata);
  reader.warn_of_unknown_keys(metadata, kKeys);
  read_type(reader, metadata);
  read_limits(reader, metadata);
  read_constants(package, metadata);
  read_statements(reader);
  read_title(reader, metadata);
  if (const auto keywords = find(metadata, "keywords");
      keywords && keywords->data().kind != Node::Kind::Map)
    problem.tags = keywords->words();
  if (const auto uuid = find(metadata, "uuid")) package.identity = uuid->text();
  if (const auto languages = find(metadata, "languages")) problem.languages = languages->words();
  if (base::contains(problem.languages, "all")) problem.languages.clear();

  read_programs(reader);
  read_included(problem);
  read_data(reader);
  read_scoring(reader);
  read_submissions(reader);
}

}  // namespace judge::icpc
