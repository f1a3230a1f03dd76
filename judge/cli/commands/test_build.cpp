#include "judge/authoring/build_tests.h"
#include "judge/cli/commands.h"
#include "judge/cli/json.h"
#include "judge/cli/progress_bar.h"
#include "judge/cli/session.h"
#include "judge/cli/terminal.h"

namespace judge::cli {
namespace {

struct TestBuild : Reporting {
  void declare(Syntax& syntax) {
    syntax.values("PROBLEM", problems, "Problems' ids; by default all");
    declare_json(syntax);
  }

  Exit run(Session& session) const {
    const Workspace& workspace = session.workspace();
    const std::vector<std::string> ids = problems.empty() ? workspace.problem_ids() : problems;
    for (const std::string& id : ids) workspace.load(id);  // A mistake stops it before any change.

    std::vector<Json> items;
    for (const std::string& id : ids) {
      ProgressBar bar;
      const BuildReport report = build_tests(session.site(), workspace, id, bar.listener());
      bar.clear();
      items.push_back(Json::object({{"problem", report.problem},
                                    {"written", report.written},
                                    {"unchanged", report.unchanged},
                                    {"removed", report.removed}}));
      if (as_json) continue;
      standard_output().line(
          {fmt::format("{}: {} written, {} unchanged, {} removed", report.problem,
                       report.written.size(), report.unchanged.size(), report.removed.size())});
    }
    if (as_json) Json(items).print();
    return Exit::Success;
  }

  std::vector<std::string> problems;
};

}  // namespace

void declare_test_build(Syntax& test) {
  test.command<TestBuild>("build",
                          "Generate the tests that problem.yaml describes, with their answers");
}

}  // namespace judge::cli
