// Uses the sandbox as the judge does: lets Host choose, says what it chose, and runs a command.

#include <iostream>

#include "sandbox/host.h"
#include "sandbox/sandbox.h"

int main(int count, char** words) {
  using namespace sandbox;
  try {
    Host::Options options;
    options.defaults.helper = SANDBOX_HELPER;
    const Host host(options);
    for (const auto& [kind, reason, remedy] : host.unavailable()) {
      std::cout << "not " << kind << ": " << reason << "; " << remedy << '\n';
    }
    const Setup& setup = host.setup();
    std::cout << "chose " << name_of(setup.isolation) << ' ' << name_of(setup.accounting);
    for (const std::string& parent : setup.cgroup_parents) std::cout << ' ' << parent;
    std::cout << '\n' << std::flush;

    Spec spec;
    spec.command.assign(words + 1, words + count);
    spec.limits.cpu = spec.limits.wall = std::chrono::minutes(5);
    return Sandbox(setup, spec).run().succeeded() ? 0 : 1;
  } catch (const std::exception& error) {
    std::cout << error.what() << '\n';
    return 1;
  }
}
