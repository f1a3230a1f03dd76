#pragma once

#include <gmock/gmock.h>

#include <filesystem>
#include <future>
#include <ostream>
#include <set>
#include <string>
#include <vector>

#include "sandbox/sandbox.h"
#include "tests/sandbox/observations.h"
#include "tests/support/process.h"
#include "tests/support/temporary_folder.h"

namespace sandbox {

std::ostream& operator<<(std::ostream& stream, Ending ending);
std::ostream& operator<<(std::ostream& stream, const Outcome& outcome);

}  // namespace sandbox

namespace sandbox::test {

namespace fs = std::filesystem;
using namespace std::chrono_literals;
using base::Fd;
using base::mib;
using Words = std::vector<std::string>;

MATCHER_P(ends_in, ending, "") {
  return arg.ending == ending;
}

MATCHER_P(exits_with, status, "") {
  return arg.ending == Ending::Exited && arg.status == status;
}

MATCHER_P(dies_of, signal, "") {
  return arg.ending == Ending::Signalled && arg.status == signal;
}

std::string output_of(const Outcome& outcome);
std::future<Outcome> run_in_background(Sandbox& sandbox);
/// A size as a probe's argument.
std::string spell(Bytes size);

/// A command is a probe's name and its arguments. After each test, nothing may be left behind.
class SandboxTest : public testing::Test {
 public:
  static void prepare(const sandbox::Setup& setup, const fs::path& probes);

 protected:
  SandboxTest();
  void TearDown() override;

  Spec spec_for(const Words& command) const;
  Sandbox open(const Words& command, const std::stop_token& stop = {}) const;
  Outcome run(const Words& command, const Input& input = Input()) const;
  /// The same command outside any sandbox, as the user who runs are.
  support::Invocation unconfined(const Words& command) const;

  /// The probe is refused in the sandbox with an errno, and then succeeds unconfined.
  void expect_guarded(const Words& command) const;
  /// The same, for a feature that a kernel may be without: then the control cannot succeed, and
  /// the `refusal` must be the filter's own.
  void expect_filtered(const Words& command, int refusal) const;

  /// A file in `outside` that only the sandbox keeps from runs: its owner is who runs are.
  fs::path canary(const fs::path& name) const;
  static void give_to_runs(const fs::path& path);

  /// Any besides the Host's own.
  bool has_new_descendants() const;
  /// The sandbox's temporary folders and cgroups.
  static std::set<fs::path> claimed_folders();

  static constexpr std::string_view kSecret = "secret";

  sandbox::Setup setup;
  /// The basis of each sandbox. Its limits on time are generous, for slow and busy hosts.
  Spec spec;
  support::TemporaryFolder outside;

 private:
  support::TemporaryFolder control_folder_;
  std::vector<pid_t> descendants_before_ = descendants();
  std::set<fs::path> folders_before_ = claimed_folders();
  std::size_t descriptors_before_;
};

}  // namespace sandbox::test
