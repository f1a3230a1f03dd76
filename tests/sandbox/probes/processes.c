#include <sys/prctl.h>
#include <sys/ptrace.h>
#include <sys/resource.h>
#include <sys/uio.h>

#include "probe.h"

/// Ignored unless a process asks for it.
enum { kHarmlessSignal = SIGURG };

/// All instances of this static program have it at one address.
static char secret = 's';

static int be_a_target(void) {
  prctl(PR_SET_PTRACER, PR_SET_PTRACER_ANY);
  prctl(PR_SET_NAME, "ready");
  return linger();
}

static int peek(pid_t target) {
  char copy;
  const struct iovec here = {&copy, 1}, there = {&secret, 1};
  return tried(process_vm_readv(target, &here, 1, &there, 1, 0));
}

static int queue_signal(pid_t target) {
  return tried(sigqueue(target, kHarmlessSignal, (union sigval){0}));
}

static int signal_by_pidfd(pid_t target) {
  const long handle = must(syscall(SYS_pidfd_open, target, 0));
  return tried(syscall(SYS_pidfd_send_signal, handle, kHarmlessSignal, NULL, 0));
}

static void* idle(void* unused) {
  return linger(), unused;
}

static int start_threads(long count) {
  pthread_attr_t small;
  pthread_attr_init(&small);
  pthread_attr_setstacksize(&small, 1 << 18);
  for (pthread_t thread; count > 0; --count) {
    const int error = pthread_create(&thread, &small, idle, NULL);
    if (error != 0) return error;
  }
  return 0;
}

static int start_children(long count) {
  while (count-- > 0) {
    if (spawn() == 0) return linger();
  }
  return 0;
}

/// Leaves a grandchild that has done what it can to get away.
static int start_daemon(void) {
  if (spawn() != 0) return reap_all();
  setsid();
  setpgid(0, 0);
  if (spawn() != 0) _exit(0);
  signal(SIGTERM, SIG_IGN);
  signal(SIGHUP, SIG_IGN);
  return linger();
}

static int behave(void) {
  const struct rlimit no_core = {0, 0};
  if (is("target")) return be_a_target();
  if (is("kill")) return tried(kill(number(0), kHarmlessSignal));
  if (is("tgkill")) return tried(tgkill(number(0), number(0), kHarmlessSignal));
  if (is("tkill")) return tried(syscall(SYS_tkill, number(0), kHarmlessSignal));
  if (is("sigqueue")) return queue_signal(number(0));
  if (is("pidfd")) return signal_by_pidfd(number(0));
  if (is("aim-sigio")) return tried(fcntl(0, F_SETOWN, number(0)));
  if (is("trace")) return tried(ptrace(PTRACE_SEIZE, number(0), 0, 0));
  if (is("peek")) return peek(number(0));
  if (is("renice")) return tried(setpriority(PRIO_PROCESS, number(0), 19));
  if (is("prlimit")) return tried(prlimit(number(0), RLIMIT_CORE, &no_core, NULL));
  if (is("kill-parent")) return tried(kill(getppid(), SIGKILL));

  if (is("fork")) return spawn(), reap_all();
  if (is("leave-group")) return spawn() == 0 ? printf("%d", tried(setpgid(0, 0))) < 0 : reap_all();
  if (is("threads")) return start_threads(number(0));
  if (is("threads-and-linger")) return start_threads(number(0)) ?: linger();
  if (is("children-and-linger")) return start_children(number(0)) ?: linger();
  if (is("daemon")) return start_daemon();
  if (is("daemon-and-linger")) return must(creat("file", 0600)), start_daemon(), be_a_target();
  if (is("groups")) return printf("%d", getgroups(0, NULL)) < 0;
  return kMisused;
}
