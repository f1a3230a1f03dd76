#include "judge/authoring/explain.h"

#include "judge/cli/commands.h"
#include "judge/cli/commands/named_submission.h"
#include "judge/cli/commands/stress_flags.h"
#include "judge/cli/excerpt_view.h"
#include "judge/cli/judgement_view.h"
#include "judge/cli/picture_view.h"
#include "judge/cli/progress_bar.h"
#include "judge/cli/stress_view.h"
#include "judge/course/job.h"

namespace judge::cli {
namespace {

Json to_json(const Overrun& overrun, Verdict recorded) {
  return Json::object({{"message", describe(overrun, recorded)},
                       {"verdict", id_of(overrun.result.verdict)},
                       {"time_ms", overrun.result.time},
                       {"memory_kib", overrun.result.memory.kib()},
                       {"time_limit_ms", overrun.given.time_limit},
                       {"memory_limit_kib", overrun.given.memory_limit.kib()}});
}

Json to_json(const Diagnosis& diagnosis) {
  const auto if_placed = [&](const Json& value) { return diagnosis.line > 0 ? value : Json(); };
  return Json::object({{"message", diagnosis.what},
                       {"file", if_placed(diagnosis.file)},
                       {"line", if_placed(diagnosis.line)},
                       {"code", if_placed(diagnosis.code)}});
}

void print_diagnosis(const Stream& out, const Explanation& explanation) {
  if (explanation.is_sanitized || explanation.diagnosis) out.line();
  if (!explanation.diagnosis) {
    if (explanation.is_sanitized)
      out.line({{"Sanitizers find no memory error or undefined behaviour on this input.",
                 Style::Faint}});
    return;
  }
  const Diagnosis& diagnosis = *explanation.diagnosis;
  if (diagnosis.line == 0) {
    out.line({{diagnosis.what, Style::Bold}});
    return;
  }
  print_excerpt(out, fmt::format("{}:{}: {}", diagnosis.file, diagnosis.line, diagnosis.what),
                {.text = diagnosis.code, .first_line = diagnosis.line}, 1);
}

struct Explain : Reporting {
  void declare(Syntax& syntax) {
    syntax.value("ID", id_text, "A submission's number");
    flags.declare(syntax);
    declare_json(syntax);
  }

  Exit run(Session& session) const {
    const auto [id, history] = NamedSubmission::find(session, id_text);
    const auto [submission, judged] = history.load(id);
    if (!judged)
      throw InputError("submission {} has no verdict yet; run `judge rejudge --pending`", id);
    const TestResult* failure = judged->first_failure();
    if (!failure || failure->verdict == Verdict::JE) {
      as_json ? print_json(submission, *judged, {})
              : print_judgement(standard_output(), *judged, caption_of(submission));
      return Exit::Success;
    }

    const Problem problem =
        session.load_prepared(session.catalogue(history).locate(submission.problem));
    const Source source = Job(history, {id}).source(session.languages());
    ProgressBar bar;
    const Explanation explanation =
        explain(session.site(), problem, source, *failure, flags.options(bar.listener()));
    bar.clear();
    as_json ? print_json(submission, *judged, explanation)
            : print(session, problem, submission, *judged, explanation);
    print_notes(explanation.smallest.notes);
    return Exit::Success;
  }

  static void print_json(const Submission& submission, const Judgement& judgement,
                         const Explanation& explanation) {
    const TestResult* failure = judgement.first_failure();
    Json::Members members = {{"id", submission.id},
                             {"verdict", id_of(judgement.verdict)},
                             {"test", failure ? Json(failure->name) : Json()}};
    append(members, members_of(explanation.smallest.failure));
    if (!explanation.smallest.failure) members.emplace_back("message", judgement.message);
    append(members,
           {{"diagnosis", explanation.diagnosis ? to_json(*explanation.diagnosis) : Json()},
            {"overrun",
             explanation.overrun ? to_json(*explanation.overrun, judgement.verdict) : Json()},
            {"hints", judgement.hints},
            {"notes", explanation.smallest.notes}});
    emit(Json::object(members));
  }

  static void print(Session& session, const Problem& problem, const Submission& submission,
                    const Judgement& judgement, const Explanation& explanation) {
    const Stream& out = standard_output();
    print_headline(out, judgement, caption_of(submission));
    if (explanation.overrun && explanation.smallest.failure) {
      out.line();
      out.lines(describe(*explanation.overrun, judgement.verdict));
      print_picture(out, session, problem, explanation.smallest.failure->input);
    } else {
      print_counterexample(out, session, problem, explanation.smallest);
      print_diagnosis(out, explanation);
    }
    print_hints(out, judgement.hints);
  }

  std::string id_text;
  StressFlags flags;
};

}  // namespace

void declare_explain(Syntax& judge) {
  judge.command<Explain>("explain",
                         "Show why a submission failed: a small input, the line, or how far over");
}

}  // namespace judge::cli
