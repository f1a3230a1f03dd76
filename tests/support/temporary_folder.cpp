#include "tests/support/temporary_folder.h"

#include <cstdlib>

#include "base/fd.h"
#include "base/folder_tree.h"
#include "base/system_call.h"

namespace support {

TemporaryFolder::TemporaryFolder() {
  std::string pattern = fs::temp_directory_path() / "judge-test-XXXXXX";
  if (mkdtemp(pattern.data()) == nullptr) base::throw_errno("create", pattern);
  path_ = fs::canonical(pattern);
  fs::permissions(path_, static_cast<fs::perms>(0755));
}

TemporaryFolder::~TemporaryFolder() {
  base::remove_tree(base::Fd::open(path_.parent_path()), path_.filename());
}

fs::path TemporaryFolder::write(const fs::path& name, std::string_view bytes) const {
  fs::path file = path_ / name;
  fs::create_directories(file.parent_path());
  base::Fd::open(file, O_WRONLY | O_CREAT | O_TRUNC, 0644).write(bytes);
  return file;
}

std::string read_file(const fs::path& path) {
  return base::Fd::open(path).read();
}

}  // namespace support
