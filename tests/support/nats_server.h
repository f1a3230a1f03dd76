#pragma once

#include <optional>
#include <string>
#include <vector>

#include "tests/support/process.h"
#include "tests/support/temporary_folder.h"

namespace support {

/// A real nats-server on loopback, with storage of its own.
class NatsServer {
 public:
  /// Waits until it takes connections.
  explicit NatsServer(std::vector<std::string> flags = {"-js"});

  /// Again, on the same port and storage.
  void start();
  void kill() { process_.reset(); }
  void wipe() const { fs::remove_all(storage_ / "jetstream"); }
  pid_t pid() const { return process_ ? process_->pid() : 0; }
  int port() const { return port_; }
  std::string url() const { return "nats://127.0.0.1:" + std::to_string(port_); }

 private:
  TemporaryFolder storage_;
  int port_;
  std::vector<std::string> flags_;
  std::optional<Process> process_;
};

}  // namespace support
