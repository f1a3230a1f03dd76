#include "judge/service/submit.h"

#include <thread>

#include "base/stopped.h"
#include "judge/cli/commands.h"
#include "judge/cli/localization.h"
#include "judge/cli/views/counterexample.h"
#include "judge/cli/views/judgement.h"
#include "judge/json/history_json.h"
#include "judge/json/judgement_json.h"
#include "judge/model/authoring.h"
#include "judge/support/disk/file_stamp.h"
#include "judge/support/disk/files.h"

namespace judge::cli {
namespace {

std::string caption(const Submission& it, std::string_view tests) {
  return localized("{} ({}) on {}; not recorded", it.file_name, it.language, tests);
}

void print_custom_input_run(const TryResult& result) {
  const auto& [problem, submission, judgement, why_unchecked] = result;
  // Only the program's output goes to standard output. The verdict goes to standard error.
  StreamExcerpts streams;
  if (!judgement.tests.empty()) streams = judgement.tests[0].streams.value_or(StreamExcerpts());
  if (judgement.verdict == Verdict::AC || !standard_output().is_terminal()) {
    standard_output().data(problem->interactor ? streams.dialogue.text : streams.output.text);
    standard_output().flush();
  }
  const Stream& err = standard_error();
  if (judgement.verdict == Verdict::AC) err.lines(streams.errors.text);
  if (judgement.verdict == Verdict::AC && !why_unchecked.empty()) {
    err.lines(
        localized("Ran, but the output is not checked, because {}", translated(why_unchecked)));
    print_time_and_memory(err, judgement, judgement.conditions);
  } else {
    print_judgement(err, judgement, caption(submission, localized("your input")));
    if (!judgement.tests.empty() && !why_unchecked.empty()) print_diagnostic("note", why_unchecked);
  }
}

struct Try : JsonOption {
  void declare(Syntax& syntax) {
    declare_source(syntax, source);
    syntax.value("--input FILE", input,
                 "Run on this file instead, and print the output; - is standard input");
    syntax.flag("--watch", watches,
                "Run again whenever the source or the input is saved, until Ctrl-C");
  }

  Exit run(Caller& caller) const {
    if (!watches) return run_once(caller);
    if (source.file == "-" || input == "-")
      throw InputError("--watch needs files, and not standard input");
    for (auto stamp = stamp_of_files();; stamp = wait_for_change(caller, stamp)) {
      try {
        run_once(caller);
      } catch (const InputError& error) {
        print_diagnostic("error", error.what());  // The next save may put it right.
      }
      standard_output().flush();
      standard_error().line({{localized("watching {}; Ctrl-C stops", source.file), Style::Faint}});
    }
  }

  /// Empty while a file is still being written.
  std::optional<std::string> stamp_of_files() const {
    std::vector<std::string> files = {source.file, input.value_or("")};
    std::error_code no_folder;
    for (fs::recursive_directory_iterator it(source.file, no_folder), end; it != end;
         it.increment(no_folder))
      files.push_back(it->path());
    return disk::stamp_of(files);
  }

  std::optional<std::string> wait_for_change(Caller& caller,
                                             const std::optional<std::string>& known) const {
    while (!caller.service.settings.stop.stop_requested()) {
      std::this_thread::sleep_for(std::chrono::milliseconds(100));
      if (auto stamp = stamp_of_files(); stamp && stamp != known) return stamp;
    }
    throw base::Stopped();
  }

  Exit run_once(Caller& caller) const {
    if (source.file == "-" && input == "-")
      throw InputError("the source and --input cannot both be standard input; put one in a file");
    const TryResult result =
        try_source(caller, source,
                   input ? std::optional(disk::read_users_file(*input, "input", kLargestAddedFile))
                         : std::nullopt);
    if (as_json) {
      print_json(to_json(result, input.has_value()));
    } else if (input) {
      print_custom_input_run(result);
    } else {
      print_with_picture(
          caller, *result.problem, result.judgement,
          caption(result.submission,
                  result.problem->is_loose() ? result.problem->id : localized("the samples")));
    }
    return exit_for(result.judgement.verdict);
  }

  SourceInput source;
  std::optional<std::string> input;
  bool watches = false;
};

struct Submit : JsonOption {
  void declare(Syntax& syntax) {
    declare_source(syntax, request);
    syntax.value("--user USER", request.user, "Whose submission it is; by default your login name");
    syntax.value("--submitted-at WHEN", submitted_at, "When it was handed in; by default now");
    syntax.flag("--all", request.all, "Go on after the first failing test");
    syntax.uses_cluster = true;
  }

  Exit run(Caller& caller) {
    if (submitted_at) request.submitted_at = submission_time(*submitted_at);
    const SubmitResult result = submit(caller, request);
    if (!result.judgement) throw JudgeError("submission {} was not graded", result.submission.id);
    as_json ? print_json(to_json(result))
            : print_with_picture(caller, *result.problem, *result.judgement,
                                 caption_of(result.submission));
    return exit_for(result.judgement->verdict);
  }

  SubmitRequest request;
  std::optional<std::string> submitted_at;
};

}  // namespace

Syntax try_command() {
  return Syntax::of<Try>(
      "try", "Run a source on the samples or on one input, and record nothing",
      {"judge try ladder-rigging mine.py", "judge try ladder-rigging mine.py --input tricky.in",
       "judge try tests/ mine.cpp --time 2s"});
}

Syntax submit_command() {
  return Syntax::of<Submit>("submit", "Grade a source on all of a problem's tests, and record it",
                            {"judge submit ladder-rigging mine.py",
                             "judge submit ladder-rigging mine.cpp --user s2024001 --all"});
}

}  // namespace judge::cli
