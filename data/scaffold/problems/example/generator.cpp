// Prints one input, the same for the same flags.
//
//   --count N   from problem.yaml
//   --size S    from `judge stress`: tiny (1) to the largest (100)
#include <setter.h>

#include <cstdio>

int main(int argc, char** argv) {
  const setter::Flags flags(argc, argv, {"--count", "--size"});
  setter::Random random(flags.seed());
  const int size = flags.integer("--size", 1, 100).value_or(100);
  const int count = flags.integer("--count", 1, 1000).value_or(1 + 999 * size * size / 10'000);
  const int largest = random.chance(1, 2) ? 1'000'000'000 : size;

  std::printf("%d\n", count);
  for (int i = 1; i <= count; ++i) {
    std::printf("%d%c", random.between(-largest, largest), i < count ? ' ' : '\n');
  }
}
