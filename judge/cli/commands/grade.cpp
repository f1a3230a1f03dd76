#include <set>

#include "judge/cli/commands.h"
#include "judge/cli/views/judgement.h"
#include "judge/json/history_json.h"
#include "judge/support/disk/files.h"
#include "judge/support/text/names.h"
#include "judge/support/timestamp.h"

namespace judge::cli {
namespace {

std::string files_text(const ImportedSubmission& item) {
  const std::size_t more = item.files.size() - 1;
  return item.files[0] + (more > 0 ? fmt::format(" and {} more", more) : "");
}

void print_skipped(const Stream& stream, const std::vector<SkippedFile>& skipped) {
  if (skipped.empty()) return;
  stream.line();
  stream.line({{"not graded", Style::Warning}});
  for (const SkippedFile& it : skipped)
    stream.line({"  ", it.file, {": " + it.reason, Style::Faint}});
}

/// Lists the skipped files and prints the totals. Files that are already in the history are counted
/// instead of listed.
void print_summary(const std::string& done, std::vector<SkippedFile> skipped) {
  std::set<std::int64_t> known;
  for (const SkippedFile& it : skipped) {
    if (it.id != 0) known.insert(it.id);
  }
  std::erase_if(skipped, [](const SkippedFile& it) { return it.id != 0; });
  const Stream& out = standard_output();
  print_skipped(out, skipped);
  out.line();
  out.line({{done, Style::Bold},
            known.empty() ? "" : fmt::format("; {} already in the history", known.size()),
            skipped.empty() ? "" : "; " + text::counted(skipped.size(), "file") + " not graded"});
}

void print_plan(const ClassReport& report) {
  Table table(standard_output(), {"user", "problem", "language", "submitted", "file"});
  for (const ImportedSubmission& item : report.submissions) {
    const Submission& it = item.submission;
    table.add({it.user, it.problem, it.language, submitted_text(it), files_text(item)});
  }
  if (table.has_rows()) table.print();
  print_summary("would grade " + text::counted(report.submissions.size(), "submission"),
                report.skipped);
}

void print_totals(const ClassReport& report) {
  std::map<Verdict, std::size_t> counts;
  for (const auto& [id, result] : report.results) ++counts[result.after.verdict];
  print_summary(fmt::format("graded {}{}", text::counted(report.results.size(), "submission"),
                            counts.empty() ? "" : ": " + verdict_counts_text(counts)),
                report.skipped);
}

struct Grade : JsonOption {
  void declare(Syntax& syntax) {
    syntax.value("PATH", request.path, "A class's folder, zip or tar archive");
    syntax.value("--problem PROBLEM", request.problem,
                 "The problem that every file is for; by default it is read from each file's name");
    syntax.value("--assignment ASSIGNMENT", request.assignment,
                 "The assignment that the files are for; work of unknown time counts as on time");
    syntax.value("--sheet FILE", request.sheet,
                 "The platform's worksheet or gradebook export, for identities and true times");
    syntax.value("--pattern PATTERN", request.pattern,
                 "How the files are named, such as 'hw1_{user}_{problem}.*'");
    syntax.value("--lang,--language LANGUAGE", request.language,
                 "Use this language, such as cpp20 or pypy3, for files that have its extension");
    syntax.value("--encoding ENCODING", request.encoding,
                 "The sources' encoding, if it is not UTF-8, UTF-16 or CP949");
    syntax.value("--submitted-at WHEN", request.submitted_at,
                 "The time of every submission; by default the platform's, or each file's");
    syntax.flag("--all", request.all, "Run every test, which partial credit requires");
    declare_limits(syntax, request.limits);
    syntax.flag("--dry-run", request.is_dry_run, "Only show each file's user, problem and time");
    syntax.parallel_work = "submissions";
    syntax.uses_cluster = true;
  }

  Exit run(Caller& caller) {
    // Each verdict is printed as soon as it is stored.
    Table table(standard_output(), {">id", "user", "problem", "language", "result"});
    request.on_imported = [&](const ClassImport& imported) {
      for (const ImportedSubmission& item : imported.submissions) {
        const Submission& it = item.submission;
        table.reserve_widths({std::to_string(it.id), it.user, it.problem, it.language});
      }
    };
    request.on_graded = [&](const JudgementUpdate& result) {
      if (as_json) return;
      const Submission& it = result.submission;
      table.add(
          {std::to_string(it.id), it.user, it.problem, it.language, result_span(result.after)});
      table.print();
      standard_output().flush();
    };
    const ClassReport report = grade_class(caller, request);
    if (report.found_nothing) {
      print_skipped(standard_error(), report.skipped);
      throw InputError(
          "{} has nothing to grade; name the files USER/PROBLEM.EXT, or use --problem or --pattern",
          disk::display_path(request.path));
    }
    if (as_json) {
      print_json(to_json(report, request.is_dry_run));
    } else {
      request.is_dry_run ? print_plan(report) : print_totals(report);
    }
    return report_judge_errors(report.results);
  }

  GradeClassRequest request;
};

}  // namespace

Syntax grade_command() {
  return Syntax::of<Grade>(
      "grade", "Grade a class's folder or archive, skipping what is already graded",
      {"judge grade hw1.zip --dry-run", "judge grade hw1.zip --problem ladder-rigging"});
}

}  // namespace judge::cli
