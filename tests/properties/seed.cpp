// Every run tries the same cases, unless it is asked for others, as with
// RC_PARAMS="seed=7 max_success=100000".

#include <gtest/gtest.h>

#include <cstdlib>
#include <string>

namespace {

class FixedSeed : public testing::Environment {
  /// RapidCheck takes the last value that a key is given.
  void SetUp() override {
    const char* given = std::getenv("RC_PARAMS");
    const std::string parameters = std::string("seed=1 max_success=500 ") + (given ? given : "");
    setenv("RC_PARAMS", parameters.c_str(), 1);
  }
};

const testing::Environment* const kFixedSeed = testing::AddGlobalTestEnvironment(new FixedSeed);

}  // namespace
