#include "judge/problem/formats/hydro/hydro.h"

#include <algorithm>

#include "base/strings.h"
#include "judge/problem/package.h"
#include "judge/support/disk/archive.h"
#include "judge/support/disk/files.h"
#include "judge/support/text/names.h"

namespace judge::hydro {

namespace {

using yaml::Node;
using Kind = Checker::Kind;

constexpr std::string_view kKeys =
    "type subType time memory filename checker_type checker interactor validator cases subtasks "
    "judge_extra_files user_extra_files multi_pass detail";

/// The checkers of testlib that Hydro knows by name, and that a built-in checker can replace.
const std::map<std::string, Checker> kStandardCheckers = {{"wcmp", {}},
                                                          {"ncmp", {}},
                                                          {"icmp", {}},
                                                          {"hcmp", {}},
                                                          {"lcmp", {.keeps_lines = true}},
                                                          {"fcmp", {Kind::Lines}},
                                                          {"yesno", {.ignores_case = true}},
                                                          {"nyesno", {.ignores_case = true}},
                                                          {"rcmp4", {Kind::Float, 1e-4}},
                                                          {"rcmp6", {Kind::Float, 1e-6}},
                                                          {"rcmp9", {Kind::Float, 1e-9}},
                                                          {"dcmp", {Kind::Float, 1e-6}}};

fs::path config_in(const fs::path& data) {
  return data / (fs::exists(data / "config.yml") ? "config.yml" : "config.yaml");
}

std::string text_or(const Node& map, const char* key, const std::string& otherwise) {
  const auto value = map.find(key);
  return value && !value->text().empty() ? value->text() : otherwise;
}

/// A program is a file's name, or a map with that under "file".
std::optional<Node> program_name(const Node& config, JuryRole role) {
  const auto node = config.find(name_of(role));
  if (node && node->data().kind == Node::Kind::Map) return node->require("file");
  return node && !node->text().empty() ? node : std::nullopt;
}

void add_program(JuryRole role, const fs::path& file, ProblemDraft& draft) {
  draft.files[fs::path(name_of(role)).replace_extension(file.extension())] = file;
}

void read_checker(const fs::path& data, const Node& config, ProblemDraft& draft) {
  const std::map<std::string, Kind> kinds = {{"default", Kind::Lines},
                                             {"strict", Kind::Exact},
                                             {"testlib", Kind::Testlib},
                                             {"kattis", Kind::Icpc},
                                             {"hustoj", Kind::Hustoj}};
  const std::string type = text_or(config, "checker_type", "default");
  Checker& checker = draft.problem.checker;
  checker.kind = kinds.contains(type) ? kinds.at(type) : Kind::Icpc;
  if (!checker.is_custom()) return;
  const Node name = program_name(config, JuryRole::Checker).value_or(config);
  if (name.data().kind == Node::Kind::Map)
    config.fail(R"("checker" is missing here; name the checker's file)");
  if (kStandardCheckers.contains(name.text())) {
    checker = kStandardCheckers.at(name.text());
  } else if (const fs::path file = named_file(name, {data}); kinds.contains(type)) {
    add_program(JuryRole::Checker, file, draft);
  } else {
    draft.keep_unusable(JuryRole::Checker, file.filename(), file,
                        fmt::format(R"(its type "{}" is not supported)", type));
  }
}

void read_config(const fs::path& data, const Node& config, ProblemDraft& draft) {
  Problem& problem = draft.problem;
  draft.warn_of_other_keys(config, kKeys);
  const std::string type = text_or(config, "type", "default");
  if (!base::is_among(type, "default interactive submit_answer"))
    config.require("type").fail(
        fmt::format(R"(problems of the type "{}" are not supported)", type));
  if (const auto passes = config.find("multi_pass"); passes && passes->integer(0, 1000) > 1)
    passes->fail("Hydro's problems with several passes are not supported");
  problem.is_output_only = type == "submit_answer";
  if (const std::string stem = text_or(config, "filename", "");
      !stem.empty() && type == "default") {
    problem.input_file = stem + ".in";
    problem.output_file = stem + ".out";
  }
  if (type == "interactive") {
    problem.interactor = Kind::Testlib;
    add_program(
        JuryRole::Interactor,
        named_file(
            program_name(config, JuryRole::Interactor).value_or(config.require("interactor")),
            {data}),
        draft);
  } else {
    read_checker(data, config, draft);
  }
  if (const auto name = program_name(config, JuryRole::Validator))
    add_program(JuryRole::Validator, named_file(*name, {data}), draft);
  for (const auto& [key, place] :
       {std::pair("judge_extra_files", ""), {"user_extra_files", "include/default"}}) {
    const auto names = config.find(key);
    for (const Node& name : names ? names->items() : std::vector<Node>()) {
      const fs::path file = named_file(name, {data});
      if (file.extension() != ".sh") draft.files.emplace(place / file.filename(), file);
      if (file.extension() == ".sh")
        draft.warn("the script {} is left out, so submissions are compiled as usual", name.text());
    }
  }
  if (fs::exists(data / "testlib.h") && disk::stays_inside(data / "testlib.h", {data}))
    draft.files["testlib.h"] = data / "testlib.h";
}

/// Returns the content of the first code block that is marked as `info`.
std::optional<std::string> code_block(const std::string& markdown, const std::string& info) {
  const std::string fence = fmt::format("```{}\n", info);
  const std::size_t start = markdown.find(fence);
  if (start == std::string::npos) return std::nullopt;
  return markdown.substr(start + fence.size(),
                         markdown.find("```", start + fence.size()) - start - fence.size());
}

/// Hydro has its samples only in the statement, in code blocks called input1 and output1.
void read_samples(const std::string& markdown, ProblemDraft& draft) {
  constexpr int kMaxSamples = 100;
  for (int number = 1; number <= kMaxSamples; ++number) {
    const std::string name = std::to_string(number);
    const auto input = code_block(markdown, "input" + name);
    const auto answer = code_block(markdown, "output" + name);
    if (!input || !answer) return;
    draft.add_test(
        {.group = "samples", .name = name, .is_sample = true, .input = *input, .answer = *answer});
  }
}

void read_other_file(const fs::path& root, const fs::path& name, ProblemDraft& draft) {
  const std::string top = *name.begin();
  if (top == "additional_file") {
    draft.files[(is_picture(name) ? "" : "attachments") / name.filename()] = root / name;
  } else if (top == "std") {
    draft.add_solution(name.filename(), root / name);
  } else if (top.starts_with("problem") && name.extension() == ".md" && !name.has_parent_path()) {
    const std::string text = base::replace_all(
        disk::read_users_text(root / name, "statement", Problem::kLargestStatement), "file://", "");
    const std::string language =
        text::slug_of(name.stem().string().substr(std::string_view("problem").size()));
    draft.statements[language] = {text, base::trim(text).starts_with('<')};
  } else if (top != "problem.yaml" && top != "testdata") {
    draft.warn("{} is left out", name.string());
  }
}

}  // namespace

bool is_problem(const fs::path& folder) {
  return fs::exists(config_in(folder)) ||
         (fs::is_directory(folder / "testdata") && fs::exists(folder / "problem.yaml"));
}

ProblemDraft read(const fs::path& folder) {
  ProblemDraft draft{{.id = package_name(folder)}};
  const fs::path data = fs::exists(config_in(folder)) ? folder : folder / "testdata";
  disk::require_inside(data, {folder});
  if (data != folder) {
    const Node metadata = read_foreign_yaml(folder / "problem.yaml");
    draft.problem.id = text_or(metadata, "pid", draft.problem.id);
    draft.problem.title = text_or(metadata, "title", "");
    if (const auto tags = metadata.find("tag")) draft.problem.tags = tags->words();
    for (const fs::path& name : disk::list_tree(folder, {disk::kMaxArchiveEntries}))
      read_other_file(folder, name, draft);
  }
  if (fs::exists(data / "config.ini")) draft.warn("{} is left out", "config.ini");
  const Node config = fs::exists(config_in(data)) ? read_foreign_yaml(config_in(data))
                                                  : yaml::parse("{}", "config.yaml");
  read_config(data, config, draft);
  if (!draft.statements.empty() && !draft.problem.interactor && !draft.problem.is_output_only)
    read_samples(draft.statements.begin()->second.text, draft);
  read_subtasks(data, config, draft);
  draft.warn_of_unused_files(data, {"config.yaml", "config.yml", "config.ini"});
  return draft;
}

}  // namespace judge::hydro
