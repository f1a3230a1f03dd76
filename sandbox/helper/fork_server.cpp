#include "sandbox/helper/fork_server.h"

#include <poll.h>

#include <chrono>
#include <cstring>
#include <stdexcept>

#include "base/system_call.h"
#include "sandbox/helper/processes.h"

namespace sandbox {

ForkServer::ForkServer(const Launcher& launcher, Jail& jail, ResourceMeter& meter,
                       const Files& files)
    : jail_(jail) {
  auto [ours, theirs] = Channel::open_pair();
  channel_ = std::move(ours);

  const auto errors = base::Pipe::open();
  jail.cover_mounts(true);
  process_.emplace(launcher.launch_template(meter, {files.stream, files.stream, errors.writer},
                                            theirs.fd(), files.hook),
                   Reaper::Scope::Leader);
  theirs.close();
  is_ready_ = receive_pid().has_value();
  if (is_ready_) {
    start_up_ = ProcReader(process_->leader()).cpu();
  } else {
    process_.reset();
  }
  jail.cover_mounts(false);
}

std::optional<pid_t> ForkServer::fork_run(const Streams& streams, const BpfProgram& filter) const {
  channel_.send({reinterpret_cast<const char*>(filter.data()), filter.size() * sizeof filter[0]},
                {streams.input, streams.output, streams.errors, jail_.scratch()});
  return receive_pid();
}

std::optional<pid_t> ForkServer::receive_pid() const {
  constexpr std::chrono::duration<int, std::milli> kLongestWait = std::chrono::seconds(30);
  pollfd event{channel_.fd().number(), POLLIN, 0};
  if (base::retry_on_eintr([&] { return poll(&event, 1, kLongestWait.count()); }) <= 0)
    throw std::runtime_error("the interpreter does not answer; set JUDGE_SHORTCUTS=off");
  const std::optional<Message> message = channel_.receive();
  if (!message) return std::nullopt;
  pid_t pid = -1;
  if (message->bytes.size() == sizeof pid) std::memcpy(&pid, message->bytes.data(), sizeof pid);
  if (pid < 0)
    throw std::runtime_error("a forked run could not be confined; set JUDGE_SHORTCUTS=off");
  return pid;
}

}  // namespace sandbox
