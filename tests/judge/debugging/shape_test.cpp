#include "judge/debugging/shrink/shape.h"

#include <gtest/gtest.h>

namespace judge::shrink {
namespace {

struct Case {
  const char* example;
  std::vector<const char*> fitting;
  std::vector<const char*> unfitting;
};

TEST(Shape, KeepsTheCountsAndWhatIsTrueOfTheValues) {
  const std::vector<Case> cases = {
      {"5\n9 3 3 70 1\n",
       {"2\n1 1\n", "1\n4\n"},
       {"5\n1 1\n", "2\n1 1 1\n", "2\n0 1\n", "0\n\n", "1\n1\n1\n"}},
      {"4\n2 4 1 3\n", {"2\n2 1\n"}, {"2\n1 1\n", "2\n1 3\n"}},
      {"5 2\n10 20 20 30 90\n", {"3 2\n1 1 2\n"}, {"3 2\n2 1 2\n", "3 1\n1 1 2\n", "1 2\n1\n"}},
      {"5\n1 2\n3 2\n4 2\n4 5\n",
       {"3\n1 2\n2 3\n"},
       {"4\n1 2\n2 3\n3 1\n", "3\n1 2\n2 4\n", "3\n1 2\n"}},
      {"2\n1\n7\n1\n8\n", {"2\n1\n6\n1\n6\n"}, {"1\n1\n7\n1\n8\n", "1\n1\n7\n"}},
      {"4 5\n..#..\n#....\n.....\n..#.#\n", {"1 5\n..#..\n"}, {"1 5\n..#\n", "1 5\n..a..\n"}}};
  for (const auto& [example, fitting, unfitting] : cases) {
    const Shape shape(example);
    EXPECT_TRUE(shape.fits(example)) << example;
    for (const char* input : fitting) EXPECT_TRUE(shape.fits(input)) << input;
    for (const char* input : unfitting) EXPECT_FALSE(shape.fits(input)) << input;
  }
}

}  // namespace
}  // namespace judge::shrink
