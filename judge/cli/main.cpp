#include <csignal>
#include <exception>

#include "base/stopped.h"
#include "judge/cli/commands.h"
#include "judge/cli/interruption.h"
#include "judge/cli/progress_bar.h"
#include "judge/cli/usage/completion.h"
#include "judge/cli/usage/parser.h"
#include "judge/service/installation.h"
#include "judge/support/error.h"

namespace judge::cli {
namespace {

/// The one place where an error becomes a message and an exit status.
Exit run(const std::vector<std::string>& arguments) {
  try {
    const std::stop_token stop = watch_for_interruption();
    ServiceOptions options;
    const Syntax root = all_commands(options);
    const bool is_completing = !arguments.empty() && arguments[0] == kCompletionRequest;
    const Action action = is_completing ? complete(root, {arguments.begin() + 1, arguments.end()})
                                        : parse(root, arguments);
    ProgressBar bar;
    Service service(options.settings(stop));
    if (service.settings.cluster) allow_slow_stop();
    service.adopt_time_zone();
    Caller caller(service, User{login_name(), true}, std::bind_front(&ProgressBar::draw, &bar));
    const Exit status = action(caller);
    standard_output().flush();
    service.finish(caller.progress);
    standard_output().flush();  // This clears the progress bar.
    return status;
  } catch (const base::Stopped&) {
    standard_error().write("");  // This clears the progress bar.
    return Exit::Failure;
  } catch (const InputError& error) {
    print_diagnostic("error", error.what());
    return Exit::BadInput;
  } catch (const std::exception& error) {
    print_diagnostic("error", error.what());
    return Exit::Failure;
  }
}

}  // namespace
}  // namespace judge::cli

int main(int argc, char** argv) {
  std::signal(SIGCHLD, SIG_DFL);  // An inherited SIG_IGN would make waitpid fail.
  const judge::cli::Exit status = judge::cli::run({argv + 1, argv + argc});
  judge::cli::die_if_interrupted();
  return static_cast<int>(status);
}
