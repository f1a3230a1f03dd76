#include "judge/problem/formats/polygon/polygon.h"

#include <fmt/format.h>

#include <algorithm>

#include "base/strings.h"
#include "judge/problem/formats/polygon/manifest.h"
#include "judge/support/disk/files.h"

namespace judge::polygon {
namespace {

using pugi::xml_node;
using enum Verdict;

const std::map<std::string, Expectation, std::less<>> kTags = {
    {"main", {.permitted = {AC}}},
    {"accepted", {.permitted = {AC}}},
    {"rejected", {.required = {WA, TLE, MLE, OLE, RTE}}},
    {"wrong-answer",
     {.permitted = {AC, WA}, .required = {WA}, .timing = Expectation::Timing::Unused}},
    {"presentation-error",
     {.permitted = {AC, WA}, .required = {WA}, .timing = Expectation::Timing::Unused}},
    {"time-limit-exceeded", {.permitted = {AC, TLE}, .required = {TLE}}},
    {"time-limit-exceeded-or-accepted", {.permitted = {AC, TLE}}},
    {"time-limit-exceeded-or-memory-limit-exceeded",
     {.permitted = {AC, TLE, MLE}, .required = {TLE, MLE}}},
    {"memory-limit-exceeded",
     {.permitted = {AC, MLE}, .required = {MLE}, .timing = Expectation::Timing::Unused}},
    {"runtime-error", {.required = {RTE}}},
};

std::string language_code(const std::string& name) {
  const std::map<std::string, std::string> codes = {
      {"english", "en"}, {"korean", "ko"}, {"russian", "ru"}, {"chinese", "zh"}};
  return codes.contains(name) ? codes.at(name) : name;
}

/// Returns the name of a file in the working folder, or "" for a standard stream.
std::string file_name_in(const Manifest& manifest, xml_node judging, const char* key) {
  const std::string name = manifest.file_name(judging, key);
  return name == "stdin" || name == "stdout" ? "" : name;
}

void read_judging(const Manifest& manifest, Problem& problem, Package& package) {
  const xml_node judging = manifest.problem().child("judging");
  if (judging.attribute("run-count").as_int(1) != 1)
    manifest.fail(judging, "Polygon's problems that run a solution twice are not supported");
  problem.input_file = file_name_in(manifest, judging, "input-file");
  problem.output_file = file_name_in(manifest, judging, "output-file");

  xml_node chosen = judging.find_child_by_attribute("testset", "name", "tests");
  if (!chosen) chosen = judging.child("testset");
  if (!chosen) manifest.fail(manifest.problem(), "there is no <testset>");
  for (const xml_node testset : judging.children("testset")) {
    if (testset != chosen)
      package.warnings.push_back(fmt::format(R"(the test set "{}" of {} is not used)",
                                             testset.attribute("name").value(), problem.id));
  }
  read_testset(manifest, chosen, problem);
}

/// A resource is a header for the setter's programs, unless it is marked as being for solutions.
void read_resources(const Manifest& manifest, Problem& problem, Package& package) {
  for (const xml_node file :
       manifest.problem().child("files").child("resources").children("file")) {
    const fs::path path = manifest.path(file, file.attribute("path").value());
    if (!base::contains(package.header_folders, path.parent_path()))
      package.header_folders.push_back(path.parent_path());
    if (!file.child("assets").find_child_by_attribute("asset", "name", "solution")) continue;
    for (const std::string& type : base::split(file.attribute("for-types").value(), ";")) {
      const std::string language = language_named(type);
      problem.included[language.empty() ? type : language][path.filename()] = path;
    }
  }
}

void read_programs(const Manifest& manifest, Problem& problem, Package& package) {
  const xml_node assets = manifest.problem().child("assets");
  if (const xml_node checker = assets.child("checker")) {
    const std::string type = checker.attribute("type").as_string("testlib");
    if (type != "testlib")
      manifest.fail(checker, fmt::format(R"(checkers of the type "{}" are not supported)", type));
    problem.checker.kind = Checker::Kind::Testlib;
    package.programs.emplace(JuryRole::Checker, manifest.program_in(checker));
  }
  if (const xml_node interactor = assets.child("interactor")) {
    problem.interactor = Checker::Kind::Testlib;
    package.programs.emplace(JuryRole::Interactor, manifest.program_in(interactor));
  }
  if (const xml_node scorer = assets.child("scorer"))
    manifest.fail(scorer, "a scorer is not supported");
  if (const xml_node validator = assets.child("validator"))
    package.programs.emplace(JuryRole::Validator, manifest.program_in(validator));
  for (const xml_node validator : assets.child("validators").children("validator"))
    package.programs.emplace(JuryRole::Validator, manifest.program_in(validator));
}

void read_solutions(const Manifest& manifest, Package& package) {
  for (const xml_node solution :
       manifest.problem().child("assets").child("solutions").children("solution")) {
    const std::string tag = solution.attribute("tag").value();
    const ProgramFile code = manifest.program_in(solution);
    const std::string name = fs::path(tag) / code.path.filename();
    if (!kTags.contains(tag)) {
      package.remarks.push_back(
          fmt::format("{} is not judged, because its tag names no verdict", name));
      continue;
    }
    const Expectation& expectation = kTags.at(tag);
    ExampleSubmission& example = package.examples.emplace_back(
        ExampleSubmission{.name = name, .code = code, .expectations = {expectation}});
    if (expectation.required.size() == 1) example.tolerated_verdict = *expectation.required.begin();
    if (tag == "main") package.programs.emplace(JuryRole::Reference, code);
  }
}

void read_names(const Manifest& manifest, Problem& problem, Package& package) {
  const xml_node names = manifest.problem().child("names");
  const xml_node english = names.find_child_by_attribute("name", "language", "english");
  problem.title = (english ? english : names.child("name")).attribute("value").value();
  for (const xml_node name : names.children("name"))
    package.titles[language_code(name.attribute("language").value())] =
        name.attribute("value").value();

  for (const xml_node tag : manifest.problem().child("tags").children("tag"))
    problem.tags.emplace_back(tag.attribute("value").value());
  package.name = manifest.problem().attribute("short-name").value();
  package.identity = manifest.problem().attribute("url").value();
  for (const xml_node statement : manifest.problem().child("statements").children("statement")) {
    const fs::path path = manifest.optional_path(statement, statement.attribute("path").value());
    if (!fs::exists(path) || !disk::stays_inside(path, problem.link_boundary())) continue;
    fs::path& known = package.statements[language_code(statement.attribute("language").value())];
    if (known.empty() || path.extension() == ".tex") known = path;
  }
}

}  // namespace

void read(const fs::path& root, Problem& problem, Package& package) {
  problem.definition = root / "problem.xml";
  const Manifest manifest(problem);
  package.format = Package::Format::Polygon;
  read_names(manifest, problem, package);
  read_judging(manifest, problem, package);
  read_resources(manifest, problem, package);
  read_programs(manifest, problem, package);
  read_solutions(manifest, package);
}

}  // namespace judge::polygon
