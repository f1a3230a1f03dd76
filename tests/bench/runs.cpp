// What one run, and one more test, cost beyond starting a process.

#include <fmt/format.h>

#include "base/strings.h"
#include "sandbox/host.h"
#include "sandbox/sandbox.h"
#include "tests/bench/measure.h"

namespace bench {
namespace {

constexpr int kBatch = 100;

Work batch_of(const Work& work, int count = kBatch) {
  return [=] {
    for (int done = 0; done < count; ++done) work();
  };
}

Work bare_spawns(const std::string& program, int count = kBatch) {
  return batch_of([=] { spawn({program}); }, count);
}

/// One of isolate's boxes, for as long as the object lives.
class IsolateBox {
 public:
  explicit IsolateBox(const support::fs::path& program) {
    const support::fs::path root(base::trim(must_run({{"isolate", kBox, "--init"}}).out));
    support::fs::copy(program, root / "box" / "empty");
  }
  IsolateBox(const IsolateBox&) = delete;
  IsolateBox& operator=(const IsolateBox&) = delete;
  ~IsolateBox() { support::run({{"isolate", kBox, "--cleanup"}}); }

  static void run() { spawn({"isolate", kBox, "--silent", "--time=1", "--run", "empty"}); }

 private:
  static constexpr const char* kBox = "--box-id=731";
};

}  // namespace

void time_runs() {
  const support::TemporaryFolder folder;
  const std::string program = build_empty_program(folder);
  std::vector<std::string> names = {"bare posix_spawn"};
  std::vector<Work> contenders = {bare_spawns(program)};

  const sandbox::Host host({.defaults = {.helper = SANDBOX_HELPER}});
  const sandbox::Spec spec{.command = {"../program/empty"}, .mounts = {{"program", folder.path()}}};
  std::vector<sandbox::Setup> setups = {host.setup()};
  if (host.setup().isolation == sandbox::Isolation::Namespaces) {
    const sandbox::Host fallback(
        {{.helper = SANDBOX_HELPER}, sandbox::Isolation::Landlock, sandbox::Accounting::Process});
    if (fallback.is_usable()) setups.push_back(fallback.setup());
  }
  for (const sandbox::Setup& setup : setups) {
    names.push_back(
        fmt::format("judge ({}, {})", name_of(setup.isolation), name_of(setup.accounting)));
    contenders.push_back(batch_of([box = std::make_shared<sandbox::Sandbox>(setup, spec)] {
      if (!box->run().succeeded()) throw std::runtime_error("the sandboxed run failed");
    }));
  }

  const std::vector<std::string> bubblewrap = {"bwrap",     "--unshare-all", "--die-with-parent",
                                               "--ro-bind", "/usr",          "/usr",
                                               "--ro-bind", program,         "/empty",
                                               "--proc",    "/proc",         "--dev",
                                               "/dev",      "--tmpfs",       "/tmp",
                                               "/empty"};
  const support::Finished trial = support::run({bubblewrap});
  if (trial.status == 0) {
    names.emplace_back("bubblewrap");
    contenders.push_back(batch_of([&] { spawn(bubblewrap); }));
  }
  std::optional<IsolateBox> box;
  if (is_on_path("isolate")) {
    box.emplace(program);
    names.emplace_back("isolate");
    contenders.push_back(batch_of(IsolateBox::run));
  }

  const std::vector<double> times = race(11, contenders);
  print_heading("One run of an empty static program");
  for (std::size_t index = 0; index < names.size(); ++index) {
    print_row(names[index], times[index] / kBatch,
              index > 0 ? fmt::format("{:.2f}x the time", times[index] / times[0]) : "",
              names[index].starts_with("judge") ? "target 1.5x" : "");
  }
  if (trial.status != 0) fmt::print("  bubblewrap does not work here: {}", trial.err);
}

void time_further_tests() {
  constexpr int kSpawns = 500;
  const std::vector<int> sizes = {1, 200, 2000, 20000};
  const Workbench bench;
  bench.folder.write("sum.c", R"(#include <stdio.h>
int main(void) { long a, b; scanf("%ld %ld", &a, &b); printf("%ld\n", a + b); }
)");
  std::vector<Work> contenders = {bare_spawns(build_empty_program(bench.folder), kSpawns)};
  for (const int size : sizes) {
    bench.add_sums(std::to_string(size), size);
    contenders.emplace_back(
        [&, size] { bench.submit(std::to_string(size), "sum.c", {"--jobs", "1"}); });
  }
  contenders[1]();  // Compiles it.

  const std::vector<double> times = race(3, contenders);
  const double bare = times[0] / kSpawns;
  print_heading("Each further test in `submit --jobs 1`, checked and recorded");
  print_row("bare posix_spawn", bare);
  for (std::size_t index = 1; index < sizes.size(); ++index) {
    const double each = (times[index + 1] - times[1]) / (sizes[index] - 1);
    print_row(fmt::format("judge, {} tests", sizes[index]), each,
              fmt::format("{:.2f}x the time", each / bare), "target 2.5x");
  }
}

}  // namespace bench
