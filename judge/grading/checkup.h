#pragma once

#include <string>

#include "judge/grading/site.h"

namespace judge {

/// How a language fares on this host.
struct Checkup {
  bool is_installed = false;
  std::string version;
  /// What is wrong, with the remedy. Empty if nothing is.
  std::string trouble;
};

/// Finds the language's programs and asks for their version.
Checkup look_up(const Site& site, const Language& language);

/// Also compiles and runs its `hello` program afresh, as a submission would be.
Checkup exercise(Site& site, const Language& language);

}  // namespace judge
