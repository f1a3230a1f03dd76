#pragma once

#include <array>
#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "judge/model/compare.h"
#include "judge/model/quantity.h"

namespace judge {

namespace fs = std::filesystem;

/// A test's input or answer: the text itself, or the file that holds it.
using Content = std::variant<std::string, fs::path>;

struct Test {
  enum class Origin : std::uint8_t { Inline, Generated, File };

  std::string group;
  std::string name;
  bool is_sample = false;
  Content input;
  /// Without one, the answer is the reference's output.
  std::optional<Content> answer;
  Origin origin = Origin::File;
  /// The line of problem.yaml that an inline or generated test comes from.
  int line = 0;

  std::string id() const { return group + "/" + name; }
};

/// A test that the generator makes.
struct Recipe {
  std::string group;
  std::string name;
  std::vector<std::string> arguments;
  int line = 0;

  std::string id() const { return group + "/" + name; }
};

struct ProblemLimits {
  Duration time = std::chrono::seconds(1);
  Bytes memory = base::mib(256);
  /// Without one, there is room for twice the largest answer.
  std::optional<Bytes> output;
  /// Whether slower languages get their extra time.
  bool allowances = true;
};

/// The jobs that a problem's own programs do.
enum class Role : std::uint8_t { Reference, Oracle, Validator, Generator, Visualizer };

inline constexpr std::array kRoles = {Role::Reference, Role::Oracle, Role::Validator,
                                      Role::Generator, Role::Visualizer};

std::string_view name_of(Role role);

struct Problem {
  /// Where `judge test add` puts tests. It always exists, and comes last.
  static constexpr const char* kAddedGroup = "added";

  std::string id;
  std::string title;
  ProblemLimits limits;
  Checker checker;
  /// Tests are used byte for byte, with their encoding and line breaks as they are.
  bool keeps_raw_bytes = false;
  std::vector<std::string> groups;
  /// In the order of judging.
  std::vector<Test> tests;
  std::vector<Recipe> recipes;

  /// The file that defines it.
  fs::path definition;
  /// Holds a folder of tests for each group.
  fs::path test_folder;
  /// Holds the reference and the oracle.
  fs::path reference_folder;
  bool is_read_only = false;

  /// The path of the program for `role`, but for its extension.
  fs::path program_stem(Role role) const;
  /// Takes GROUP/NAME, or a name that only one test has. Throws InputError.
  const Test& find_test(std::string_view name) const;
};

/// The place in `ids` of the test that `name` stands for, as in Problem::find_test.
std::size_t find_test_id(std::string_view name, const std::vector<std::string>& ids);

}  // namespace judge
