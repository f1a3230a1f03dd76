#include "judge/web/shared_views.h"

#include <gtest/gtest.h>

#include <atomic>

#include "tests/support/process.h"

namespace judge::web {
namespace {

class Counting : public testing::Test {
 protected:
  /// Returns the number of the copy that a request gets.
  int get(std::size_t size, const std::string& key = "a") {
    return std::stoi(
        views.get(key, [this, size] { return std::to_string(++made) + std::string(size, ' '); })
            ->text);
  }

  std::atomic<int> made = 0;
  SharedViews views;
};

TEST_F(Counting, ASmallViewIsAlwaysNew) {
  for (int request = 1; request <= 50; ++request) EXPECT_EQ(get(100), request);
}

TEST_F(Counting, ACrowdSharesALargeViewThatIsStillReplaced) {
  for (int request = 1; request <= 4; ++request) EXPECT_EQ(get(20'000), request);
  for (int request = 0; request < 1000; ++request) get(20'000);
  const int shared = made;
  EXPECT_LT(shared, 500);
  EXPECT_GT(get(20'000, "another"), shared);
  EXPECT_TRUE(support::eventually([&] { return get(20'000) > shared; }));
  const int latest = made;
  views.clear();
  EXPECT_GT(get(20'000), latest);
}

}  // namespace
}  // namespace judge::web
