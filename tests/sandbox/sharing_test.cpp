#include <netinet/in.h>
#include <sys/file.h>
#include <sys/socket.h>
#include <sys/un.h>

#include "base/system_call.h"
#include "tests/sandbox/fixture.h"

namespace sandbox::test {
namespace {

using Sockets = SandboxTest;
using Sharing = SandboxTest;
using SystemCalls = SandboxTest;

Fd listen_at(int type, const auto& address, std::size_t size) {
  const auto* generic = reinterpret_cast<const sockaddr*>(&address);
  Fd listener(base::check(socket(generic->sa_family, type | SOCK_CLOEXEC, 0), "create a socket"));
  base::check(bind(listener.number(), generic, static_cast<socklen_t>(size)), "bind");
  if (type == SOCK_STREAM) base::check(listen(listener.number(), 8), "listen");
  return listener;
}

TEST_F(Sockets, LoopbackIsOutOfReach) {
  for (const int type : {SOCK_STREAM, SOCK_DGRAM}) {
    sockaddr_in address{.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
    socklen_t size = sizeof address;
    const Fd listener = listen_at(type, address, size);
    ASSERT_EQ(getsockname(listener.number(), reinterpret_cast<sockaddr*>(&address), &size), 0);
    const std::string port = std::to_string(ntohs(address.sin_port));
    expect_guarded({"sockets", type == SOCK_STREAM ? "tcp" : "udp", port});
  }
}

TEST_F(Sockets, UnixSocketsAreOutOfReachEvenInAVisibleFolder) {
  spec.toolchain = {outside.path()};
  for (const std::string way : {"unix", "datagram-from-pair"}) {
    const std::string path = outside / way;
    for (const std::string& name : {path, "@" + path}) {
      sockaddr_un address{.sun_family = AF_UNIX};
      name.copy(address.sun_path, sizeof address.sun_path - 1);
      if (name != path) address.sun_path[0] = '\0';
      const Fd listener = listen_at(way == "unix" ? SOCK_STREAM : SOCK_DGRAM, address,
                                    offsetof(sockaddr_un, sun_path) + name.size());
      give_to_runs(path);
      expect_guarded({"sockets", way, name});
    }
  }
}

TEST_F(Sockets, NoOtherFamilyCanBeCreated) {
  expect_guarded({"sockets", "create-netlink"});
  expect_filtered({"sockets", "create-vsock"}, EPERM);
}

TEST_F(Sockets, APairWorks) {
  EXPECT_THAT(run({"sockets", "pair"}), exits_with(0));
}

TEST_F(Sharing, NothingCanBeLeftInTheKernel) {
  expect_guarded({"kernel", "posix-memory"});
  for (const char* way :
       {"sysv-memory", "sysv-queue", "sysv-semaphore", "posix-queue", "keyring"}) {
    expect_filtered({"kernel", way}, ENOSYS);
  }
}

TEST_F(Sharing, LocksCarryNothing) {
  const fs::path file = canary("file");
  spec.toolchain = {file};
  const Fd holder = Fd::open(file, O_RDWR);
  const struct flock whole_file{.l_type = F_WRLCK};
  ASSERT_EQ(flock(holder.number(), LOCK_EX), 0);
  ASSERT_EQ(fcntl(holder.number(), F_OFD_SETLK, &whole_file), 0);
  for (const char* way : {"flock", "record-lock"}) {
    EXPECT_THAT(run({"files", way, file}), exits_with(0)) << way;
    EXPECT_EQ(support::run(unconfined({"files", way, file})).status, EAGAIN) << way;
  }
  expect_guarded({"files", "query-lock", file});
}

TEST_F(SystemCalls, UnknownOnesGetEnosys) {
  expect_filtered({"kernel", "unlisted-call"}, ENOSYS);
  EXPECT_THAT(run({"kernel", "future-call"}), exits_with(ENOSYS));
}

TEST_F(SystemCalls, IoUringIsDenied) {
  expect_filtered({"kernel", "io-uring"}, ENOSYS);
}

TEST_F(SystemCalls, ForeignAbisAreDenied) {
  expect_filtered({"kernel", "x32"}, ENOSYS);
  if (support::run(unconfined({"kernel", "i386"})).status == 128 + SIGSEGV) {
    EXPECT_THAT(run({"kernel", "i386"}), dies_of(SIGSEGV));  // The kernel has no such entry.
  } else {
    expect_filtered({"kernel", "i386"}, ENOSYS);
  }
}

TEST_F(SystemCalls, NoUserNamespaceCanBeMade) {
  spec.may_start_processes = true;
  expect_filtered({"kernel", "unshare"}, ENOSYS);
  expect_filtered({"kernel", "clone-user-namespace"}, EPERM);
}

}  // namespace
}  // namespace sandbox::test
