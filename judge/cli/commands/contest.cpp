#include <fmt/format.h>

#include "base/strings.h"
#include "judge/cli/commands.h"
#include "judge/cli/localization.h"
#include "judge/cli/table.h"
#include "judge/json/contest_json.h"
#include "judge/service/contests/joining.h"
#include "judge/support/disk/files.h"
#include "judge/support/text/names.h"
#include "judge/support/timestamp.h"

namespace judge::cli {

namespace {

/// The base class of a command about one contest.
struct ContestCommand : JsonOption {
  void declare_contest(Syntax& syntax) { syntax.value("CONTEST", id, "A contest's id"); }
  std::string id;
};

void print_contests(const std::vector<ContestSummary>& summaries) {
  Table table(standard_output(), {"id", "title", localized("starts ({})", time_zone_at(now())),
                                  "duration", "state", ">problems"});
  for (const ContestSummary& summary : summaries) {
    const Contest& it = summary.contest;
    table.add({it.id, it.title, to_local_text(it.starts), to_clock_text(it.duration),
               fmt::format("{}{}", localized(name_of(summary.clock.phase)),
                           summary.clock.is_frozen ? localized(", frozen") : ""),
               std::to_string(it.problems.size())});
  }
  table.print();
}

void print_clarification(const Clarification& it) {
  const Stream& out = standard_output();
  const std::string party =
      it.is_question() ? " from " + it.asker : " to " + (it.asker.empty() ? "everyone" : it.asker);
  out.line({{fmt::format("{} {}{}", it.kind(), it.id, party), Style::Bold},
            it.problem.empty() ? "" : " about " + it.problem,
            {"  " + to_local_text(it.made_at), Style::Faint}});
  if (it.reply_to != 0) out.lines("> " + base::replace_all(it.question, "\n", "\n> "));
  out.lines(it.text);
}

struct NewContestCommand : JsonOption {
  void declare(Syntax& syntax) {
    syntax.value("NAME", request.id, "The new contest's id");
    syntax.values("PROBLEM", request.problems, "Its problems, which are lettered in this order",
                  /*is_required=*/true);
    syntax.value("--starts WHEN", request.starts, R"(Such as "2026-05-02 13:00", now or "in 10m")");
    syntax.value("--duration LENGTH", request.duration, "Such as 5h or 2h30m");
    syntax.value("--title TEXT", request.title, "By default its id");
    syntax.value("--ranking RULE", request.ranking, "icpc, which is the default, or points");
    syntax.value("--freeze LENGTH", request.freeze,
                 "Freeze the standings this long before the end");
  }

  void run(Caller& caller) const {
    const fs::path file = create_contest(caller, request);
    const ContestSummary summary = show_contest(caller, request.id);
    if (as_json)
      return print_json(Json::object(to_json(summary).members(), {{"file", file.string()}}));
    standard_output().line({"wrote ", disk::display_path(file)});
    print_contests({summary});
  }

  NewContest request;
};

struct ListContests : JsonOption {
  void run(Caller& caller) const {
    const std::vector<ContestSummary> summaries = list_contests(caller);
    if (as_json) return print_json(to_json(summaries));
    summaries.empty() ? standard_error().line({"no contests yet; `judge contest new` makes one"})
                      : print_contests(summaries);
  }
};

struct ShowContest : ContestCommand {
  void declare(Syntax& syntax) { declare_contest(syntax); }

  void run(Caller& caller) const {
    const ContestSummary summary = show_contest(caller, id);
    if (as_json) return print_json(to_json(summary));
    print_contests({summary});
    standard_output().line();
    for (std::size_t place = 0; const std::string& problem : summary.contest.problems)
      standard_output().line({letter_of(place++), "  ", problem});
    for (const Clarification& it : summary.clarifications) {
      standard_output().line();
      print_clarification(it);
    }
  }
};

struct CheckContest : ContestCommand {
  void declare(Syntax& syntax) {
    declare_contest(syntax);
    syntax.parallel_work = "runs";
  }

  Exit run(Caller& caller) const {
    const ContestCheck check = check_contest(caller, id);
    as_json ? print_json(to_json(check)) : print(check);
    return check.is_ready() ? Exit::Success : Exit::Rejected;
  }

  static void print(const ContestCheck& check) {
    const Stream& out = standard_output();
    std::vector<std::string> faults = check.faults;
    Table table(out, {"", "", ""});
    for (const VerifyResult& it : check.problems) {
      const std::vector<std::string>& skipped = it.verification.skipped;
      table.add(
          {it.name,
           it.fault_count() == 0 ? Span("verified", Style::Good)
                                 : Span(text::counted(it.fault_count(), "fault"), Style::Bad),
           {skipped.empty() ? "" : "not run: " + text::joined(skipped, ", "), Style::Warning}});
      for (const std::string& fault : it.verification.faults)
        faults.push_back(fmt::format("{}: {}", it.name, fault));
    }
    for (const auto& [language, status] : check.host.languages) {
      if (status.is_broken()) faults.push_back(fmt::format("{}: {}", language->id, status.error));
      const Span found =
          status.is_broken() ? Span("broken", Style::Bad) : Span("works", Style::Good);
      table.add({language->id, status.is_installed ? found : Span("missing", Style::Warning),
                 status.is_installed ? status.version : "contestants cannot choose it"});
    }
    table.print();
    for (const std::string& fault : faults) out.lines("\n" + fault);
    out.flush();
    print_diagnostics("warning", check.warnings);
    out.line({check.is_ready() ? Span("ready", Style::Good) : Span("not ready", Style::Bad)});
  }
};

struct Link : ContestCommand {
  void declare(Syntax& syntax) {
    declare_contest(syntax);
    syntax.value("--url URL", url, "The server's address; by default http://127.0.0.1:8080");
    syntax.flag("--close", closes, "Let nobody else join; those who have joined stay");
  }

  void run(Caller& caller) const {
    const Json path = link_to_json(set_joining(caller, id, !closes));
    std::string address = url.value_or("http://127.0.0.1:8080");
    if (address.ends_with('/')) address.pop_back();
    if (address.find("://") == std::string::npos) address.insert(0, "http://");
    if (as_json)
      return print_json(
          Json::object({{"link", path}, {"url", closes ? Json() : Json(address + path.text())}}));
    standard_output().line({closes ? "the link is closed" : address + path.text()});
    if (!closes && !url)
      print_diagnostic(
          "note",
          "this link works only on this machine; for others, give the server's address as --url");
  }

  std::optional<std::string> url;
  bool closes = false;
};

struct StartVirtually : ContestCommand {
  void declare(Syntax& syntax) {
    declare_contest(syntax);
    syntax.value("--user NAME", user, "Who takes part; by default you");
    syntax.value("--at WHEN", at, "When they start; by default now");
  }

  void run(Caller& caller) const {
    const ContestSummary summary = start_virtually(
        caller, id, user, at ? std::optional(parse_timestamp(*at, now())) : std::nullopt);
    if (as_json) return print_json(to_json(summary));
    standard_output().line(
        {"submissions count until ",
         to_local_text(summary.virtual_start.value_or(now()) + summary.contest.duration)});
  }

  std::optional<std::string> user;
  std::optional<std::string> at;
};

struct Announce : ContestCommand {
  void declare(Syntax& syntax) {
    declare_contest(syntax);
    syntax.value("TEXT", request.text, "What to tell the contestants");
    syntax.value("--problem PROBLEM", request.problem,
                 "The problem that it is about, by id or letter");
    syntax.number("--reply-to N", request.reply_to, 1, INT64_MAX,
                  "Answer this question, only to whoever asked it");
    syntax.flag("--public", request.is_public, "Show that question and its answer to everyone");
  }

  void run(Caller& caller) {
    request.contest = id;
    const Clarification added = add_clarification(caller, request);
    as_json ? print_json(to_json(added)) : print_clarification(added);
  }

  ClarificationRequest request;
};

}  // namespace

Syntax contest_command() {
  constexpr auto kExample =
      R"(judge contest new spring sums paths --starts "2026-05-02 13:00" --duration 5h --freeze 1h)";
  return {
      .name = "contest",
      .summary = "Prepare and run a timed contest",
      .examples = {"judge contest list"},
      .commands = {
          Syntax::of<NewContestCommand>("new", "Write a contest's file", {kExample}),
          Syntax::of<CheckContest>("check",
                                   "Check that each problem verifies and each language works",
                                   {"judge contest check spring"}),
          Syntax::of<Link>("link", "Print the link by which people join, or close it",
                           {"judge contest link spring --url https://judge.example.org"}),
          Syntax::of<ListContests>("list", "List the contests", {"judge contest list"}),
          Syntax::of<ShowContest>("show", "Show a contest's problems and clarifications",
                                  {"judge contest show spring"}),
          Syntax::of<Announce>("announce", "Make an announcement, or answer a question",
                               {R"(judge contest announce spring "N is at least 1." --problem A)"}),
          reveal_command(),
          Syntax::of<StartVirtually>("virtual", "Start a virtual participation",
                                     {"judge contest virtual spring --user kim"})}};
}

}  // namespace judge::cli
