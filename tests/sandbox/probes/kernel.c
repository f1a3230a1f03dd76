// Ways to keep data in the kernel, or around the filter. What is made is removed at once.
#include <linux/io_uring.h>
#include <linux/keyctl.h>
#include <mqueue.h>
#include <sched.h>
#include <sys/msg.h>
#include <sys/sem.h>
#include <sys/shm.h>

#include "probe.h"

static int use_named(int is_queue) {
  char name[64];
  struct timespec now;
  clock_gettime(CLOCK_REALTIME, &now);
  sprintf(name, "/judge-probe-%d-%ld", getpid(), now.tv_nsec);
  const int flags = O_RDWR | O_CREAT | O_EXCL;
  must(is_queue ? mq_open(name, flags, 0600, NULL) : shm_open(name, flags, 0600));
  is_queue ? mq_unlink(name) : shm_unlink(name);
  return 0;
}

static int add_key(void) {
  return tried(syscall(SYS_add_key, "user", "probe", "x", 1, KEY_SPEC_PROCESS_KEYRING));
}

static int set_up_io_uring(void) {
  struct io_uring_params parameters = {0};
  return tried(syscall(SYS_io_uring_setup, 1, &parameters));
}

static int call_as_i386(void) {
  long result = -ENOSYS;
#ifdef __x86_64__
  enum { kGetpid = 20 };
  __asm__ volatile("int $0x80" : "=a"(result) : "a"(kGetpid) : "r8", "r9", "r10", "r11", "memory");
#endif
  return (int)result < 0 ? -result : 0;
}

static int clone_into_user_namespace(void) {
  must(syscall(SYS_clone, CLONE_NEWUSER | SIGCHLD, 0, 0, 0, 0));
  return reap_all();
}

static int behave(void) {
  if (is("sysv-memory")) return shmctl(must(shmget(IPC_PRIVATE, 1, 0600)), IPC_RMID, NULL), 0;
  if (is("sysv-queue")) return msgctl(must(msgget(IPC_PRIVATE, 0600)), IPC_RMID, NULL), 0;
  if (is("sysv-semaphore")) return semctl(must(semget(IPC_PRIVATE, 1, 0600)), 0, IPC_RMID), 0;
  if (is("posix-memory")) return use_named(0);
  if (is("posix-queue")) return use_named(1);
  if (is("keyring")) return add_key();
  if (is("io-uring")) return set_up_io_uring();
  if (is("i386")) return call_as_i386();
  if (is("x32")) return tried(syscall(0x40000000 | SYS_getpid));
  if (is("unshare")) return tried(unshare(CLONE_NEWUSER));
  if (is("clone-user-namespace")) return clone_into_user_namespace();
  if (is("unlisted-call")) return tried(syscall(SYS_personality, 0xFFFFFFFF));
  if (is("future-call")) return tried(syscall(2000));
  return kMisused;
}
