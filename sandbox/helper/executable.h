#pragma once

#include "base/fd.h"

namespace sandbox {

/// The memory that an executable's largest writable segment asks for, static arrays included.
/// Zero for anything but a 64-bit ELF file.
base::Bytes static_allocation(const base::Fd& executable);

}  // namespace sandbox
