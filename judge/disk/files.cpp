#include "judge/disk/files.h"

#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <cstdlib>
#include <cstring>

#include "base/fd.h"
#include "judge/model/error.h"
#include "judge/text/decode.h"
#include "judge/text/names.h"
#include "judge/text/utf8.h"

namespace judge::disk {

std::string shown(const fs::path& path) {
  std::error_code no_current_folder;
  const fs::path relative = path.lexically_relative(fs::current_path(no_current_folder));
  return relative.empty() || *relative.begin() == ".." ? path : relative;
}

std::string read_users_file(const fs::path& path, std::string_view what, Bytes limit) {
  const bool is_stdin = path == "-";
  const std::string name = is_stdin ? "on standard input" : shown(path);
  const base::Fd file =
      is_stdin ? base::Fd(fcntl(STDIN_FILENO, F_DUPFD_CLOEXEC, 0)) : base::Fd::try_open(path);
  struct stat status{};
  if (!file || fstat(file.number(), &status) < 0) {
    const int error = errno;
    throw InputError("cannot read the {} {}: {}; check its {}", what, name, std::strerror(error),
                     error == EACCES ? "permissions" : "path");
  }
  if (S_ISDIR(status.st_mode)) throw InputError("the {} {} is a folder; name a file", what, name);
  if (Bytes(status.st_size) <= limit) {
    std::string bytes = file.read(limit + Bytes(1));
    if (Bytes(bytes.size()) <= limit) return bytes;
  }
  throw InputError("the {} {} is over the limit of {}; check that it is the right file", what, name,
                   to_text(limit));
}

std::string read_users_text(const fs::path& path, std::string_view what, Bytes limit) {
  return text::decoded(read_users_file(path, what, limit));
}

void write_new(const fs::path& path, std::string_view bytes) {
  base::Fd::open(path, O_WRONLY | O_CREAT | O_EXCL, 0644).write(bytes);
  fs::permissions(path, fs::perms::group_read | fs::perms::others_read, fs::perm_options::add);
}

std::vector<std::string> list_folder(const fs::path& folder) {
  const base::Fd opened = base::Fd::try_open(folder, O_RDONLY | O_DIRECTORY);
  if (!opened) {
    const int error = errno;
    if (error == ENOENT) return {};
    throw InputError("cannot read the folder {}: {}", shown(folder), std::strerror(error));
  }
  std::vector<std::string> names = opened.entries();
  std::erase_if(names, [](const std::string& name) { return name.starts_with('.'); });
  std::ranges::sort(names, text::natural_less);
  return names;
}

fs::path entry_named(const fs::path& folder, const std::string& name) {
  for (const std::string& entry : list_folder(folder)) {
    if (text::composed(entry) == name) return folder / entry;
  }
  return folder / name;
}

std::optional<std::string> environment(const char* name) {
  const char* value = std::getenv(name);
  if (value == nullptr || *value == '\0') return std::nullopt;
  return value;
}

}  // namespace judge::disk
