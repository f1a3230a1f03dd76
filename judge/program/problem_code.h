#pragma once

#include <vector>

#include "judge/model/error.h"
#include "judge/model/problem.h"
#include "judge/program/source.h"

// Where sources meet a problem: what it adds to a submission, and the programs that come with it.
namespace judge {

/// A program is in a language that this host cannot run.
class UnavailableLanguage : public InputError {
 public:
  using InputError::InputError;
};

bool is_allowed(const Problem& problem, const Languages& languages, const Language& language);
/// Throws InputError if the problem does not take that language.
void require_allowed(const Problem& problem, const Languages& languages, const Language& language);

/// With the files that the problem includes.
Source as_solution(Source source, const Problem& problem, const Languages& languages);

/// The ways to read one of the problem's own programs, to be tried in turn: a package's C++ may be
/// C++20 or C++17. There is at least one. Throws UnavailableLanguage or another InputError.
std::vector<Source> sources_of(const Code& code, const Problem& problem, const Languages& languages,
                               Author author);

}  // namespace judge
