#pragma once

#include <string>

#include "judge/cli/terminal.h"
#include "judge/cli/usage/syntax.h"

namespace judge::cli {

/// "judge 1.0.0"
std::string version();

/// "judge show [OPTIONS] ID"
std::string synopsis_of(const CommandPath& path);
/// "-j, --jobs N"
std::string spelling_of(const Parameter& parameter);

/// In the stream's width and style.
std::string help_for(const CommandPath& path, const Stream& stream);

}  // namespace judge::cli
