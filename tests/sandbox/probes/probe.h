// What the probes share. A probe is run as `PROGRAM BEHAVIOUR [ARGUMENT...]`. It exits with 0 if it
// did what it tried, and otherwise with the errno that stopped it. Each is bounded, so that it does
// no harm unconfined.
#pragma once

#include <errno.h>
#include <fcntl.h>
#include <pthread.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

enum { kPage = 4096, kMib = 1 << 20, kLongestLife = 120, kWrongResult = 200, kMisused = 201 };

static char** arguments;

static inline int is(const char* behaviour) {
  return strcmp(arguments[1], behaviour) == 0;
}
static inline const char* word(int index) {
  return arguments[index + 2];
}
static inline long number(int index) {
  return atol(word(index));
}

/// The exit status for a system call's result.
static inline int tried(long result) {
  return result < 0 ? errno : 0;
}

static inline long must(long result) {
  if (result < 0) exit(errno);
  return result;
}

static inline void* map(size_t size, int protection, int flags, int file) {
  return (void*)must((long)mmap(NULL, size, protection, flags, file, 0));
}

static inline int linger(void) {
  for (;;) pause();
  return 0;
}

/// Writes `size` zeros.
static inline int fill(int file, long size) {
  static char zeros[1 << 16];
  while (size > 0) size -= must(write(file, zeros, size < 1 << 16 ? size : 1 << 16));
  return 0;
}

/// A fork whose child's life is bounded too.
static inline pid_t spawn(void) {
  const pid_t child = must(fork());
  if (child == 0) alarm(kLongestLife);
  return child;
}

static inline int reap_all(void) {
  while (wait(NULL) > 0) {
  }
  return 0;
}

static int behave(void);

int main(int count, char** words) {
  alarm(kLongestLife);
  arguments = words;
  return count < 2 ? kMisused : behave();
}
