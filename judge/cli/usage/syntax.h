#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "base/units.h"

namespace judge {
struct Caller;
}

namespace judge::cli {

enum class Exit : std::uint8_t {
  /// The submission was accepted, or the command did its work.
  Success = 0,
  /// The submission was not accepted, or a check found a fault.
  Rejected = 1,
  /// Bad usage or input. Nothing was changed.
  BadInput = 2,
  /// The judge itself failed.
  Failure = 3,
};

using Action = std::function<Exit(Caller&)>;

/// A flag, an option with a value, or a positional argument.
struct Parameter {
  /// Parses and stores a value. Throws InputError if the value is invalid.
  using ValueParser = std::function<void(const std::string&)>;

  bool is_positional() const { return names.empty(); }
  bool is_repeated() const { return std::holds_alternative<std::vector<std::string>*>(target); }

  /// The option's names, such as "-j" and "--jobs".
  std::vector<std::string> names;
  /// The value's name in the help, such as "FILE", which selects its completions. Empty for a flag.
  std::string value;
  std::string help;
  std::variant<bool*, ValueParser, std::vector<std::string>*> target;
  bool is_required = false;
};

/// Describes a command as plain data. The parser, the help, the manual page and shell completion
/// all read this description, so they cannot disagree.
struct Syntax {
  /// `Command` has the member `run(Caller&)`, which returns an Exit or nothing. It may also have
  /// `declare(Syntax&)`, and derive from JsonOption.
  template <typename Command>
  static Syntax of(std::string name, std::string summary, std::vector<std::string> examples) {
    const auto object = std::make_shared<Command>();
    Syntax syntax{std::move(name), std::move(summary), std::move(examples)};
    syntax.action = [object](Caller& caller) {
      if constexpr (std::is_void_v<decltype(object->run(caller))>) {
        object->run(caller);
        return Exit::Success;
      } else {
        return object->run(caller);
      }
    };
    if constexpr (requires { object->declare(syntax); }) object->declare(syntax);
    if constexpr (requires { object->as_json; }) object->declare_formats(syntax);
    return syntax;
  }

  // Each of these adds a parameter. `spelling` looks like "-j,--jobs N", or "FILE" for a positional
  // argument. A parameter whose target is a plain string is required.
  void flag(std::string_view spelling, bool& target, std::string help);
  void value(std::string_view spelling, std::string& target, std::string help);
  void value(std::string_view spelling, std::optional<std::string>& target, std::string help);
  /// `is_required` affects only the help. The command itself must report an empty list.
  void values(std::string_view spelling, std::vector<std::string>& target, std::string help,
              bool is_required = false);
  void parsed(std::string_view spelling, std::string help, Parameter::ValueParser parser);
  void seconds(std::string_view spelling, base::Duration& target, std::string help);
  void number(std::string_view spelling, std::optional<std::int64_t>& target, std::int64_t least,
              std::int64_t most, std::string help);

  /// Returns the subcommand with this name, or null.
  const Syntax* find(std::string_view command) const;
  /// Like `find`, but throws an InputError that suggests the closest name.
  const Syntax& require(std::string_view command) const;

  std::string name;
  std::string summary;
  /// Complete command lines for the help.
  std::vector<std::string> examples;
  /// The root command's parameters apply to every command.
  std::vector<Parameter> parameters;
  /// A command has either an action or subcommands.
  Action action;
  std::vector<Syntax> commands;
  /// The heading under which the help lists this command.
  std::string task;
  /// If set, the command takes --jobs, and this says what it does several of at a time.
  std::string parallel_work;
  /// The command takes --nats and its related options.
  bool uses_cluster = false;
};

/// The chain of commands from the root down to one subcommand.
using CommandPath = std::vector<const Syntax*>;

/// Returns the full name, such as "judge test add".
std::string name_of(const CommandPath& path);
/// Returns the options that the command accepts: its own first, then the inherited ones.
std::vector<const Parameter*> options_on(const CommandPath& path);
/// Returns the path of every runnable command at or below `path`, in declaration order.
std::vector<CommandPath> runnable_commands(const CommandPath& path);

}  // namespace judge::cli
