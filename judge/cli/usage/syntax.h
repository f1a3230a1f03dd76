#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "base/units.h"

namespace judge::cli {

class Session;

enum class Exit : std::uint8_t {
  /// Accepted, or done.
  Success = 0,
  /// Judged and not accepted, or a check found a fault.
  Rejected = 1,
  /// Bad usage or input. Nothing was changed.
  BadInput = 2,
  /// The judge itself failed.
  Failure = 3,
};

using Action = std::function<Exit(Session&)>;

/// A flag, an option with a value, or a positional argument.
struct Parameter {
  /// Throws InputError for a value that it cannot use.
  using Taker = std::function<void(const std::string&)>;

  bool is_positional() const { return names.empty(); }
  bool is_repeated() const { return std::holds_alternative<std::vector<std::string>*>(target); }

  /// "-j" and "--jobs"
  std::vector<std::string> names;
  /// What the help calls its value, which also says how to complete one. Empty for a flag.
  std::string value;
  std::string help;
  std::variant<bool*, Taker, std::vector<std::string>*> target;
  bool is_required = false;
};

/// A command, as plain data. The parser, the help, the manual page and completion all read it, so
/// they cannot disagree.
struct Syntax {
  /// `Command` has the members `declare(Syntax&)` and `run(Session&)`.
  template <typename Command>
  static Syntax of(std::string name, std::string summary, std::vector<std::string> examples) {
    const auto object = std::make_shared<Command>();
    Syntax syntax{std::move(name), std::move(summary), std::move(examples)};
    syntax.action = [object](Session& session) { return object->run(session); };
    object->declare(syntax);
    return syntax;
  }

  // Each of these adds a parameter, which is spelled like "-j,--jobs N", or like "FILE" if it is
  // positional. One whose target is a plain string is required.
  void flag(std::string_view spelling, bool& target, std::string help);
  void value(std::string_view spelling, std::string& target, std::string help);
  void value(std::string_view spelling, std::optional<std::string>& target, std::string help);
  void values(std::string_view spelling, std::vector<std::string>& target, std::string help);
  /// As `values`, for a command that refuses to do without, in words of its own.
  void required_values(std::string_view spelling, std::vector<std::string>& target,
                       std::string help);
  void seconds(std::string_view spelling, base::Duration& target, std::string help);
  void number(std::string_view spelling, std::optional<std::int64_t>& target, std::int64_t least,
              std::int64_t most, std::string help);

  /// Null if it has no command of that name.
  const Syntax* find(std::string_view command) const;
  /// Throws InputError, with the nearest name, if it has none.
  const Syntax& require(std::string_view command) const;

  std::string name;
  std::string summary;
  /// Whole command lines.
  std::vector<std::string> examples;
  /// Those of the root apply to every command.
  std::vector<Parameter> parameters;
  /// It has either an action or commands.
  Action action;
  std::vector<Syntax> commands;
  /// The heading under which the help lists it.
  std::string task;
};

/// The root, and each command from there down to the one that is meant.
using CommandPath = std::vector<const Syntax*>;

/// "judge test add"
std::string name_of(const CommandPath& path);
/// The parameters with names that may be given there, the command's own first.
std::vector<const Parameter*> options_on(const CommandPath& path);
/// The paths of all the commands with an action, in their order.
std::vector<CommandPath> actions_beneath(const CommandPath& path);

}  // namespace judge::cli
