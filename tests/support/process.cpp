#include "tests/support/process.h"

#include <grp.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <cstdlib>
#include <thread>

#include "base/system_call.h"

namespace support {
namespace {

bool become(uid_t user) {
  return setgroups(0, nullptr) == 0 && setgid(user) == 0 && setuid(user) == 0;
}

}  // namespace

std::ostream& operator<<(std::ostream& stream, const Finished& finished) {
  return stream << "status " << finished.status << "\nstdout: " << finished.out
                << "\nstderr: " << finished.err;
}

Process::Process(const Invocation& invocation) {
  const auto input = base::Fd::in_memory("in");
  input.write(invocation.input);
  const base::Fd in = input.reopen();
  std::vector<std::string> words = invocation.command;
  std::vector<char*> arguments(words.size() + 1);
  for (std::size_t index = 0; index < words.size(); ++index) arguments[index] = words[index].data();

  pid_ = base::check(fork(), "fork");
  if (pid_ != 0) return;
  dup2(in.number(), STDIN_FILENO);
  dup2(out_.number(), STDOUT_FILENO);
  dup2(err_.number(), STDERR_FILENO);
  for (const auto& [name, value] : invocation.environment) {
    value.empty() ? unsetenv(name.c_str()) : setenv(name.c_str(), value.c_str(), 1);
  }
  if (chdir(invocation.folder.c_str()) == 0 && (!invocation.user || become(*invocation.user))) {
    execvp(arguments[0], arguments.data());
  }
  perror(arguments[0]);
  _exit(127);
}

Process::~Process() {
  if (pid_ == 0) return;
  kill(pid_, SIGKILL);
  waitpid(pid_, nullptr, 0);
}

Finished Process::wait() {
  int status = 0;
  base::check(waitpid(std::exchange(pid_, 0), &status, 0), "wait");
  return {WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status), out_.reopen().read(),
          err_.reopen().read()};
}

bool eventually(const std::function<bool()>& condition, std::chrono::seconds patience) {
  const auto deadline = std::chrono::steady_clock::now() + patience;
  while (!condition()) {
    if (std::chrono::steady_clock::now() > deadline) return false;
    std::this_thread::sleep_for(std::chrono::milliseconds(5));
  }
  return true;
}

}  // namespace support
