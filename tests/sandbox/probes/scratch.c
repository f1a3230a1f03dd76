// Each behaviour acts on the working folder.
#include "probe.h"

static int create(long index, mode_t mode) {
  char name[32];
  sprintf(name, "file-%ld", index);
  return must(open(name, O_RDWR | O_CREAT | O_EXCL, mode));
}

static int write_files(long count, long size) {
  for (long index = 0; index < count; ++index) {
    const int file = create(index, 0644);
    fill(file, size);
    close(file);
  }
  return 0;
}

/// Stays alive whatever happens, so that it is still holding the files when it is looked at.
static int hold_deleted(long count, long size, int only_mapped) {
  while (count-- > 0) {
    const int file = create(0, 0644);
    unlink("file-0");
    if (write(file, map(size, PROT_READ, MAP_PRIVATE | MAP_ANONYMOUS, -1), size) < size) break;
    if (only_mapped) map(kPage, PROT_READ, MAP_SHARED, file), close(file);
  }
  return linger();
}

/// The kernel hides the open files of a program that its user may execute but not read.
static int hold_deleted_unseen(void) {
  const int self = must(open(arguments[0], O_RDONLY)), copy = create(1, 0100);
  const long size = must(lseek(self, 0, SEEK_END));
  must(write(copy, map(size, PROT_READ, MAP_PRIVATE, self), size));
  close(copy);
  arguments[1] = "hold-deleted";
  return tried(execv("file-1", arguments));
}

static int leave_a_mess(const char* outside) {
  must(symlink(outside, "link"));
  must(mkdir("locked", 0));
  must(mkdir("unlistable", 0300));
  must(mkdir("unlistable/inner", 0500));
  for (int depth = 0; depth < 300; ++depth) must(mkdir("deep", 0700)), must(chdir("deep"));
  return 0;
}

static int behave(void) {
  if (is("write")) return write_files(number(0), number(1));
  if (is("hold-deleted")) return hold_deleted(number(0), number(1), 0);
  if (is("hold-deleted-mapped")) return hold_deleted(number(0), number(1), 1);
  if (is("hold-deleted-unseen")) return hold_deleted_unseen();
  if (is("nameless-file")) return tried(open(".", O_TMPFILE | O_RDWR, 0600));
  if (is("reserve")) return tried(fallocate(create(0, 0644), 0, 0, kPage));
  if (is("mess")) return leave_a_mess(word(0));
  return kMisused;
}
