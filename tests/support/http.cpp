#include "tests/support/http.h"

#include <netinet/in.h>
#include <sys/socket.h>

#include <array>

#include "base/strings.h"
#include "base/system_call.h"

namespace support {
namespace {

sockaddr_in loopback(int port) {
  return {AF_INET, htons(static_cast<std::uint16_t>(port)), {htonl(INADDR_LOOPBACK)}};
}

base::Fd new_socket() {
  return base::Fd(base::check(socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0), "make a socket"));
}

}  // namespace

std::ostream& operator<<(std::ostream& stream, const Reply& reply) {
  return stream << reply.status << " " << reply.body.substr(0, 3000);
}

base::Fd connect_to(int port) {
  base::Fd socket = new_socket();
  const sockaddr_in address = loopback(port);
  return connect(socket.number(), reinterpret_cast<const sockaddr*>(&address), sizeof address) == 0
             ? std::move(socket)
             : base::Fd();
}

int free_port() {
  const base::Fd socket = new_socket();
  sockaddr_in address = loopback(0);
  socklen_t size = sizeof address;
  base::check(bind(socket.number(), reinterpret_cast<const sockaddr*>(&address), size),
              "take a port");
  getsockname(socket.number(), reinterpret_cast<sockaddr*>(&address), &size);
  return ntohs(address.sin_port);
}

Reply send_raw(int port, std::string_view bytes) {
  const base::Fd socket = connect_to(port);
  while (!bytes.empty()) {
    const ssize_t sent = send(socket.number(), bytes.data(), bytes.size(), MSG_NOSIGNAL);
    if (sent <= 0) return {};
    bytes.remove_prefix(static_cast<std::size_t>(sent));
  }
  std::string text;
  std::array<char, 16'384> buffer{};
  for (ssize_t size = 0; (size = recv(socket.number(), buffer.data(), buffer.size(), 0)) > 0;)
    text.append(buffer.data(), static_cast<std::size_t>(size));
  const std::size_t gap = text.find("\r\n\r\n");
  if (gap == std::string::npos) return {};
  Reply reply{.status = std::stoi(text.substr(text.find(' '))), .body = text.substr(gap + 4)};
  for (const std::string& line : base::split(text.substr(0, gap), "\r\n")) {
    if (const std::size_t colon = line.find(": "); colon != std::string::npos)
      reply.headers[base::lower_ascii(line.substr(0, colon))] = line.substr(colon + 2);
  }
  return reply;
}

Reply request(int port, const std::string& method, const std::string& path,
              std::map<std::string, std::string> headers, std::string_view body) {
  headers.insert({{"Host", "127.0.0.1:" + std::to_string(port)},
                  {"Connection", "close"},
                  {"Content-Length", std::to_string(body.size())}});
  std::string text = method + " " + path + " HTTP/1.1\r\n";
  for (const auto& [name, value] : headers)
    text.append(name).append(": ").append(value).append("\r\n");
  return send_raw(port, text.append("\r\n").append(body));
}

}  // namespace support
