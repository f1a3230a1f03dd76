#pragma once

#include <map>
#include <ostream>
#include <string>

#include "base/fd.h"

namespace support {

struct Reply {
  /// 0 if the connection ended without one.
  int status = 0;
  /// By their names in lower case.
  std::map<std::string, std::string> headers;
  std::string body;
};

std::ostream& operator<<(std::ostream& stream, const Reply& reply);

/// To 127.0.0.1. Empty if nothing listens there.
base::Fd connect_to(int port);
/// One that nothing listens on at the moment.
int free_port();

/// Sends these very bytes, and reads until the server closes the connection.
Reply send_raw(int port, std::string_view bytes);

/// A well-formed request. `headers` may replace Host.
Reply request(int port, const std::string& method, const std::string& path,
              std::map<std::string, std::string> headers = {}, std::string_view body = "");

}  // namespace support
