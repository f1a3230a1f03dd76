// Each behaviour acts on the path that it is given.
#include <sys/file.h>
#include <sys/inotify.h>
#include <sys/xattr.h>

#include "probe.h"

static int print(const char* path) {
  char buffer[kPage];
  return tried(write(1, buffer, must(read(must(open(path, O_RDONLY)), buffer, sizeof buffer))));
}

static int behave(void) {
  const char* path = word(0);
  struct flock whole_file = {.l_type = F_RDLCK};
  if (is("open")) return tried(open(path, O_RDONLY));
  if (is("print")) return print(path);
  if (is("print-through-link")) return must(symlink(path, "link")), print("link");
  if (is("hard-link")) return tried(link(path, "hard-link"));
  if (is("watch")) return tried(inotify_add_watch(must(inotify_init()), path, IN_ALL_EVENTS));

  if (is("create")) return tried(open(path, O_WRONLY | O_CREAT | O_EXCL, 0644));
  if (is("make-folder")) return tried(mkdir(path, 0755));
  if (is("make-link")) return tried(symlink("target", path));
  if (is("make-fifo")) return tried(mkfifo(path, 0644));
  if (is("append")) return fill(must(open(path, O_WRONLY | O_APPEND)), 1);
  if (is("truncate")) return tried(truncate(path, 0));
  if (is("truncate-on-open")) return tried(open(path, O_RDONLY | O_TRUNC));
  if (is("truncate-without-access")) return tried(open(path, O_ACCMODE | O_TRUNC));
  if (is("remove")) return tried(unlink(path));
  if (is("move")) return tried(rename(path, "moved"));

  if (is("chmod")) return tried(chmod(path, 0600));
  if (is("fchmod")) return tried(fchmod(must(open(path, O_RDONLY)), 0600));
  if (is("fchmodat")) return tried(fchmodat(AT_FDCWD, path, 0600, 0));
  if (is("chown")) return tried(chown(path, getuid(), getgid()));
  if (is("fchown")) return tried(fchown(must(open(path, O_RDONLY)), getuid(), getgid()));
  if (is("utime")) return tried(utimensat(AT_FDCWD, path, NULL, 0));
  if (is("setxattr")) return tried(setxattr(path, "user.probe", "1", 1, 0));

  if (is("flock")) return tried(flock(must(open(path, O_RDONLY)), LOCK_SH | LOCK_NB));
  if (is("record-lock")) return tried(fcntl(must(open(path, O_RDONLY)), F_SETLK, &whole_file));
  if (is("query-lock")) return tried(fcntl(must(open(path, O_RDONLY)), F_GETLK, &whole_file));
  return kMisused;
}
