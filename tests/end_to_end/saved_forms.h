#pragma once

#include <map>
#include <string>

namespace end_to_end {

std::string encoded(const std::string& text, const char* encoding);

/// The ways in which people save `text`, which ends with a line break, by name.
std::map<std::string, std::string> forms_of(const std::string& text);

}  // namespace end_to_end
