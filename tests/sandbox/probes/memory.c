#include "probe.h"

enum { kPrivate = MAP_PRIVATE | MAP_ANONYMOUS, kReadWrite = PROT_READ | PROT_WRITE };

static volatile char sparse_array[512 * kMib];

static char* touch(long mib) {
  char* block = map(mib * kMib, kReadWrite, kPrivate, -1);
  for (long at = 0; at < mib * kMib; at += kPage) block[at] = 1;
  return block;
}

static int read_input(void) {
  static char buffer[1 << 16];
  long total = 0;
  for (long got; (got = must(read(0, buffer, sizeof buffer))) > 0;) total += got;
  return printf("%ld", total) < 0;
}

static int map_input(void) {
  const long size = must(lseek(0, 0, SEEK_END));
  const volatile char* input = map(size, PROT_READ, MAP_PRIVATE, 0);
  for (long at = 0; at < size; at += 256) (void)input[at];
  usleep(30000);  // The mapping is found by sampling.
  return printf("%ld", size) < 0;
}

static int recurse(long pages) {
  volatile char frame[kPage - 64];
  frame[pages % 2] = 0;  // With a fixed index, Clang keeps just that byte.
  return (pages > 0 ? recurse(pages - 1) : 0) + frame[pages % 2];
}

/// Reading maps the shared page of zeros, which costs a page table and no resident memory.
static int grow_page_tables(long mib) {
  const long stride = 2 * kMib, size = mib * kMib / kPage * stride;
  const volatile char* block = map(size, PROT_READ, kPrivate | MAP_NORESERVE, -1);
  for (long at = 0; at < size; at += stride) (void)block[at];
  return linger();
}

static int touch_in_children(long children, long mib) {
  while (children-- > 0) {
    if (spawn() == 0) return touch(mib), linger();
  }
  return reap_all();
}

static int share_with_children(long children, long mib) {
  touch(mib);
  while (children-- > 0) {
    if (spawn() == 0) return usleep(60000);
  }
  return reap_all();
}

static void* touch_and_linger(void* unused) {
  usleep(20000);
  touch(number(0));
  linger();
  return unused;
}

static int touch_without_main_thread(void) {
  pthread_t thread;
  pthread_create(&thread, NULL, touch_and_linger, NULL);
  pthread_exit(NULL);
}

static int touch_on_signal(long mib) {
  sigset_t go;
  sigemptyset(&go);
  sigaddset(&go, SIGUSR1);
  sigprocmask(SIG_BLOCK, &go, NULL);
  pthread_setname_np(pthread_self(), "ready");
  must(sigwaitinfo(&go, NULL));
  return touch(mib) == NULL;
}

static int behave(void) {
  if (is("touch")) return touch(number(0)) == NULL;
  if (is("touch-and-free")) return munmap(touch(number(0)), number(0) * kMib);
  if (is("touch-and-linger")) return touch(number(0)), linger();
  if (is("touch-and-read")) return touch(number(0)), read_input();
  if (is("touch-and-map")) return touch(number(0)), map_input();
  if (is("touch-on-signal")) return touch_on_signal(number(0));
  if (is("touch-in-children")) return touch_in_children(number(0), number(1));
  if (is("touch-without-main-thread")) return touch_without_main_thread();
  if (is("share-with-children")) return share_with_children(number(0), number(1));
  if (is("sparse-array")) return sparse_array[0] = sparse_array[sizeof sparse_array - 1];
  if (is("reserve")) return map(1L << 38, PROT_NONE, kPrivate, -1) == NULL;
  if (is("recurse")) return recurse(number(0) * kMib / kPage);
  if (is("page-tables")) return grow_page_tables(number(0));
  if (is("huge-block")) return *(volatile char*)malloc(1L << 44) = 0;
  if (is("abort")) abort();
  if (is("raise")) return tried(raise(number(0)));

  if (is("memfd")) return tried(memfd_create("probe", 0));
  if (is("shared-mapping")) return !map(kPage, kReadWrite, MAP_SHARED | MAP_ANONYMOUS, -1);
  if (is("dev-zero")) return !map(kPage, kReadWrite, MAP_SHARED, must(open("/dev/zero", O_RDWR)));
  if (is("huge-pages")) return !map(kPage, PROT_NONE, kPrivate | MAP_HUGETLB | MAP_NORESERVE, -1);
  if (is("forget-peak")) return tried(write(must(open("/proc/self/clear_refs", O_WRONLY)), "5", 1));
  return kMisused;
}
