#include "judge/service/contests/setup.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "base/strings.h"
#include "judge/classroom/course_yaml.h"
#include "judge/db/history_pool.h"
#include "judge/service/contests/contests.h"
#include "judge/service/lookup.h"
#include "judge/support/disk/file_transaction.h"
#include "judge/support/disk/files.h"
#include "judge/support/text/names.h"
#include "judge/support/text/utf8.h"
#include "judge/support/timestamp.h"

namespace judge {

namespace {

/// Quotes a value, unless YAML would read it the same without.
std::string as_yaml(const std::string& value) {
  const bool is_plain = !value.empty() && base::is_letter(value[0]) &&
                        !base::is_among(base::lower_ascii(value), "null true false") &&
                        value.find_first_of(":#,[]{}") == std::string::npos &&
                        base::trim(value) == value;
  return is_plain ? value : "'" + base::replace_all(value, "'", "''") + "'";
}

/// Elsewhere "2h" is a time in the past, which nobody means for a start.
std::string start_text(std::string_view typed, Timestamp time, bool has_time_zone) {
  const auto delay = typed.ends_with("ago")
                         ? std::nullopt
                         : parse_span(typed.starts_with("in ") ? typed.substr(3) : typed);
  Timestamp start;
  try {
    start = delay ? time + *delay : parse_timestamp(typed, time);
  } catch (const InputError&) {
    throw InputError(
        R"(--starts takes a time such as "2026-05-02 13:00", now or "in 10m", not "{}")", typed);
  }
  std::string local = to_local_text(start);
  if (local.ends_with(":00")) local.resize(local.size() - 3);
  // A local time is unclear in the hour that the clocks repeat, and if the server may be started in
  // another zone.
  if (has_time_zone && parse_timestamp(local, time) == start) return local;
  const auto offset =
      std::chrono::floor<std::chrono::minutes>(parse_timestamp(local + "Z", time) - start).count();
  return fmt::format("{}{}{:02}:{:02}", local, offset < 0 ? '-' : '+', std::abs(offset) / 60,
                     std::abs(offset) % 60);
}

/// The file does not exist yet, so an error names the option in place of the line.
Contest parse_new_contest(const std::string& text, const fs::path& file,
                          const Workspace& workspace) try {
  return parse_contest(text, file, workspace);
} catch (const InputError& error) {
  std::string_view message = error.what();
  message.remove_prefix(disk::display_path(file).size() + 1);
  const std::string_view line = base::lines_of(text).at(std::stoul(std::string(message)) - 1);
  const std::string_view key = line.substr(0, line.find(':'));
  throw InputError("{}{}{}", key == "problems" ? "" : "--", key,
                   message.substr(message.find(": ")));
}

void note_other_uses(Caller& caller, const std::string& problem, ContestCheck& check) {
  const Course course = caller.service.course();
  const Timestamp start = check.contest.starts;
  for (const Assignment& it : course.assignments) {
    if (it.find(problem) && it.is_open_by(start - std::chrono::seconds(1)))
      check.warnings.push_back(fmt::format(
          "{} is also in the assignment {}, which students cannot see until the contest starts",
          problem, it.id));
  }
  std::set<std::string> users;
  caller.service.histories().open()->list(
      {.problem = problem, .until = start - std::chrono::seconds(1)}, [&](const SubmissionRow& it) {
        if (!base::contains(course.settings.staff, it.submission.user))
          users.insert(it.submission.user);
      });
  if (!users.empty())
    check.warnings.push_back(fmt::format("{} submitted to {} before the start",
                                         text::counted(users.size(), "user"), problem));
}

}  // namespace

fs::path create_contest(Caller& caller, const NewContest& request) {
  caller.access.require_owner();
  const Workspace& workspace = caller.service.workspace();
  if (workspace.is_read_only())
    throw InputError("there is no workspace here; make one with `judge init`, or name one with -C");
  const std::string id = text::to_nfc(request.id);
  if (const std::string flaw = text::why_invalid_name(id); !flaw.empty())
    throw InputError(R"("{}" cannot be a contest's id: {}; choose another)", id, flaw);
  if (request.problems.empty())
    throw InputError("name at least one problem; `judge problems` lists them");
  const auto one_line = [](const std::string& value) { return text::printable(base::trim(value)); };
  const auto quoted = [&](const std::string& value) { return as_yaml(one_line(value)); };
  const std::string text = fmt::format(
      "title: {}\nproblems: [{}]\nstarts: {}\nduration: {}\nranking: {}  # Or points.\n"
      "penalty: 20m\n"
      "{}  # How long before the end the standings freeze.\n"
      "feedback: verdict  # Or tests, to show the result of each hidden test.\n",
      quoted(request.title.value_or(id)),
      text::joined(base::map_to_vector(request.problems, quoted), ", "),
      start_text(base::trim(request.starts), caller.access.time(),
                 !caller.service.workspace_settings().time_zone.empty()),
      one_line(request.duration), one_line(request.ranking.value_or("icpc")),
      request.freeze ? "freeze: " + one_line(*request.freeze) : "# freeze: 1h");

  fs::path file = workspace.root() / "contests" / (id + ".yaml");
  if (parse_new_contest(text, file, workspace).ends() <= caller.access.time())
    caller.service.settings.report(
        "warning", "this contest has ended already, so its problems are open; check --starts");
  disk::FileTransaction transaction(workspace.root());
  for (const fs::path& it : {file, fs::path(file).replace_extension(".yml")}) {
    if (fs::exists(fs::symlink_status(disk::entry_named(it.parent_path(), it.filename()))))
      throw InputError("{} exists already; edit it, or choose another id", disk::display_path(it));
  }
  transaction.write(file, text);
  transaction.commit();
  return file;
}

bool ContestCheck::is_ready() const {
  return faults.empty() && host.is_healthy &&
         std::ranges::all_of(problems,
                             [](const VerifyResult& it) { return it.fault_count() == 0; });
}

ContestCheck check_contest(Caller& caller, const std::string& id) {
  caller.access.require_owner();
  ContestCheck check{.contest = require_contest(caller, id), .host = check_host(caller)};
  if (check.host.isolation.value_or("none") == "none")
    check.faults.emplace_back("`judge serve` needs a sandbox; `judge doctor` says how to get one");
  if (check.host.suggested_time_factor > check.host.time_factor)
    check.warnings.push_back(
        fmt::format(R"(this host is slow; set "time_factor: {:g}" in judge.yaml)",
                    check.host.suggested_time_factor));
  if (check.contest.starts <= caller.access.time())
    check.warnings.push_back("its start has passed; it was " + to_local_text(check.contest.starts));
  for (const Course course = caller.service.course(); const Contest& it : course.contests) {
    if (it.overlaps(check.contest))
      check.warnings.push_back(
          fmt::format("{} shares a problem and overlaps in time; whoever joins neither is ranked "
                      "in both, under each one's own freeze",
                      it.id));
  }
  for (const std::string& problem : check.contest.problems) {
    if (check.host.isolation) {
      const VerifyResult& result = check.problems.emplace_back(
          verify_problem(caller, problem, {}, {}, {}, [](const auto&) {}));
      if (result.problem.is_minimising && check.contest.ranking == Contest::Ranking::Points)
        check.faults.push_back(fmt::format(
            "a lower score is better on {}, which `ranking: points` cannot rank; leave it out",
            problem));
    }
    note_other_uses(caller, problem, check);
  }
  return check;
}

}  // namespace judge
