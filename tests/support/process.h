#pragma once

#include <sys/types.h>

#include <chrono>
#include <filesystem>
#include <functional>
#include <map>
#include <optional>
#include <ostream>
#include <string>
#include <vector>

#include "base/fd.h"

namespace support {

/// An ordinary user for tests that root runs. Not `nobody`, which is who root's runs become.
constexpr uid_t kOrdinaryUser = 64321;

struct Invocation {
  std::vector<std::string> command;
  std::string input;
  /// On top of this process's environment. An empty value unsets.
  std::map<std::string, std::string> environment;
  std::filesystem::path folder = ".";
  std::optional<uid_t> user;
};

struct Finished {
  /// The exit status, or 128 plus the signal's number.
  int status = 0;
  std::string out;
  std::string err;
};

std::ostream& operator<<(std::ostream& stream, const Finished& finished);

/// An unconfined child. It is killed if it is still running when this object ends.
class Process {
 public:
  explicit Process(const Invocation& invocation);
  Process(const Process&) = delete;
  Process& operator=(const Process&) = delete;
  ~Process();

  pid_t pid() const { return pid_; }
  Finished wait();
  /// What it has written so far.
  std::string out() const { return out_.reopen().read(); }
  std::string err() const { return err_.reopen().read(); }

 private:
  base::Fd out_ = base::Fd::in_memory("out");
  base::Fd err_ = base::Fd::in_memory("err");
  pid_t pid_ = 0;
};

inline Finished run(const Invocation& invocation) {
  return Process(invocation).wait();
}

/// Polls until `condition` holds. The patience only bounds a test that would otherwise hang.
bool eventually(const std::function<bool()>& condition,
                std::chrono::seconds patience = std::chrono::seconds(60));

}  // namespace support
