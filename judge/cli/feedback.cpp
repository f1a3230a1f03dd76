#include "judge/cli/feedback.h"

#include <algorithm>
#include <cstdio>
#include <set>

#include "base/strings.h"
#include "base/system_call.h"
#include "judge/cli/localization.h"
#include "judge/cli/views/judgement.h"
#include "judge/service/marks.h"
#include "judge/support/disk/file_transaction.h"
#include "judge/support/disk/files.h"
#include "judge/support/disk/hash.h"
#include "judge/support/text/names.h"
#include "judge/support/text/utf8.h"
#include "judge/support/timestamp.h"

namespace judge::cli {
namespace {

void print_cell(const Stream& out, const std::string& problem, const Gradebook::Cell& cell,
                Caller& caller) {
  out.line();
  out.line({"== ", problem, ": ", score_text(cell.score)});
  if (cell.penalty_percent > 0)
    out.line({localized("It was late, which took {}% of {}.", score_text(cell.penalty_percent),
                        score_text(cell.raw_score))});
  if (cell.late > 0)
    out.line({localized("{} came after the deadline.", counted(cell.late, "submission"))});
  if (cell.is_unsettled)
    out.line({localized("A submission has not been judged yet, so this may change.")});
  if (!cell.counted || !cell.counted->judgement) {
    if (cell.late == 0 && !cell.is_unsettled) out.line({localized("No submission was graded.")});
    return;
  }
  const Submission& submission = cell.counted->submission;
  const Judgement judgement = load_feedback(caller, *cell.counted->judgement);
  print_judgement(out, judgement,
                  localized("{} ({}), handed in {}", submission.file_name, submission.language,
                            submitted_text(submission)));
  if (const TestResult* failure = judgement.first_failure(); failure && !failure->is_sample)
    out.line({localized("That test is hidden.")});
  for (const Mark& it : list_marks(caller, submission))
    out.lines(fmt::format("{}: {}", it.author, to_text(it)));
}

std::string report_for(const Gradebook& book, const Gradebook::Row& row, Caller& caller) {
  const base::Fd memory = base::Fd::in_memory("report");
  const std::unique_ptr<std::FILE, int (*)(std::FILE*)> file(
      fdopen(fcntl(memory.number(), F_DUPFD_CLOEXEC, 0), "w"), std::fclose);
  if (!file) base::throw_errno("start a report");
  const Stream out(file.get());
  out.line({row.user, row.name.empty() || row.name == row.user ? "" : " " + row.name});
  out.line({localized("total: {}", score_text(row.total))});
  for (std::size_t column = 0; column < book.problems.size(); ++column)
    print_cell(out, book.problems[column], row.cells[column], caller);
  out.flush();
  return memory.reopen().read();
}

/// Returns a report's last line. It holds a checksum, which shows whether the report was edited.
std::string checksum_line(std::string_view report) {
  return fmt::format("\nreport {}\n", disk::hash_of(report).substr(0, 8));
}

bool is_replaceable(const fs::path& path) try {
  if (std::error_code absent; !fs::exists(fs::symlink_status(path, absent))) return true;
  const std::string text = disk::read_users_file(path, "report", base::mib(16));
  const std::size_t size = text.size() - std::min(text.size(), checksum_line("").size());
  return text.substr(size) == checksum_line(text.substr(0, size));
} catch (const InputError&) {
  return false;
}

/// Returns an unused file name that is also valid on Windows, where names ignore case.
std::string file_name_for(const std::string& user, std::set<std::string>& taken) {
  std::string stem = text::shortened(text::printable(user), 200);
  std::ranges::replace_if(
      stem,
      [](char c) { return std::string_view(R"(/\:*?"<>|)").find(c) != std::string_view::npos; },
      '_');
  if (stem.starts_with('.') || stem.starts_with('-')) stem[0] = '_';
  std::string name = stem + ".txt";
  for (int number = 2; !taken.insert(base::lower_ascii(name)).second; ++number)
    name = fmt::format("{}-{}.txt", stem, number);
  return name;
}

}  // namespace

std::size_t write_feedback(const fs::path& folder, const Gradebook& book, Caller& caller) {
  disk::FileTransaction batch(folder);
  std::set<std::string> taken;
  std::size_t written = 0;
  for (const Gradebook::Row& row : book.rows) {
    const std::string name = file_name_for(row.user, taken);
    if (!is_replaceable(folder / name)) {
      print_warning(
          "{} is kept, as it is not a report as the judge wrote it; move it away to get a new one",
          disk::display_path(folder / name));
      continue;
    }
    ++written;
    const std::string report = report_for(book, row, caller);
    batch.write(name, report + checksum_line(report));
  }
  batch.commit();
  return written;
}

}  // namespace judge::cli
