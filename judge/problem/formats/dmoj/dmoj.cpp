#include "judge/problem/formats/dmoj/dmoj.h"

#include <cmath>
#include <memory>

#include "base/strings.h"
#include "judge/problem/package.h"
#include "judge/support/disk/archive.h"
#include "judge/support/disk/files.h"
#include "judge/support/disk/temp_folder.h"
#include "judge/support/embedded.h"

namespace judge::dmoj {

namespace {

using yaml::Node;
using Kind = Checker::Kind;

/// The keys of init.yml that get no warning. "unbuffered" and those after it are ignored, which
/// changes only the verdict of an interaction without flushes.
constexpr std::string_view kKeys =
    "archive test_cases pretest_test_cases points checker interactive signature_grader generator "
    "output_limit_length binary_data file_io unbuffered output_prefix_length wall_time_factor "
    "short_circuit hints";

std::vector<fs::path> program_files(const Node& settings, const fs::path& folder) {
  const Node files = settings.require("files");
  const auto names = files.data().kind == Node::Kind::List ? files.items() : std::vector{files};
  if (names.empty()) files.fail("expected the name of a source file");
  return base::map_to_vector(names, [&](const Node& it) { return named_file(it, {folder}); });
}

/// Reads a checker or an interactor that is a program of its own, which DMOJ calls "bridged".
void read_bridged(JuryRole role, const Node& settings, const fs::path& folder,
                  ProblemDraft& draft) {
  const std::vector<fs::path> files = program_files(settings, folder);
  const auto given_type = settings.find("type");
  const std::string type = given_type ? given_type->text() : "default";
  // A default checker has testlib's arguments and statuses, but a default interactor does not.
  const bool is_like_testlib =
      type == "testlib" || (type == "default" && role == JuryRole::Checker);
  if (!is_like_testlib || settings.find("args_format_string")) {
    for (const fs::path& file : files) draft.files["original" / file.filename()] = file;
    return draft.keep_unusable(role, files[0].filename(), files[0],
                               "DMOJ calls it in a way of its own");
  }
  for (const fs::path& file : files) {
    const fs::path name(name_of(role));
    draft.files[files.size() > 1 ? name / file.filename()
                                 : fs::path(name).replace_extension(file.extension())] = file;
  }
  if (role == JuryRole::Checker) draft.problem.checker.kind = Kind::Testlib;
  if (role == JuryRole::Interactor) draft.problem.interactor = Kind::Testlib;
}

void read_checker(const Node& node, const fs::path& folder, ProblemDraft& draft) {
  const std::map<std::string, Kind> kinds = {
      {"standard", Kind::Tokens}, {"identical", Kind::Exact}, {"rstripped", Kind::Lines},
      {"floats", Kind::Float},    {"floatsabs", Kind::Float}, {"floatsrel", Kind::Float}};
  const bool is_map = node.data().kind == Node::Kind::Map;
  const Node name = is_map ? node.require("name") : node;
  const Node arguments =
      (is_map ? node.find("args") : std::nullopt).value_or(yaml::parse("{}", "init.yml"));
  Checker& checker = draft.problem.checker;
  if (name.text() == "bridged") return read_bridged(JuryRole::Checker, arguments, folder, draft);
  if (kinds.contains(name.text())) {
    checker.kind = kinds.at(name.text());
    checker.keeps_lines = checker.kind == Kind::Tokens || checker.kind == Kind::Float;
    draft.warn_of_other_keys(arguments, "precision pe_allowed");
    if (const auto digits = arguments.find("precision"))
      checker.tolerance = std::pow(10.0, -digits->number(1, 30));
    if (checker.kind == Kind::Float && name.text() != "floats")
      draft.warn(
          "a number is accepted if either its absolute or its relative error is small enough");
    return;
  }
  if (!name.text().ends_with(".py") || !arguments.keys().empty())
    return draft.keep_unusable(JuryRole::Checker, "init.yml", folder / "init.yml",
                               fmt::format(R"(its type "{}" is not supported)", name.text()));
  checker.kind = Kind::Icpc;
  draft.files["checker/main.py"] = std::string(embedded_file("dmoj_checker.py"));
  draft.files["checker/original.py"] = named_file(name, {folder});
}

void read_grader(const Node& grader, const fs::path& folder, ProblemDraft& draft) {
  for (const char* key : {"entry", "header"}) {
    const fs::path file = named_file(grader.require(key), {folder});
    draft.files["include/cpp" / (key == std::string_view("entry") ? "main.cpp" : file.filename())] =
        file;
  }
  draft.problem.languages = {"cpp"};
  draft.warn("submissions must be in C++, and must include {} themselves",
             grader.require("header").text());
}

}  // namespace

ProblemDraft read(const fs::path& folder) {
  ProblemDraft draft{.problem = {.id = package_name(folder)}, .has_limits = false};
  Problem& problem = draft.problem;
  const Node init = read_foreign_yaml(folder / "init.yml");
  for (const Node& key : init.keys()) {
    if (key.text() == "custom_judge" || key.text().ends_with('+'))
      key.fail("this is Python code for DMOJ's own judge, which is not supported");
  }
  draft.warn_of_other_keys(init, kKeys);
  problem.checker.keeps_lines = true;
  std::set<fs::path> used = {"init.yml", "problem.md"};
  std::vector<fs::path> folders = {folder};
  if (const auto archive = init.find("archive")) {
    const auto unpacked = std::make_shared<const disk::TempFolder>();
    problem.temporary_files.push_back(unpacked);
    used.insert(archive->text());
    disk::extract(named_file(*archive, {folder}), folders.emplace_back(unpacked->path()));
  }
  if (const auto interactor = init.find("interactive")) {
    read_bridged(JuryRole::Interactor, *interactor, folder, draft);
    if (init.find("unbuffered")) draft.warn(R"(the setting "{}" is left out)", "unbuffered");
  } else if (const auto checker = init.find("checker")) {
    read_checker(*checker, folder, draft);
  }
  if (const auto grader = init.find("signature_grader")) read_grader(*grader, folder, draft);
  if (const auto limit = init.find("output_limit_length"))
    problem.limits.output = Bytes(limit->integer(1, 1LL << 32));
  if (const auto binary = init.find("binary_data"); binary && binary->boolean())
    problem.normalization = TextConversion::None;
  if (const auto files = init.find("file_io")) {
    problem.input_file = files->require("input").text();
    problem.output_file = files->require("output").text();
  }
  read_cases(init, folders, draft);
  if (draft.files.contains("checker/original.py")) {
    for (Test& test : problem.tests)
      test.settings.checker_arguments = {fmt::format("{:g}", test.scoring.points)};
  }
  if (const fs::path file = folder / "problem.md"; fs::is_regular_file(fs::symlink_status(file)))
    draft.statements[""] = {disk::read_users_text(file, "statement", Problem::kLargestStatement)};
  draft.warn_of_unused_files(folder, used);
  return draft;
}

}  // namespace judge::dmoj
