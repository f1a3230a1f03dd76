#pragma once

#include <stop_token>

#include "judge/support/common.h"

namespace judge::cli {

/// Makes SIGINT, SIGTERM and SIGHUP trigger the returned token, so that work can stop and clean up.
/// If the process is still running 400 ms later, or gets a second signal, it is killed. Call this
/// before starting any thread.
std::stop_token watch_for_interruption();

/// Makes that 5 s, for a command that must first take its work back from a cluster.
void allow_slow_stop();

/// If a signal was received, raises it again, so that the shell sees the command as interrupted.
void die_if_interrupted();

/// Makes the first SIGTERM trigger only the returned token, so that running work can finish.
std::stop_token defer_termination();

}  // namespace judge::cli
