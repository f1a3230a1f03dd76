#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "base/fd.h"

namespace sandbox {

struct Message {
  std::string bytes;
  std::vector<base::Fd> files;
};

/// One end of a private connection that carries whole messages and open files.
class Channel {
 public:
  static constexpr std::size_t kMostFiles = 250;

  explicit Channel(base::Fd socket) : socket_(std::move(socket)) {}
  static std::pair<Channel, Channel> open_pair();

  /// Does nothing if the other end has gone, which the next `receive` shows.
  void send(std::string_view bytes,
            const std::vector<std::reference_wrapper<const base::Fd>>& files = {}) const;
  /// Empty once either end has hung up.
  std::optional<Message> receive() const;
  /// Safe to call while another thread waits in `receive`.
  void hang_up() const;
  /// Gives up this process's share of the end, without hanging up on others who hold it.
  void close() { socket_.close(); }

  const base::Fd& fd() const { return socket_; }

 private:
  base::Fd socket_;
};

}  // namespace sandbox
