#include <fmt/format.h>

#include <algorithm>
#include <csignal>

#include "base/stopped.h"
#include "judge/cli/arguments.h"
#include "judge/cli/commands.h"
#include "judge/cli/feedback.h"
#include "judge/cli/terminal.h"
#include "judge/json/authoring_json.h"
#include "judge/service/authoring.h"
#include "judge/support/error.h"
#include "judge/support/text/names.h"
#include "judge/web/companion.h"
#include "judge/web/server.h"

namespace judge::cli {

namespace {

struct Import : JsonOption {
  void declare(Syntax& syntax) {
    syntax.values("PATH", paths, "Files, folders or zips, each with one problem or a collection");
    syntax.value("--id ID", options.id, "The problem's id; by default its name or its title");
    declare_limits(syntax, options.limits, "in place of the problem's own");
    syntax.flag("--listen", listens,
                "Take problems from the Competitive Companion browser extension");
    syntax.number("--port N", port, 0, 65535,
                  "The port for --listen; by default 10043, and 0 takes any free one");
  }

  Exit run(Caller& caller) const {
    if (listens != paths.empty() || (port && !listens))
      throw InputError("name what to import, or else give --listen; --port is only for that");
    return listens ? listen(caller) : import_paths(caller);
  }

  Exit import_paths(Caller& caller) const {
    std::vector<ImportedProblem> results;
    import_problems(caller, paths, options,
                    [&](const ImportedProblem& it) { print(results.emplace_back(it)); });
    const auto imported = std::ranges::count(results, "", &ImportedProblem::error);
    if (as_json) print_json(to_json(results));
    if (!as_json && results.size() > 1)
      standard_output().line({fmt::format("{} of {} problems imported", imported, results.size())});
    if (imported == 0) return Exit::BadInput;
    return imported == std::ssize(results) ? Exit::Success : Exit::Rejected;
  }

  Exit listen(Caller& caller) const {
    std::signal(SIGPIPE, SIG_IGN);  // The extension waits only half a second for an answer.
    require_can_import(caller, options);
    const web::Listener listener("127.0.0.1",
                                 static_cast<int>(port.value_or(web::CompanionHandler::kPort)));
    Caller quiet(caller.service, caller.access.user());
    web::CompanionHandler handler([&](const std::string& origin, const auto& read) {
      const ImportedProblem result = import_problem(quiet, origin, read, options);
      print(result);
      if (as_json) print_json(to_json(result));
      standard_output().flush();
    });
    const web::Server server(listener, handler);
    print_diagnostic("note",
                     fmt::format("listening on port {}; press Competitive Companion's button on a "
                                 "problem or a contest, and Ctrl-C here to stop",
                                 listener.port));
    base::wait_for_stop(caller.service.settings.stop);
    return Exit::Success;
  }

  void print(const ImportedProblem& it) const {
    if (!it.error.empty())
      return print_diagnostic("error",
                              it.error.starts_with(it.origin)
                                  ? it.error
                                  : fmt::format("{} is not imported: {}", it.origin, it.error));
    if (as_json) return;
    const Stream& out = standard_output();
    out.line({{"imported ", Style::Good},
              {it.id, Style::Bold},
              fmt::format("  {}, {}", it.title, text::counted(it.tests, "test"))});
    out.flush();
    print_diagnostics("warning", it.warnings);
  }

  std::vector<std::string> paths;
  ImportOptions options;
  bool listens = false;
  std::optional<std::int64_t> port;
};

}  // namespace

Syntax import_command() {
  return Syntax::of<Import>("import",
                            "Make problems of tests, or of other judges' files and packages",
                            {"judge import contest-data.zip --id imported --time 2s"});
}

}  // namespace judge::cli
