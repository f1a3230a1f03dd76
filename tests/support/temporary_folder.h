#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace support {

namespace fs = std::filesystem;

/// A new folder that other users may enter. It is removed with all that it holds.
class TemporaryFolder {
 public:
  TemporaryFolder();
  TemporaryFolder(const TemporaryFolder&) = delete;
  TemporaryFolder& operator=(const TemporaryFolder&) = delete;
  ~TemporaryFolder();

  const fs::path& path() const { return path_; }
  fs::path operator/(const fs::path& name) const { return path_ / name; }
  /// Creates the folders on the way. Returns the file's whole path.
  fs::path write(const fs::path& name, std::string_view bytes) const;

 private:
  fs::path path_;
};

std::string read_file(const fs::path& path);

}  // namespace support
