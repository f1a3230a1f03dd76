#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace support {

struct ZipEntry {
  /// As the archive's maker encoded it.
  std::string name;
  /// For a link, where it leads.
  std::string bytes;
  bool is_link = false;
  /// The general-purpose flags.
  std::uint16_t flags = 0;
  /// What the entry claims to expand to.
  std::optional<std::uint32_t> stated_size;
  /// Its local time is noon on this day of January 2020.
  std::uint32_t day = 1;

  static constexpr std::uint16_t kEncrypted = 1;
  static constexpr std::uint16_t kUtf8Name = 1 << 11;
};

/// Written by hand, because no library would write the faulty ones.
std::string zip_of(const std::vector<ZipEntry>& entries);

}  // namespace support
