#include "sandbox/helper/executable.h"

#include <elf.h>
#include <unistd.h>

#include <algorithm>
#include <cstring>

namespace sandbox {
namespace {

bool read_record(const base::Fd& file, std::uint64_t offset, auto& record) {
  return pread(file.number(), &record, sizeof record, static_cast<off_t>(offset)) == sizeof record;
}

}  // namespace

base::Bytes static_allocation(const base::Fd& executable) {
  Elf64_Ehdr header{};
  if (!read_record(executable, 0, header) || std::memcmp(header.e_ident, ELFMAG, SELFMAG) != 0 ||
      header.e_ident[EI_CLASS] != ELFCLASS64) {
    return {};
  }
  base::Bytes largest;
  for (std::uint64_t index = 0; index < header.e_phnum; ++index) {
    Elf64_Phdr segment{};
    if (!read_record(executable, header.e_phoff + index * sizeof segment, segment)) break;
    if (segment.p_type == PT_LOAD && (segment.p_flags & PF_W) != 0) {
      largest = std::max(largest, base::Bytes(segment.p_memsz));
    }
  }
  return largest;
}

}  // namespace sandbox
