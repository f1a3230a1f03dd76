#pragma once

#include <chrono>
#include <condition_variable>
#include <mutex>
#include <stop_token>

namespace base {

/// Thrown once a stop has been requested, such as by Ctrl-C. It does not derive from
/// std::exception, so code that turns failures into results lets it through.
struct Stopped {};

/// Sleeps until a stop is requested, but no longer than `longest`.
inline void wait_for_stop(const std::stop_token& stop,
                          std::chrono::nanoseconds longest = std::chrono::years(100)) {
  std::mutex mutex;
  std::unique_lock lock(mutex);
  std::condition_variable_any().wait_for(lock, stop, longest, [] { return false; });
}

}  // namespace base
