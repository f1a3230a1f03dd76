#include "probe.h"

static int copy(int from, int to) {
  char buffer[kPage];
  for (long got; (got = must(read(from, buffer, sizeof buffer))) > 0;) must(write(to, buffer, got));
  return 0;
}

static int copy_by_path(void) {
  must(write(must(open("/dev/stderr", O_WRONLY)), "note", 4));
  return copy(must(open("/dev/stdin", O_RDONLY)), must(open("/dev/stdout", O_WRONLY)));
}

static int copy_mapped(int flags) {
  const long size = must(lseek(0, 0, SEEK_END));
  return tried(write(1, map(size, PROT_READ, flags, 0), size));
}

static int writable_input(void) {
  return must(open("/dev/stdin", O_RDWR));
}

static int flood_errors(long size) {
  must(write(2, "first", 5));
  fill(2, size);
  return tried(write(2, "last", 4));
}

static int list_descriptors(void) {
  for (int file = 0; file < 1024; ++file) {
    if (fcntl(file, F_GETFD) >= 0) printf("%d ", file);
  }
  return 0;
}

static int list_environment(void) {
  for (char** variable = environ; *variable; ++variable) puts(*variable);
  return 0;
}

static int behave(void) {
  if (is("exit")) return number(0);
  if (is("copy")) return copy(0, 1);
  if (is("copy-twice")) return copy(0, 1), must(lseek(0, 0, SEEK_SET)), copy(0, 1);
  if (is("copy-by-path")) return copy_by_path();
  if (is("copy-mapped")) return copy_mapped(MAP_PRIVATE);
  if (is("copy-mapped-shared")) return copy_mapped(MAP_SHARED);
  if (is("overwrite-input")) return tried(write(writable_input(), "x", 1));
  if (is("truncate-input")) return tried(ftruncate(writable_input(), 0));
  if (is("map-input-for-writing")) return !map(1, PROT_WRITE, MAP_SHARED, writable_input());
  if (is("print")) return fill(1, number(0));
  if (is("flood-errors")) return flood_errors(number(0));
  if (is("descriptors")) return list_descriptors();
  if (is("environment")) return list_environment();
  return kMisused;
}
