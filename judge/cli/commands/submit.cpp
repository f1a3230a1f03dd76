#include <algorithm>

#include "judge/cli/commands/grading_command.h"
#include "judge/cli/judgement_view.h"
#include "judge/course/catalogue.h"
#include "judge/history/history.h"
#include "judge/model/timestamp.h"
#include "judge/problem/completeness.h"
#include "judge/report/course_json.h"

namespace judge::cli {
namespace {

struct Submit : GradingCommand {
  void declare(Syntax& syntax) {
    declare_common(syntax);
    syntax.value("--user U", user, "Whose submission it is; by default your login name");
    syntax.flag("--all", all, "Go on after the first failing test");
  }

  Exit run(Session& session) const {
    const Problem problem = session.load(problem_id);
    require_complete(problem);
    const Source source = read(session, problem);
    Submission submission = describe(problem, source);
    Site& site = session.site();

    History history(session.history_path());
    submission.problem = enrol(history, session.workspace(), problem);
    submission.id = history.add(submission, source.bytes);
    const Judgement judgement = judge(site, problem, source, {.all = all});
    history.add(submission.id, judgement, now());

    if (as_json) {
      emit(Json::object(
          members_of({submission, judgement}, {history.judgements_of(submission.id)})));
    } else {
      print(standard_output(), site, problem, judgement, caption_of(submission));
    }
    return exit_for(judgement.verdict);
  }

  bool all = false;
};

}  // namespace

void declare_submit(Syntax& judge) {
  judge.command<Submit>("submit", "Grade a source on all of a problem's tests, and record it");
}

}  // namespace judge::cli
