#include "sandbox/helper/visible_paths.h"

#include <algorithm>
#include <set>

#include "base/ranges.h"

namespace sandbox {
namespace {

namespace fs = std::filesystem;

constexpr std::array kSystemPaths = {"/usr",
                                     "/bin",
                                     "/lib",
                                     "/lib32",
                                     "/lib64",
                                     "/libx32",
                                     "/sbin",
                                     "/etc/ld.so.cache",
                                     "/etc/alternatives"};
constexpr int kMaxLinks = 40;

bool contains(const fs::path& folder, const fs::path& path) {
  return std::ranges::mismatch(folder, path).in1 == folder.end();
}

/// Adds the path that `path` resolves to, and every symbolic link on the way there.
void resolve(const fs::path& path, std::set<fs::path>& found, int links_left = kMaxLinks) {
  std::error_code error;
  fs::path resolved = "/";
  for (auto part = path.begin(); part != path.end(); ++part) {
    if (part->empty() || *part == ".") continue;
    resolved = *part == ".." ? resolved.parent_path() : resolved / *part;
    const fs::file_status status = fs::symlink_status(resolved, error);
    if (!fs::exists(status) || links_left == 0) return;
    if (fs::is_symlink(status)) {
      found.insert(resolved);
      fs::path target = resolved.parent_path() / fs::read_symlink(resolved);
      while (++part != path.end()) target /= *part;
      resolve(target, found, links_left - 1);
      return;
    }
  }
  found.insert(resolved);
}

void add_except_hidden(const fs::path& path, const std::vector<fs::path>& hidden,
                       std::vector<fs::path>& visible) {
  if (base::contains(hidden, path)) return;
  if (std::ranges::none_of(hidden, [&](const fs::path& it) { return contains(path, it); })) {
    visible.push_back(path);
    return;
  }
  std::error_code unlistable;
  for (const auto& entry : fs::directory_iterator(path, unlistable)) {
    add_except_hidden(entry.path(), hidden, visible);
  }
}

}  // namespace

std::vector<fs::path> visible_paths(const std::vector<std::string>& toolchain,
                                    const std::vector<std::string>& hidden) {
  std::set<fs::path> wanted;
  for (const char* path : kSystemPaths) resolve(path, wanted);
  for (const std::string& path : toolchain) resolve(path, wanted);

  std::vector<fs::path> real_hidden;
  for (const std::string& path : hidden) {
    std::error_code error;
    const fs::path real = fs::weakly_canonical(path, error);
    if (!error) real_hidden.push_back(real);
  }

  std::vector<fs::path> visible;
  for (const fs::path& path : wanted) {  // The set is sorted, so a folder precedes its content.
    if (std::ranges::none_of(visible, [&](const fs::path& it) { return contains(it, path); })) {
      add_except_hidden(path, real_hidden, visible);
    }
  }
  return visible;
}

}  // namespace sandbox
