#include "tests/support/nats_server.h"

#include <stdexcept>

#include "tests/support/http.h"

namespace support {

NatsServer::NatsServer(std::vector<std::string> flags)
    : port_(free_port()), flags_(std::move(flags)) {
  start();
}

void NatsServer::start() {
  // Debian has it in a folder that is not on an ordinary user's PATH.
  Invocation call{{fs::exists("/usr/sbin/nats-server") ? "/usr/sbin/nats-server" : "nats-server",
                   "-a", "127.0.0.1", "-p", std::to_string(port_), "-sd", storage_.path()}};
  call.command.insert(call.command.end(), flags_.begin(), flags_.end());
  const Process& process = process_.emplace(call);
  if (!eventually([&] { return static_cast<bool>(connect_to(port_)); }, std::chrono::seconds(30)))
    throw std::runtime_error("nats-server does not start: " + process.err());
}

}  // namespace support
