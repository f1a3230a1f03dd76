#include "judge/cli/arguments.h"
#include "judge/cli/commands.h"
#include "judge/cli/views/counterexample.h"
#include "judge/cli/views/judgement.h"
#include "judge/cli/views/rejudge.h"
#include "judge/json/review_json.h"
#include "judge/service/harden.h"
#include "judge/service/mistakes.h"
#include "judge/support/text/names.h"

namespace judge::cli {

namespace {

constexpr std::size_t kLinesOfEachFailure = 12;

/// Such as "3 (kim), 8 (lee)".
std::string list_of(const std::vector<Submission>& submissions) {
  const auto named = [](const Submission& it) { return fmt::format("{} ({})", it.id, it.user); };
  return text::joined(base::map_to_vector(submissions, named), ", ");
}

void print_hardening(const HardenResult& result) {
  const Stream& out = standard_output();
  std::size_t broken = 0;
  for (const auto& [program, failure, is_confirmed] : result.broken) {
    broken += result.submissions[program].size();
    out.line({failure.result.verdict,
              "  ",
              {list_of(result.submissions[program]), Style::Bold},
              {is_confirmed ? "; the oracle confirms the answer" : "", Style::Faint}});
    print_failure(out, failure.result, kLinesOfEachFailure);
    out.line();
  }
  if (result.suspicion) {
    out.line({{"The reference may be wrong", Style::Warning}, ", so no test is added."});
    out.lines(result.suspicion->reason);
    print_failure(out, result.suspicion->evidence.result, kLinesOfEachFailure);
    out.line();
  }
  std::size_t all = 0;
  for (const auto& it : result.submissions) all += it.size();
  out.line({{fmt::format("{} of {} broken", broken, text::counted(all, "accepted submission")),
             broken > 0 ? Style::Bad : Style::Good},
            fmt::format(", after {} on {}", text::counted(result.runs, "run"),
                        text::counted(result.inputs, "input"))});
}

struct Harden : JsonOption {
  void declare(Syntax& syntax) {
    syntax.value("PROBLEM", request.problem, "A problem's id, or the path of a package");
    syntax.seconds(
        "--seconds SECONDS", request.time,
        "The time limit for searching and shrinking; by default " + to_text(request.time));
    syntax.number("--seed N", seed, 0, UINT32_MAX, "The seed for generating inputs; by default 1");
    syntax.flag("--add", request.keep.is_wanted,
                "Add the fewest tests that catch them all, and preview the rejudge");
    syntax.value("--group GROUP", request.keep.group,
                 "Keep to this group and its limits; --add uses \"added\" by default");
    syntax.parallel_work = "runs";
  }

  Exit run(Caller& caller) {
    request.seed = static_cast<std::uint32_t>(seed.value_or(1));
    const HardenResult result = harden_problem(caller, request, [&](const HardenResult& found) {
      if (!as_json) print_hardening(found);
      print_diagnostics("note", found.notes);
    });
    as_json ? print_json(to_json(result)) : print_next_step(result);
    return result.broken.empty() && !result.suspicion ? Exit::Success : Exit::Rejected;
  }

  void print_next_step(const HardenResult& result) const {
    const Stream& out = standard_output();
    if (result.tests.empty()) return;
    if (!result.preview)
      return out.line({fmt::format("--add would catch them with {}",
                                   text::counted(result.tests.size(), "test"))});
    for (const AddedTest& it : result.added) print_addition(out, it);
    out.line();
    print_rejudge(*result.preview);
    out.line({"To record it, run `judge rejudge --problem ", request.problem, "`."});
  }

  HardenRequest request;
  std::optional<std::int64_t> seed;
};

struct Mistakes : JsonOption {
  void declare(Syntax& syntax) {
    syntax.value("PROBLEM", problem, "A problem's id, or the path of a package");
    syntax.flag("--last", only_last, "Only each user's latest submission");
    syntax.parallel_work = "runs";
  }

  void run(Caller& caller) const {
    const MistakesResult result = find_mistakes(caller, problem, only_last);
    print_diagnostics("note", result.notes);
    if (as_json) return print_json(to_json(result));
    const Stream& out = standard_output();
    if (result.groups.empty()) return out.line({"No submission to ", problem, " fails."});
    for (const MistakeGroup& group : result.groups) {
      out.line({group.verdict,
                "  ",
                {fmt::format("{} in {}", text::counted(group.users, "user"),
                             text::counted(group.submissions.size(), "submission")),
                 Style::Bold},
                ": ",
                list_of(group.submissions)});
      if (group.failure) print_failure(out, group.failure->result, kLinesOfEachFailure);
      out.line();
    }
    const auto ids = base::map_to_vector(
        result.groups[0].submissions, [](const Submission& it) { return std::to_string(it.id); });
    out.line({{"Each example is its group's first submission. To comment on the first group:",
               Style::Faint}});
    out.line({"  judge mark ", text::joined(ids, " "), " --comment TEXT"});
  }

  std::string problem;
  bool only_last = false;
};

}  // namespace

Syntax harden_command() {
  return Syntax::of<Harden>("harden", "Find accepted submissions that are wrong or too slow",
                            {"judge harden ladder-rigging --seconds 3"});
}

Syntax mistakes_command() {
  return Syntax::of<Mistakes>("mistakes", "Group the failing submissions by how they fail",
                              {"judge mistakes ladder-rigging"});
}

}  // namespace judge::cli
