#include <csignal>
#include <exception>

#include "judge/cli/commands.h"
#include "judge/cli/interruption.h"
#include "judge/cli/session.h"
#include "judge/cli/terminal.h"
#include "judge/model/error.h"
#include "sandbox/sandbox.h"

namespace judge::cli {
namespace {

void declare_commands(Syntax& judge) {
  for (const auto declare :
       {declare_submit,    declare_try,    declare_history, declare_show,    declare_grade,
        declare_rejudge,   declare_scores, declare_stats,   declare_diff,    declare_reassign,
        declare_void,      declare_backup, declare_stress,  declare_explain, declare_problems,
        declare_languages, declare_init,   declare_new,     declare_verify,  declare_export,
        declare_serve,     declare_user,   declare_worker,  declare_doctor}) {
    declare(judge);
  }
  Syntax test = judge.family("test", "Add, list, show, remove or generate a problem's tests");
  for (const auto declare : {declare_test_add, declare_test_list, declare_test_show,
                             declare_test_remove, declare_test_build}) {
    declare(test);
  }
}

/// The one place where an error becomes a message and an exit status.
Exit run(const std::vector<std::string>& arguments) {
  try {
    Session session(watch_for_interruption());
    const Action command = Syntax::parse(
        arguments, "Ladder Judge grades programs in a sandbox, and remembers every verdict.",
        [&](Syntax& judge) {
          session.declare(judge);
          declare_commands(judge);
        });
    const Exit status = command(session);
    standard_output().flush();
    session.finish();
    return status;
  } catch (const sandbox::Stopped&) {
    return Exit::Failure;
  } catch (const InputError& error) {
    complain("error", error.what());
    return Exit::BadInput;
  } catch (const std::exception& error) {
    complain("error", error.what());
    return Exit::Failure;
  }
}

}  // namespace
}  // namespace judge::cli

int main(int argc, char** argv) {
  std::signal(SIGCHLD, SIG_DFL);  // If the caller ignored it, no child could be waited for.
  const judge::cli::Exit status = judge::cli::run({argv + 1, argv + argc});
  judge::cli::die_if_interrupted();
  return static_cast<int>(status);
}
