#pragma once

#include <algorithm>
#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "judge/model/example_submission.h"
#include "judge/model/test.h"
#include "judge/support/quantity.h"

namespace judge {

/// A group of tests and subgroups (its members, in test order), and the rule that scores it.
struct ScoreGroup {
  enum class Rule : std::uint8_t {
    Sum,
    Min,
    Max,
    Average,
    /// Scores `most` if every member is accepted, and otherwise 0.
    AllOrNothing,
    /// The problem's grader decides the score and the verdict.
    Custom,
  };

  /// Which members must be accepted for the group to be accepted.
  enum class Acceptance : std::uint8_t { IfAllAre, IfAnyIs, Always };

  /// Empty for the root group, which is the whole problem.
  std::string name;
  std::string parent;
  Rule rule = Rule::Sum;
  /// The maximum score. Empty if it is unbounded.
  std::optional<double> most;
  /// Members after the first rejected one are ignored.
  bool stops_at_failure = false;
  /// The groups that this one depends on. It scores 0 unless all of their tests pass.
  std::vector<std::string> needs;
  Acceptance acceptance = Acceptance::IfAllAre;
  /// False if the parent's score ignores this group, as is common for samples.
  bool counts = true;
  bool scores_only_if_accepted = false;
  std::vector<std::string> grader_arguments;
  /// The minimum score of an accepted group.
  std::optional<double> least;
};

/// An entry of problem.yaml that describes a generated test.
struct TestRecipe {
  std::string group;
  std::string name;
  std::vector<std::string> arguments;
  int line = 0;
  /// The name of a program in generators/. Empty for the problem's main generator.
  std::string generator;

  std::string id() const { return group + "/" + name; }
};

struct ProblemLimits {
  static constexpr Duration kLeastTime = std::chrono::milliseconds(10);
  static constexpr Duration kMostTime = std::chrono::seconds(300);
  static constexpr Bytes kLeastMemory = base::mib(4);
  static constexpr Bytes kMostMemory = base::mib(65536);

  Duration time = std::chrono::seconds(1);
  Bytes memory = base::mib(256);
  /// If this is not set, the limit allows twice the size of the largest answer.
  std::optional<Bytes> output;
  /// Whether slower languages get their extra time.
  bool allowances = true;
  /// The time limit for each run of the checker or the interactor.
  Duration checker_time = std::chrono::seconds(60);
  /// The memory limit for each run of a jury program, unless submissions get more.
  Bytes checker_memory = base::mib(2048);
  /// Lower bounds on the limits for compiling a submission.
  Duration compile_time{};
  Bytes compile_memory;
  std::optional<Bytes> source_size;
  /// The workspace's `time_factor`, by which every time limit is multiplied on a slow host.
  double time_factor = 1;

  /// The CPU time for a compile step that usually gets `least`. A fast host does not shorten it.
  Duration compile_time_from(Duration least) const {
    return std::chrono::round<Duration>(std::max(least, compile_time) * std::max(time_factor, 1.0));
  }
};

/// The limits of a folder of tests, which has no file to state them in.
struct GivenLimits {
  std::optional<Duration> time;
  std::optional<Bytes> memory;
};

/// The margins required between the time limit and the example submissions' running times.
struct TimeLimitRule {
  /// The limit must be at least `fast_margin` times a fast submission's time. A slow submission
  /// must take at least `slow_margin` times the limit.
  double fast_margin = 2;
  double slow_margin = 1.5;
  /// Set while the limit still has to be inferred. The limit will be a multiple of this step.
  std::optional<Duration> step;
};

/// A test for a package's validators. Submissions are not run on it.
struct ValidatorTest {
  Test test;
  /// An output for the checker to judge. Without one, this tests the input validators.
  std::optional<fs::path> output;
  bool is_valid = false;
};

/// Extra data of an ICPC or Polygon package. The native format omits it or finds it by file name.
struct Package {
  enum class Format : std::uint8_t {
    IcpcLegacy,
    Icpc2025,
    Polygon,
    /// Only inputs and answers, or only programs, with nothing that describes them.
    LooseFiles,
  };

  Format format = Format::IcpcLegacy;
  /// The folder or archive that the package was loaded from.
  fs::path location;
  /// The package's own name, and an id that is the same for all its copies and revisions.
  std::string name;
  std::string identity;
  std::multimap<JuryRole, ProgramFile> programs;
  /// Folders with header files for `programs`.
  std::vector<fs::path> header_folders;
  std::vector<ExampleSubmission> examples;
  std::vector<ValidatorTest> validator_tests;
  /// The statement files by language code, such as "en".
  std::map<std::string, fs::path> statements;
  /// The problem's name in each language that has one.
  std::map<std::string, std::string> titles;

  /// Values that replace each {{name}} in the package's programs.
  std::map<std::string, std::string> constants;
  /// Features of the package that are ignored. Warnings may affect verdicts, and remarks cannot.
  std::vector<std::string> warnings;
  std::vector<std::string> remarks;
  /// Symbolic links that are not followed, and that no verdict depends on.
  std::vector<fs::path> ignored_links;
  /// The files in a folder of tests that belong to no test, relative to it.
  std::vector<fs::path> other_files;
};

/// How test data is converted before a program reads it.
enum class TextConversion : std::uint8_t {
  None,
  /// Removes the byte-order mark and carriage returns from UTF-8. Nothing is guessed or added.
  Windows,
  /// Converts to UTF-8, and ends every line with LF.
  Full,
};

struct Problem {
  /// The default group of `judge test add`. In the native format, it always exists and is last.
  static constexpr const char* kAddedGroup = "added";
  static constexpr Bytes kLargestStatement = base::mib(4);

  std::string id;
  std::string title;
  std::vector<std::string> tags;
  ProblemLimits limits;
  TimeLimitRule time_rule;
  Checker checker;
  /// The interactor's protocol, Icpc or Testlib. Empty if the problem is not interactive.
  std::optional<Checker::Kind> interactor;
  /// The maximum number of runs per test. It is more than 1 for a multi-pass problem.
  int max_passes = 1;
  /// If set, submissions may read and write these files as well as the standard streams.
  std::string input_file;
  std::string output_file;
  /// The allowed languages. Empty allows all.
  std::vector<std::string> languages;
  /// Files that are compiled with each submission, as language (or "default") -> name -> path.
  std::map<std::string, std::map<std::string, fs::path>> included;

  TextConversion normalization = TextConversion::Full;
  std::vector<std::string> groups;
  /// The first group of samples. It is empty if there is none, and in a package.
  std::string sample_group;
  /// The tests, in the order in which they are judged.
  std::vector<Test> tests;
  std::vector<TestRecipe> recipes;
  /// What each group of a native problem gives to its tests.
  std::map<std::string, TestSettings> group_settings;
  /// What problem.yaml expects of example submissions, by their names.
  std::map<std::string, std::vector<Expectation>> expectations;
  /// Why no test reaches a bound of the validator, by the name of the bounded value.
  std::map<std::string, std::string> unreachable_bounds;
  /// Empty for a pass/fail problem. The first group is the root, and parents precede children.
  std::vector<ScoreGroup> scoring;

  /// The file that defines the problem, such as problem.yaml.
  fs::path definition;
  /// Contains one folder of tests for each group.
  fs::path test_folder;
  /// Contains the reference solution and the oracle.
  fs::path reference_folder;
  bool is_read_only = false;
  /// Contestants may see the hidden tests and each other's sources.
  bool is_for_practice = false;
  /// Submissions in C and C++ may not use the dialect of Visual C++.
  bool is_strict = false;
  /// The oracle stands in for a reference that is missing.
  bool answers_with_oracle = false;
  /// A lower score is the better one.
  bool is_minimising = false;
  /// Contestants get the inputs, and hand in the outputs in place of a program.
  bool is_output_only = false;
  /// The validator accepts an input with the status 42, as in ICPC's formats, and not with 0.
  bool has_icpc_validator = false;
  /// Folders outside the problem into which its symbolic links may lead.
  std::vector<fs::path> trusted_folders;
  /// Null for a problem in the native format.
  std::shared_ptr<const Package> package;
  /// Keeps the problem's unpacked or generated files from being deleted while it is in use.
  std::vector<std::shared_ptr<const void>> temporary_files;

  bool is_icpc_package() const { return package && package->format <= Package::Format::Icpc2025; }
  bool is_loose() const { return package && package->format == Package::Format::LooseFiles; }
  /// Whether the problem is interactive or multi-pass, so that no single output is the answer.
  bool is_dialogue() const { return interactor || max_passes > 1; }

  fs::path folder() const { return definition.parent_path(); }
  /// The folders within which the problem's symbolic links are followed, with its own first.
  std::vector<fs::path> link_boundary() const;

  /// Describes how outputs are checked, such as "tokens" or "testlib interactor".
  std::string checking() const;

  /// Whether judging a new input requires the reference solution's output.
  bool needs_reference() const { return !is_dialogue() && (package || !checker.is_custom()); }

  /// Returns the path of a jury program in the native format, without its extension.
  fs::path program_stem(JuryRole role) const;

  /// The most that a group's tests can add to the score. Empty if the problem has no points.
  std::optional<double> points_of(std::string_view group) const;

  /// The settings of a test that would be added to `group`.
  TestSettings settings_of(const std::string& group) const {
    return group_settings.contains(group) ? group_settings.at(group) : TestSettings();
  }

  /// Looks up a test by the rules of `find_test_id`.
  const Test& find_test(std::string_view name) const;

  /// Returns a pass/fail copy of the problem that has these tests instead of its own.
  Problem with_tests(std::vector<Test> others) const;
  Problem with_samples_only() const;
};

}  // namespace judge
