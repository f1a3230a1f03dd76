#include <sched.h>

#include "probe.h"

static long milliseconds(clockid_t clock) {
  struct timespec now;
  clock_gettime(clock, &now);
  return now.tv_sec * 1000 + now.tv_nsec / 1000000;
}

static int spin_until(clockid_t clock, long end) {
  while (milliseconds(clock) < end) {
    for (volatile int turn = 0; turn < 20000; ++turn) {
    }
  }
  return 0;
}

static void* spin(void* unused) {
  spin_until(CLOCK_THREAD_CPUTIME_ID, number(0));
  return unused;
}

static int spin_in_threads(void) {
  pthread_t threads[4];
  for (int i = 0; i < 4; ++i) pthread_create(&threads[i], NULL, spin, NULL);
  for (int i = 0; i < 4; ++i) pthread_join(threads[i], NULL);
  return 0;
}

static int spin_in_children(void) {
  for (int i = 0; i < 4; ++i) {
    if (spawn() == 0) return spin(NULL) != NULL;
  }
  return reap_all();
}

/// Wants `core` for a stretch of wall time. In a session of its own, a rival gets a full share of
/// the core even where the scheduler groups processes by session.
static int compete(long core, long duration) {
  cpu_set_t cores;
  CPU_ZERO(&cores);
  CPU_SET(core, &cores);
  must(sched_setaffinity(0, sizeof cores, &cores));
  setsid();
  pthread_setname_np(pthread_self(), "ready");
  return spin_until(CLOCK_MONOTONIC, milliseconds(CLOCK_MONOTONIC) + duration);
}

static int behave(void) {
  if (is("spin")) return spin(NULL) != NULL;
  if (is("spin-in-four-threads")) return spin_in_threads();
  if (is("spin-in-four-children")) return spin_in_children();
  if (is("compete")) return compete(number(0), number(1));
  if (is("sleep")) return usleep(number(0) * 1000);
  if (is("stop")) return raise(SIGSTOP);
  return kMisused;
}
