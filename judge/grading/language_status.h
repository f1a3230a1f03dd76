#pragma once

#include "judge/grading/judge_host.h"

namespace judge {

/// Checks that the language's toolchain is installed, and reads its version.
LanguageStatus inspect_language(const JudgeHost& host, const Language& language);

/// Like `inspect_language`, but also grades the language's `hello` program, bypassing the cache.
LanguageStatus test_language(JudgeHost& host, const Language& language, double time_factor = 1);

}  // namespace judge
