#pragma once

#include <string_view>

// The files in data/, as the build copied them into the program.
namespace judge::embedded {

extern const std::string_view kCompilePython;
extern const std::string_view kLanguagesYaml;
extern const std::string_view kSetterHeader;

}  // namespace judge::embedded
