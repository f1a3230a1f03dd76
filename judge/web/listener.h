#pragma once

#include <string>

#include "base/fd.h"

namespace judge::web {

/// A listening socket.
struct Listener {
  /// Port 0 takes any that is free. Throws InputError.
  Listener(const std::string& address, int wanted_port);

  base::Fd socket;
  int port = 0;
  bool is_loopback = false;
};

}  // namespace judge::web
