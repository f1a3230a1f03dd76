#include "base/folder_tree.h"

#include <sys/stat.h>
#include <unistd.h>

#include <cstdio>
#include <stdexcept>
#include <tuple>

#include "base/system_call.h"

namespace base {
namespace {

constexpr int kFolderFlags = O_RDONLY | O_DIRECTORY | O_NOFOLLOW;
constexpr int kMaxCopyDepth = 64;

/// Removes a file or an empty folder. For any other folder, makes it accessible and returns false.
bool remove_leaf(const Fd& parent, const std::string& name) {
  if (unlinkat(parent.number(), name.c_str(), 0) == 0 || errno == ENOENT) return true;
  if (errno != EISDIR) throw_errno("remove", name);
  if (unlinkat(parent.number(), name.c_str(), AT_REMOVEDIR) == 0) return true;
  if (errno != ENOTEMPTY && errno != EEXIST) throw_errno("remove", name);
  std::ignore = fchmodat(parent.number(), name.c_str(), 0700, 0);  // Opening it reports a failure.
  return false;
}

void copy_level(const Fd& from, const Fd& to, int depth) {
  if (depth > kMaxCopyDepth) throw std::runtime_error("folders are nested too deeply to copy");
  for (const std::string& name : from.entries()) {
    struct stat status{};
    check(fstatat(from.number(), name.c_str(), &status, AT_SYMLINK_NOFOLLOW), "examine", name);
    if (S_ISDIR(status.st_mode)) {
      check(mkdirat(to.number(), name.c_str(), 0755), "create", name);
      const Fd copy = to.open_inside(name, kFolderFlags);
      check(fchmod(copy.number(), 0755), "set the mode of", name);
      copy_level(from.open_inside(name, kFolderFlags), copy, depth + 1);
    } else if (S_ISREG(status.st_mode)) {
      const Fd copy = to.open_inside(name, O_WRONLY | O_CREAT | O_EXCL, 0755);
      check(fchmod(copy.number(), 0755), "set the mode of", name);
      copy.write_file(from.open_inside(name, O_RDONLY | O_NOFOLLOW));
    }
  }
}

}  // namespace

void remove_tree(const Fd& parent, const std::string& name) {
  if (remove_leaf(parent, name)) return;
  empty_folder(parent.open_inside(name, kFolderFlags));
  check(unlinkat(parent.number(), name.c_str(), AT_REMOVEDIR), "remove", name);
}

// Recursion would need one open descriptor for each level. Moving each non-empty subfolder up to
// the top needs only two descriptors, at any depth.
void empty_folder(const Fd& folder) {
  unsigned long moved = 0;
  const auto move_to_top = [&](const Fd& inner, const std::string& name) {
    while (renameat(inner.number(), name.c_str(), folder.number(),
                    ("hoisted-" + std::to_string(++moved)).c_str()) < 0) {
      if (errno != ENOTEMPTY && errno != EEXIST && errno != ENOTDIR) throw_errno("move", name);
    }
  };
  for (auto names = folder.entries(); !names.empty(); names = folder.entries()) {
    for (const std::string& name : names) {
      if (remove_leaf(folder, name)) continue;
      const Fd inner = folder.open_inside(name, kFolderFlags);
      for (const std::string& child : inner.entries()) {
        if (!remove_leaf(inner, child)) move_to_top(inner, child);
      }
    }
  }
}

void copy_tree(const Fd& from, const Fd& to) {
  copy_level(from, to, 0);
}

}  // namespace base
