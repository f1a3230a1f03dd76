#pragma once

#include <algorithm>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "base/units.h"

namespace CLI {  // NOLINT(readability-identifier-naming): the library's name
class App;
}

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

/// Declares a command's arguments. A name without dashes is positional; a plain string is required.
/// This is all that the commands see of CLI11, which takes long to compile.
class Syntax {
 public:
  /// Parses a command line. Returns the chosen command; or, having printed help or an error, one
  /// that only gives the exit status.
  static Action parse(const std::vector<std::string>& arguments, const std::string& summary,
                      const std::function<void(Syntax&)>& declare);

  /// `Command` has the members `declare(Syntax&)` and `run(Session&)`.
  template <typename Command>
  void command(const std::string& name, const std::string& help) {
    const auto object = std::make_shared<Command>();
    Syntax inner = add(name, help, [object](Session& session) { return object->run(session); });
    // Declaring every command's options would take longer than most commands do.
    if (std::ranges::count(arguments_, name) > 0) object->declare(inner);
  }
  /// A command that only has other commands.
  Syntax family(const std::string& name, const std::string& help) { return add(name, help, {}); }

  void flag(const std::string& name, bool& target, const std::string& help);
  /// A word after the last name is what the help calls the value: "-j,--jobs N".
  void value(const std::string& name, std::string& target, const std::string& help);
  void value(const std::string& name, std::optional<std::string>& target, const std::string& help);
  void values(const std::string& name, std::vector<std::string>& target, const std::string& help);
  void seconds(const std::string& name, base::Duration& target, const std::string& help);
  void number(const std::string& name, std::optional<std::int64_t>& target, std::int64_t least,
              std::int64_t most, const std::string& help);

 private:
  Syntax(CLI::App& app, const std::vector<std::string>& arguments, Action& chosen)
      : app_(app), arguments_(arguments), chosen_(chosen) {}
  Syntax add(const std::string& name, const std::string& help, const Action& action);

  CLI::App& app_;
  const std::vector<std::string>& arguments_;
  Action& chosen_;
};

}  // namespace judge::cli
