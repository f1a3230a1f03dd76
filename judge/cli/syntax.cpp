#include "judge/cli/syntax.h"

#include <CLI/CLI.hpp>

#include <algorithm>
#include <utility>

#include "base/strings.h"
#include "judge/cli/terminal.h"
#include "judge/cluster/address.h"
#include "judge/model/error.h"
#include "judge/text/names.h"

namespace judge::cli {
namespace {

CLI::Option* add_option(CLI::App& app, const std::string& name, const std::string& help,
                        const std::function<void(const std::string&)>& take) {
  const auto words = base::split(name);
  return app.add_option_function<std::string>(words[0], take, help)
      ->type_name(words.size() > 1 ? words[1] : "");
}

/// The innermost command that was recognised, and the words that name it.
std::pair<const CLI::App*, std::string> innermost(const CLI::App& app) {
  const CLI::App* command = &app;
  std::string name = app.get_name();
  while (!command->get_subcommands().empty()) {
    command = command->get_subcommands().front();
    name += " " + command->get_name();
  }
  return {command, name};
}

[[noreturn]] void explain(const CLI::App& app, std::string complaint) {
  const auto [command, name] = innermost(app);
  std::vector<std::string> extras = app.remaining(true);
  for (std::string& extra : extras) {
    if (extra.find("://") == std::string::npos) continue;
    const std::string harmless = cluster::Address{extra}.shown();
    complaint = base::replace_all(complaint, std::exchange(extra, harmless), harmless);
  }
  std::vector<std::string> choices;
  if (!extras.empty() && extras[0].starts_with("--") && extras[0] != "--") {
    for (const CLI::App* level = command; level != nullptr; level = level->get_parent()) {
      for (const CLI::Option* option : level->get_options()) {
        for (const std::string& word : option->get_lnames()) {
          if (std::ranges::count(choices, "--" + word) == 0) choices.push_back("--" + word);
        }
      }
    }
    if (std::ranges::count(choices, extras[0]) > 0)
      throw InputError("{} goes after `{}`", extras[0], name);
    throw InputError("{}", text::unknown("option", extras[0], choices));
  }
  for (const CLI::App* inner : command->get_subcommands({})) choices.push_back(inner->get_name());
  if (!extras.empty() && !choices.empty()) {
    throw InputError("{}", text::unknown("command", extras[0], choices));
  }
  throw InputError("{}; see `{} --help`", complaint, name);
}

Action exit_with(Exit status) {
  return [status](Session&) { return status; };
}

}  // namespace

Action Syntax::parse(const std::vector<std::string>& arguments, const std::string& summary,
                     const std::function<void(Syntax&)>& declare) {
  CLI::App app(summary, "judge");
  app.fallthrough()->require_subcommand(0, 1);
  app.set_version_flag("--version", "judge " JUDGE_VERSION);
  Action chosen;
  Syntax syntax(app, arguments, chosen);
  declare(syntax);
  try {
    app.parse(std::vector(arguments.rbegin(), arguments.rend()));
  } catch (const CLI::Success& request) {
    app.exit(request);
    return exit_with(Exit::Success);
  } catch (const CLI::ParseError& error) {
    explain(app, error.what());
  }
  if (chosen) return chosen;
  standard_error().write(app.help());
  return exit_with(Exit::BadInput);
}

Syntax Syntax::add(const std::string& name, const std::string& help, const Action& action) {
  CLI::App& inner = *app_.add_subcommand(name, help);
  if (action) inner.callback([&chosen = chosen_, action] { chosen = action; });
  return {inner, arguments_, chosen_};
}

void Syntax::flag(const std::string& name, bool& target, const std::string& help) {
  app_.add_flag(name, target, help);
}

void Syntax::value(const std::string& name, std::string& target, const std::string& help) {
  add_option(app_, name, help, [&](const std::string& text) { target = text; })->required();
}

void Syntax::value(const std::string& name, std::optional<std::string>& target,
                   const std::string& help) {
  add_option(app_, name, help, [&](const std::string& text) { target = text; });
}

void Syntax::values(const std::string& name, std::vector<std::string>& target,
                    const std::string& help) {
  const auto words = base::split(name);
  app_.add_option(words[0], target, help)->type_name(words.size() > 1 ? words[1] : "");
}

void Syntax::seconds(const std::string& name, base::Duration& target, const std::string& help) {
  constexpr double kWeek = 7 * 24 * 3600;
  add_option(app_, name, help, [=, &target](const std::string& text) {
    const double count = base::parse_number<double>(text).value_or(-1);
    if (const bool is_in_range = count >= 0 && count <= kWeek; !is_in_range) {
      throw InputError(R"({} takes a number of seconds from 0 to {}, not "{}")",
                       base::split(name)[0], kWeek, text);
    }
    target = std::chrono::round<base::Duration>(std::chrono::duration<double>(count));
  });
}

void Syntax::number(const std::string& name, std::optional<std::int64_t>& target,
                    std::int64_t least, std::int64_t most, const std::string& help) {
  add_option(app_, name, help, [=, &target](const std::string& text) {
    target = base::parse_number<std::int64_t>(text);
    if (target && *target >= least && *target <= most) return;
    throw InputError(R"({} takes a whole number from {} to {}, not "{}")",
                     base::split(base::split(name)[0], ",").back(), least, most, text);
  });
}

}  // namespace judge::cli
