#include "judge/cli/interruption.h"

#include <atomic>
#include <csignal>
#include <thread>

namespace judge::cli {
namespace {

std::atomic<int> received = 0;
std::atomic<bool> defers_termination = false;
std::atomic<bool> is_slow_to_stop = false;

const std::stop_source& termination() {
  static const std::stop_source source;
  return source;
}

/// Whether the parent process set the signal to be ignored, as nohup does.
bool is_ignored(int signal) {
  struct sigaction action{};
  return sigaction(signal, nullptr, &action) == 0 && action.sa_handler == SIG_IGN;
}

}  // namespace

std::stop_token watch_for_interruption() {
  sigset_t signals;
  sigemptyset(&signals);
  sigaddset(&signals, SIGINT);
  sigaddset(&signals, SIGTERM);
  if (!is_ignored(SIGHUP)) sigaddset(&signals, SIGHUP);
  pthread_sigmask(SIG_BLOCK, &signals, nullptr);

  const std::stop_source source;
  std::thread([signals, source] {
    int signal = 0;
    sigwait(&signals, &signal);
    if (signal == SIGTERM && defers_termination) {
      std::stop_source(termination()).request_stop();
      sigwait(&signals, &signal);
    }
    received = signal;
    source.request_stop();
    const timespec grace =
        is_slow_to_stop ? timespec{.tv_sec = 5} : timespec{.tv_nsec = 400'000'000};
    sigtimedwait(&signals, nullptr, &grace);
    die_if_interrupted();
  }).detach();
  return source.get_token();
}

void allow_slow_stop() {
  is_slow_to_stop = true;
}

void die_if_interrupted() {
  const int signal = received;
  if (signal == 0) return;
  sigset_t all;
  sigfillset(&all);
  std::signal(signal, SIG_DFL);
  pthread_sigmask(SIG_UNBLOCK, &all, nullptr);
  std::raise(signal);
}

std::stop_token defer_termination() {
  defers_termination = true;
  return termination().get_token();
}

}  // namespace judge::cli
