#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "judge/support/common.h"

// Creation of archives. They record no times or owners, so the same files give the same bytes.
namespace judge::disk {

struct NamedBytes {
  std::string name;
  std::string bytes;
};

enum class ArchiveFormat : std::uint8_t { Tar, Zip };

std::string pack(const std::vector<NamedBytes>& files, ArchiveFormat format = ArchiveFormat::Tar);
/// Returns the files in a tar archive that `pack` made. It applies no limits.
std::vector<NamedBytes> unpack(std::string_view tar);

/// Creates a zip archive of the files `names` in `folder`, keeping their executable bits.
void write_zip(const fs::path& folder, const std::vector<std::string>& names, const fs::path& zip);

}  // namespace judge::disk
