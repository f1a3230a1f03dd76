#include "tests/support/zip.h"

#include <sys/stat.h>

namespace support {
namespace {

template <int Size>
std::string field(std::uint64_t value) {
  std::string bytes;
  for (int index = 0; index < Size; ++index) bytes += static_cast<char>(value >> (8 * index));
  return bytes;
}

std::uint32_t checksum(const std::string& bytes) {
  std::uint32_t crc = ~0U;
  for (const char byte : bytes) {
    crc ^= static_cast<unsigned char>(byte);
    for (int bit = 0; bit < 8; ++bit) crc = (crc >> 1) ^ (0xEDB88320 * (crc & 1));
  }
  return ~crc;
}

/// What an entry's header and its line in the directory have in common.
std::string facts_of(const ZipEntry& entry) {
  constexpr std::uint32_t kNoonInJanuary2020 = 0x5020'6000;
  return field<2>(20) + field<2>(entry.flags) + field<2>(0) +
         field<4>(kNoonInJanuary2020 | entry.day << 16) + field<4>(checksum(entry.bytes)) +
         field<4>(entry.bytes.size()) + field<4>(entry.stated_size.value_or(entry.bytes.size())) +
         field<2>(entry.name.size()) + field<2>(0);
}

}  // namespace

std::string zip_of(const std::vector<ZipEntry>& entries) {
  constexpr std::uint16_t kMadeOnUnix = 0x0314;
  std::string body;
  std::string directory;
  for (const ZipEntry& entry : entries) {
    const std::uint32_t mode = (entry.is_link ? S_IFLNK : S_IFREG) | 0644;
    for (const std::string& part :
         {std::string("PK\1\2"), field<2>(kMadeOnUnix), facts_of(entry), field<6>(0),
          field<4>(mode << 16), field<4>(body.size()), entry.name}) {
      directory += part;
    }
    body.append("PK\3\4").append(facts_of(entry)).append(entry.name).append(entry.bytes);
  }
  return body + directory + "PK\5\6" + field<4>(0) + field<2>(entries.size()) +
         field<2>(entries.size()) + field<4>(directory.size()) + field<4>(body.size()) +
         field<2>(0);
}

}  // namespace support
