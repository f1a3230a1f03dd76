#include "judge/cli/commands.h"
#include "judge/cli/excerpt_view.h"
#include "judge/cli/json.h"
#include "judge/cli/progress_bar.h"
#include "judge/cli/session.h"
#include "judge/disk/content.h"
#include "judge/disk/files.h"
#include "judge/grading/answers.h"

namespace judge::cli {
namespace {

struct TestShow : Reporting {
  void declare(Syntax& syntax) {
    syntax.value("PROBLEM", problem_id, "A problem's id");
    syntax.value("NAME", name, "A test, as GROUP/NAME or by its name alone");
    declare_json(syntax);
  }

  Exit run(Session& session) const {
    const Problem problem = session.workspace().load(problem_id);
    std::vector<Test> tests = {problem.find_test(name)};
    const Test& test = tests[0];
    std::optional<disk::Cache::Entry> answers;
    if (ProgressBar bar; !test.answer)
      answers = supply_answers(session.site(), problem, tests, bar.listener());
    const base::Fd input = disk::open_content(test.input, problem);
    const base::Fd answer = disk::open_content(test.answer.value_or(Content()), problem);

    if (as_json) {
      Json::object({{"name", test.id()},
                    {"group", test.group},
                    {"sample", test.is_sample},
                    {"input", input.reopen().read()},
                    {"answer", answer.reopen().read()}})
          .print();
      return Exit::Success;
    }
    const Stream& out = standard_output();
    const auto* file = std::get_if<fs::path>(&test.input);
    const std::string place =
        file ? disk::shown(*file)
             : fmt::format("{}:{}", disk::shown(problem.definition), test.line);
    out.line({{test.id(), Style::Bold}, "  ", {place, Style::Faint}});
    print_excerpt(out, "input", excerpt_of(disk::source_of(input), base::kib(64)), kEverything);
    print_excerpt(out, "answer", excerpt_of(disk::source_of(answer), base::kib(64)), kEverything);
    return Exit::Success;
  }

  std::string problem_id;
  std::string name;
};

}  // namespace

void declare_test_show(Syntax& test) {
  test.command<TestShow>("show", "Show one test's input and answer");
}

}  // namespace judge::cli
