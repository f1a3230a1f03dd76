#pragma once

#include <string>
#include <string_view>

#include "judge/model/excerpt.h"

// Renders untrusted text as escaped HTML.
namespace judge::web {

/// Returns a <span class="line"> for each line. A script adds the colours.
std::string numbered(std::string_view source);

/// Returns at most `max_lines` around the first difference, with the differing word in <mark>.
std::string marked(const Excerpt& excerpt, std::size_t max_lines);

}  // namespace judge::web
