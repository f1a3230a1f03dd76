#include "judge/db/file_system.h"

#include <sys/vfs.h>

#include <cstdint>

namespace judge {

std::string_view shared_file_system_of(const std::filesystem::path& database) {
  struct statfs found{};
  std::error_code absent;
  std::filesystem::path path = std::filesystem::absolute(database, absent);
  while (statfs(path.c_str(), &found) < 0 && path.has_relative_path()) path = path.parent_path();
  switch (static_cast<std::uint32_t>(found.f_type)) {
    case 0x6969:
      return "NFS";
    case 0x01021997:  // WSL 2 mounts Windows's drives with it.
      return "9P";
    case 0x517B:
    case 0xFF534D42:
    case 0xFE534D42:
      return "SMB";
    case 0x65735546:  // Such as virtiofs and sshfs.
      return "FUSE";
    case 0x6A656A63:
      return "a folder that Docker Desktop shares";
    case 0x5346414F:
    case 0x6B414653:
      return "AFS";
    case 0x0BD00BD0:
      return "Lustre";
    case 0x47504653:
      return "GPFS";
    case 0x00C36400:
      return "Ceph";
    case 0x786F4256:
      return "vboxsf";
    default:
      return "";
  }
}

}  // namespace judge
