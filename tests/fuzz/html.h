#pragma once

#include <string>
#include <string_view>

namespace judge::fuzz {

/// The text of `html`, with what `html_escaped` does undone. Requires that it has no tag but those
/// among `tags`, and no attribute or address that could run anything.
std::string text_of_inert_html(std::string_view html, std::string_view tags);

}  // namespace judge::fuzz
