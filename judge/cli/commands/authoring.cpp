#include "judge/service/authoring.h"

#include "base/strings.h"
#include "judge/cli/commands.h"
#include "judge/cli/test_files.h"
#include "judge/json/authoring_json.h"
#include "judge/support/disk/files.h"
#include "judge/support/text/names.h"

namespace judge::cli {
namespace {

struct Init : JsonOption {
  void declare(Syntax& syntax) {
    syntax.value("DIR", folder,
                 "The folder to make into a workspace; by default the current folder");
    syntax.flag("--empty", is_empty, "Leave out the two ladder problems");
    syntax.flag("--examples", has_examples, "Copy all of the built-in problems");
  }

  void run(Caller& caller) const {
    if (is_empty && has_examples)
      throw InputError("--empty and --examples contradict each other; give only one");
    const auto wanted = has_examples ? StartingProblems::All : StartingProblems::Ladders;
    const Workspace workspace =
        create_workspace(caller, folder.value_or(caller.service.settings.workspace.value_or(".")),
                         is_empty ? StartingProblems::None : wanted);
    const std::string root = workspace.root();
    const std::vector<std::string> ids = workspace.problem_ids();
    if (as_json) return print_json(Json::object({{"workspace", root}, {"problems", ids}}));
    standard_output().line({root, " is a workspace, with ",
                            ids.empty() ? "no problems yet" : text::joined(ids, ", ")});
    standard_output().line({"Run the judge in that folder; `judge ",
                            ids.empty() ? "new ID" : "problems", "` is a good start."});
  }

  std::optional<std::string> folder;
  bool is_empty = false;
  bool has_examples = false;
};

struct New : JsonOption {
  void declare(Syntax& syntax) {
    syntax.value("ID", request.id, "The new problem's id");
    syntax.values("TESTS", tests, "For --from: inputs, or folders or zips of inputs and answers");
    syntax.value("--from FILE", request.solution, "A right solution, which will answer the tests");
    syntax.value("--kind KIND", request.kind,
                 "The template: checker, interactive, function, subtasks or output-only");
    declare_limits(syntax, request.limits, "for --from");
  }

  void run(Caller& caller) const {
    const TestFiles given(tests);
    NewProblem whole = request;
    whole.tests = given.tests;
    const CreatedProblem created = create_problem(caller, whole);
    const auto files = base::map_to_vector(created.files, disk::display_path);
    const std::string& id = request.id;
    print_diagnostics("note", created.notes);
    if (as_json)
      return print_json(Json::object({{"id", id},
                                      {"problem", id},
                                      {"files", files},
                                      {"test_count", created.tests},
                                      {"notes", created.notes}}));
    const Stream& out = standard_output();
    if (request.solution) {
      return out.line({{"created ", Style::Good},
                       fmt::format("{}, with {}; its statement goes into {}", id,
                                   text::counted(created.tests, "test"), files.at(1))});
    }
    out.line({{"created ", Style::Good}, id, ", a small problem that works. Edit these files:"});
    for (const std::string& file : files) out.line({"  ", file});
    out.line({fmt::format("Then run `judge test build {0}` and `judge verify {0}`.",
                          text::shell_quote(id))});
  }

  NewProblem request;
  std::vector<std::string> tests;
};

struct Remove : JsonOption {
  void declare(Syntax& syntax) { syntax.value("PROBLEM", id, "The problem's id"); }

  void run(Caller& caller) const {
    const std::string folder = disk::display_path(remove_problem(caller, id));
    if (as_json) return print_json(Json::object({{"removed", id}, {"moved_to", folder}}));
    standard_output().line({"removed ", id, "; its files are in ", folder,
                            ", and its submissions stay in the history"});
  }

  std::string id;
};

struct Export : JsonOption {
  void declare(Syntax& syntax) {
    syntax.value("PROBLEM", name, "A problem's id, or the path of a Polygon package");
    syntax.value("-o,--output PATH", output,
                 "A new folder or .zip; by default a folder here, named after the problem");
  }

  void run(Caller& caller) const {
    const ExportResult report = export_package(caller, name, output);
    print_diagnostics("warning", report.warnings);
    if (as_json) return print_json(to_json(report));
    standard_output().line({{"exported ", Style::Good},
                            fmt::format("{} to {}: ICPC {}, {}, {}", report.problem, report.path,
                                        report.format, text::counted(report.tests, "test"),
                                        text::counted(report.submissions, "submission"))});
  }

  std::string name;
  std::optional<std::string> output;
};

}  // namespace

Syntax init_command() {
  return Syntax::of<Init>("init", "Make a workspace, which is a folder for problems and results",
                          {"judge init course"});
}

Syntax new_command() {
  return Syntax::of<New>(
      "new", "Make a problem of your solution and tests, or start from a small one that works",
      {"judge new pairs", "judge new guess --kind interactive"});
}

Syntax remove_command() {
  return Syntax::of<Remove>("remove",
                            "Take a problem out of the workspace, keeping a copy of its files",
                            {"judge remove pairs"});
}

Syntax export_command() {
  return Syntax::of<Export>("export", "Write a problem as an ICPC package, for DOMjudge or Kattis",
                            {"judge export pairs --output pairs.zip"});
}

}  // namespace judge::cli
