#include "judge/authoring/import/import.h"

#include <algorithm>
#include <set>

#include "base/strings.h"
#include "judge/authoring/draft_workspace.h"
#include "judge/compile/statement_converter.h"
#include "judge/grading/task_types/task_type.h"
#include "judge/problem/formats/native/flat_groups.h"
#include "judge/problem/test_data.h"
#include "judge/support/disk/hash.h"
#include "judge/support/error.h"
#include "judge/support/quantity.h"
#include "judge/support/text/decode.h"
#include "judge/support/text/markdown.h"
#include "judge/support/text/names.h"
#include "judge/support/text/regex.h"
#include "judge/support/text/utf8.h"

namespace judge {

namespace {

template <typename Quantity>
void set_limit(ProblemDraft& draft, Quantity& limit, const std::optional<Quantity>& given,
               Quantity least, Quantity most) {
  const Quantity wanted = given.value_or(limit);
  limit = std::clamp(wanted, least, most);
  if (limit != wanted) draft.warn("its limit of {} becomes {}", to_text(wanted), to_text(limit));
}

/// Other judges often repeat a sample among the tests. Without points, that changes no result.
void drop_repeated_tests(Problem& problem) {
  if (!problem.scoring.empty() || problem.is_output_only) return;
  const auto hash = [&](const TestData& it) { return disk::hash_of(open_test_data(it, problem)); };
  std::set<std::string> seen;
  std::set<const Test*> repeated;
  for (const bool is_sample : {true, false}) {  // Of two equal tests, a sample is the one to keep.
    for (const Test& it : problem.tests) {
      if (it.is_sample == is_sample &&
          !seen.insert(hash(it.input) + hash(it.answer.value_or(TestData()))).second)
        repeated.insert(&it);
    }
  }
  std::erase_if(problem.tests, [&](const Test& it) { return repeated.contains(&it); });
}

void write_tests(ProblemDraft& draft, const DraftWorkspace& target) {
  const Problem& problem = draft.problem;
  const std::vector<DeclaredGroup> groups = flatten_groups(problem);
  if (!score_alike(problem, groups))
    draft.warn("its scoring cannot be stated exactly; check the points in problem.yaml");
  target.write("problems", "problem.yaml", write_problem_yaml(problem, groups));
  for (const DeclaredGroup& group : groups) {
    std::set<std::string> names;
    for (const Test& test : group.cases) {
      const std::string stem = fs::path(group.name) / take_name(test.name, names);
      target.write("testdata", stem + ".in", open_test_data(test.input, problem));
      target.write("testdata", stem + ".ans",
                   open_test_data(test.answer.value_or(TestData()), problem));
      if (draft.dialogues.contains(test.id()))
        target.write("testdata", stem + ".interaction", draft.dialogues.at(test.id()));
    }
  }
}

/// Turns the pictures that are within the text into files, and warns of those that are missing.
void extract_embedded_pictures(ProblemDraft& draft, std::string& markdown) {
  static const text::Regex kEmbedded("^data:image/(png|jpeg|gif|webp|bmp);base64,");
  const text::Markdown document(markdown);
  for (cmark_node* node : text::nodes_in(document.root())) {
    if (cmark_node_get_type(node) != CMARK_NODE_IMAGE) continue;
    const std::string name = base::replace_all(cmark_node_get_url(node), "%20", " ");
    if (const auto type = kEmbedded.find(name)) {
      const std::string file = fmt::format("embedded-{}.{}", draft.files.size() + 1, type->text);
      draft.files[file] = text::from_base64(name.substr(name.find(',') + 1));
      markdown = base::replace_all(markdown, name, file);
      continue;
    }
    const auto is_it = [&](const auto& file) {
      return file.first == name || fs::path(file.first).replace_extension() == name;
    };
    if (std::ranges::none_of(draft.files, is_it))
      draft.warn("the picture {} is not among its files, so it will not show",
                 text::shortened(name, 100));
  }
}

void add_statement(JudgeHost& host, ProblemDraft& draft, const std::string& language,
                   const ProblemDraft::Statement& statement) {
  const std::string stem =
      language.empty() ? "statement." : fmt::format("statement.{}.", text::slug_of(language));
  try {
    if (Bytes(statement.text.size()) > Problem::kLargestStatement)
      throw InputError("it is over the limit of {}", to_text(Problem::kLargestStatement));
    std::string markdown =
        statement.is_html ? html_to_markdown({host.sandbox, host.cache, host.stop}, statement.text)
                          : statement.text;
    extract_embedded_pictures(draft, markdown);
    draft.files[stem + "md"] = markdown.starts_with("# ")
                                   ? markdown
                                   : fmt::format("# {}\n\n{}", draft.problem.title, markdown);
  } catch (const InputError& error) {
    const std::string name = stem + (statement.is_html ? "html" : "md");
    draft.files["original/" + name] = statement.text;
    draft.warn("the statement is kept as original/{}, and is not shown: {}", name, error.what());
  }
}

/// Reads what was written, as every later command will, and compiles what decides a verdict.
void load_and_compile_checker(JudgeHost& host, ProblemDraft& draft, DraftWorkspace& target) {
  const ProblemSnapshot problem = target.problems().load(draft.problem.id);
  const JurySources jury = read_jury_sources(*problem, host.languages);
  try {
    if (!jury.empty()) make_task_type(host, *problem, jury);
  } catch (const std::runtime_error& error) {
    const std::string message = target.with_final_paths(error.what());
    if (message.find("testlib.h: No such file") != std::string::npos) {
      draft.warn("submissions get JE until you put a copy of testlib.h beside its problem.yaml");
    } else {
      draft.warn("submissions get JE until this is corrected: {}", text::shortened(message, 500));
    }
  }
}

std::string install(const Workspace& workspace, ProblemDraft& draft, const DraftWorkspace& target) {
  disk::FileTransaction transaction(workspace.root());
  const std::string& wanted = draft.problem.id;
  std::string id = wanted;
  for (int number = 2; path_in_use(workspace, id); ++number) {
    if (target.is_copy_of(workspace, id))
      throw InputError("it is in the workspace already, as {}", id);
    id = fmt::format("{}-{}", wanted, number);
  }
  if (id != wanted) draft.warn("the id {} is taken by another problem", wanted);
  target.install(transaction, id);
  return id;
}

void normalize_draft(ProblemDraft& draft, const ImportOptions& options) {
  Problem& problem = draft.problem;
  if (problem.tests.empty()) throw InputError("it has no tests; check that it is complete");
  problem.id = text::to_nfc(options.id.value_or(problem.id));
  if (!text::why_invalid_name(problem.id + "-0000").empty()) problem.id = text::slug_of(problem.id);
  if (problem.id.empty()) problem.id = "problem";
  problem.title =
      text::joined(base::split(problem.title.empty() ? problem.id : problem.title), " ");
  set_limit(draft, problem.limits.time, options.limits.time, ProblemLimits::kLeastTime,
            ProblemLimits::kMostTime);
  set_limit(draft, problem.limits.memory, options.limits.memory, ProblemLimits::kLeastMemory,
            ProblemLimits::kMostMemory);
  set_limit(draft, problem.limits.checker_time, {}, ProblemLimits::kLeastTime,
            ProblemLimits::kMostTime);
  if (const auto size = problem.limits.source_size)
    draft.warn("its limit of {} on a source's size is left out", to_text(*size));
  if (!draft.has_limits && !options.limits.time)
    draft.warn("it states no limits, so it gets {} and {}; --time and --memory set others",
               to_text(problem.limits.time), to_text(problem.limits.memory));
  drop_repeated_tests(problem);
}

}  // namespace

ImportedProblem import_problem(JudgeHost& host, const Workspace& workspace,
                               const std::string& origin, const std::function<ProblemDraft()>& read,
                               const ImportOptions& options) try {
  if (host.stop.stop_requested()) throw base::Stopped();
  ProblemDraft draft = read();
  normalize_draft(draft, options);
  for (const auto& [language, statement] : draft.statements)
    add_statement(host, draft, language, statement);
  DraftWorkspace target(draft.problem.id);
  try {
    write_tests(draft, target);
    for (const auto& [name, content] : draft.files) target.write("problems", name, content);
    for (const auto& [name, content] : draft.reference_files)
      target.write("reference", name, content);
    load_and_compile_checker(host, draft, target);
  } catch (const InputError& error) {
    throw InputError("{}", target.with_final_paths(error.what()));
  }
  const std::string id = install(workspace, draft, target);
  return {origin, id, draft.problem.title, draft.problem.tests.size(), draft.warnings};
} catch (const std::runtime_error& error) {
  return {.origin = origin, .error = error.what()};
}

}  // namespace judge
