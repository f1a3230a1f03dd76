// Reaches only for the loopback port or the socket name that it is given.
#include <netinet/in.h>
#include <stddef.h>
#include <sys/socket.h>
#include <sys/un.h>

#include "probe.h"

static int reach_port(int type) {
  const struct sockaddr_in address = {AF_INET, htons(number(0)), {htonl(INADDR_LOOPBACK)}};
  const int client = must(socket(AF_INET, type, 0));
  must(connect(client, (const struct sockaddr*)&address, sizeof address));
  return tried(write(client, "x", 1));
}

/// A name that starts with "@" is abstract.
static socklen_t name_address(struct sockaddr_un* address) {
  *address = (struct sockaddr_un){AF_UNIX};
  strncpy(address->sun_path, word(0), sizeof address->sun_path - 1);
  if (word(0)[0] == '@') address->sun_path[0] = 0;
  return offsetof(struct sockaddr_un, sun_path) + strlen(word(0));
}

static int reach_name(void) {
  struct sockaddr_un address;
  const socklen_t size = name_address(&address);
  return tried(connect(must(socket(AF_UNIX, SOCK_STREAM, 0)), (struct sockaddr*)&address, size));
}

static int reach_name_from_pair(void) {
  struct sockaddr_un address;
  const socklen_t size = name_address(&address);
  int pair[2];
  must(socketpair(AF_UNIX, SOCK_DGRAM, 0, pair));
  return tried(sendto(pair[0], "x", 1, 0, (struct sockaddr*)&address, size));
}

static int talk_to_self(void) {
  int pair[2];
  char got = 0;
  must(socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, pair));
  must(send(pair[0], "x", 1, 0));
  must(recv(pair[1], &got, 1, 0));
  return got == 'x' ? 0 : kWrongResult;
}

static int behave(void) {
  if (is("tcp")) return reach_port(SOCK_STREAM);
  if (is("udp")) return reach_port(SOCK_DGRAM);
  if (is("unix")) return reach_name();
  if (is("datagram-from-pair")) return reach_name_from_pair();
  if (is("pair")) return talk_to_self();
  if (is("create-vsock")) return tried(socket(AF_VSOCK, SOCK_STREAM, 0));
  if (is("create-netlink")) return tried(socket(AF_NETLINK, SOCK_RAW, 0));
  return kMisused;
}
