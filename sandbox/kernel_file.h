#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "base/fd.h"

// The small text files in /proc and in cgroups.
namespace sandbox {

/// Empty if it cannot be read, as when its process has just ended.
std::string read_kernel_file(const base::Fd& folder, const std::string& name);
std::string read_kernel_file(const std::string& path);

/// Sets `name` in one write, which is how the kernel wants it.
void write_kernel_file(const base::Fd& folder, const std::string& name, std::string_view value);

/// The number that `text` starts with; 0 if there is none.
std::uint64_t leading_number(std::string_view text);

/// The number on the line that starts with `key` and a blank; 0 if there is no such line.
std::uint64_t number_after(std::string_view text, std::string_view key);

}  // namespace sandbox
