#include "sandbox/sandbox.h"

#include "sandbox/protocol.h"

namespace sandbox {

Sandbox::Sandbox(const Setup& setup, const Spec& spec, const std::stop_token& stop)
    : Sandbox(setup, Channel::open_pair(), stop) {
  channel_.send(protocol::encode(protocol::Opening{setup, spec}));
}

Sandbox::Sandbox(const Setup& setup, std::pair<Channel, Channel> ends, const std::stop_token& stop)
    : channel_(std::move(ends.first)),
      helper_({setup.helper}, {{ends.second.fd(), protocol::kChannelFd}}),
      stop_(stop),
      on_stop_(stop, [this] { channel_.hang_up(); }) {}

Outcome Sandbox::run(const Input& input, const std::vector<std::string>& arguments) {
  // Opened read-only, because kernels before 6.7 refuse to map a sealed file shared otherwise.
  const base::Fd reader = input.file().reopen();
  base::Fd output = base::Fd::in_memory("standard-output");
  channel_.send(protocol::encode(protocol::Request{arguments}), {reader, output});

  std::optional<Message> message = channel_.receive();
  if (stop_.stop_requested()) throw Stopped();
  if (!message) throw Failure("the sandbox's helper process ended unexpectedly");
  auto reply = protocol::decode<protocol::Reply>(message->bytes);
  if (!reply.failure.empty()) throw Failure(reply.failure);
  return {reply.report, std::move(output), std::move(reply.errors),
          std::move(message->files.at(0))};
}

}  // namespace sandbox
