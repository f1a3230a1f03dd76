#pragma once

#include <filesystem>

namespace support {

/// Creates a history of judged submissions: a minute apart from 2020 on, of the users u0 to u499
/// and the problems p0 to p9. Only the first is in Go, and JE.
void fill_history(const std::filesystem::path& path, int submissions);

}  // namespace support
