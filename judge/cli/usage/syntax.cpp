#include "judge/cli/usage/syntax.h"

#include <algorithm>
#include <iterator>
#include <ranges>

#include "base/strings.h"
#include "judge/support/error.h"
#include "judge/support/text/names.h"

namespace judge::cli {
namespace {

Parameter& add(Syntax& syntax, std::string_view spelling, std::string help) {
  Parameter& parameter = syntax.parameters.emplace_back(Parameter{.help = std::move(help)});
  for (std::string& word : base::split(spelling, ", "))
    (word.starts_with('-') ? parameter.names.emplace_back() : parameter.value) = std::move(word);
  return parameter;
}

}  // namespace

void Syntax::flag(std::string_view spelling, bool& target, std::string help) {
  add(*this, spelling, std::move(help)).target = &target;
}

void Syntax::value(std::string_view spelling, std::string& target, std::string help) {
  Parameter& parameter = add(*this, spelling, std::move(help));
  parameter.target = [&target](const std::string& text) { target = text; };
  parameter.is_required = true;
}

void Syntax::value(std::string_view spelling, std::optional<std::string>& target,
                   std::string help) {
  add(*this, spelling, std::move(help)).target = [&target](const std::string& text) {
    target = text;
  };
}

void Syntax::values(std::string_view spelling, std::vector<std::string>& target, std::string help,
                    bool is_required) {
  add(*this, spelling, std::move(help)).target = &target;
  parameters.back().is_required = is_required;
}

void Syntax::parsed(std::string_view spelling, std::string help, Parameter::ValueParser parser) {
  add(*this, spelling, std::move(help)).target = std::move(parser);
}

void Syntax::seconds(std::string_view spelling, base::Duration& target, std::string help) {
  constexpr double kWeek = 7 * 24 * 3600;
  Parameter& parameter = add(*this, spelling, std::move(help));
  parameter.target = [=, &target, option = parameter.names.back()](const std::string& text) {
    const double count = base::parse_number<double>(text).value_or(-1);
    if (const bool is_in_range = count >= 0 && count <= kWeek; !is_in_range)
      throw InputError(R"({} takes a number of seconds from 0 to {}, not "{}")", option, kWeek,
                       text);
    target = std::chrono::round<base::Duration>(std::chrono::duration<double>(count));
  };
}

void Syntax::number(std::string_view spelling, std::optional<std::int64_t>& target,
                    std::int64_t least, std::int64_t most, std::string help) {
  Parameter& parameter = add(*this, spelling, std::move(help));
  parameter.target = [=, &target, option = parameter.names.back()](const std::string& text) {
    target = base::parse_number<std::int64_t>(text);
    if (target && *target >= least && *target <= most) return;
    throw InputError(R"({} takes a whole number from {} to {}, not "{}")", option, least, most,
                     text);
  };
}

const Syntax* Syntax::find(std::string_view command) const {
  const auto found = std::ranges::find(commands, command, &Syntax::name);
  return found == commands.end() ? nullptr : &*found;
}

const Syntax& Syntax::require(std::string_view command) const {
  if (const Syntax* found = find(command)) return *found;
  const auto names = base::map_to_vector(commands, &Syntax::name);
  throw InputError("{}", text::unknown("command", command, names));
}

std::string name_of(const CommandPath& path) {
  return text::joined(base::map_to_vector(path, &Syntax::name), " ");
}

std::vector<const Parameter*> options_on(const CommandPath& path) {
  std::vector<const Parameter*> options;
  for (const Syntax* level : path | std::views::reverse) {
    for (const Parameter& parameter : level->parameters) {
      if (!parameter.is_positional()) options.push_back(&parameter);
    }
  }
  return options;
}

std::vector<CommandPath> runnable_commands(const CommandPath& path) {
  if (path.back()->action) return {path};
  std::vector<CommandPath> found;
  for (const Syntax& command : path.back()->commands) {
    CommandPath longer = path;
    longer.push_back(&command);
    std::ranges::move(runnable_commands(longer), std::back_inserter(found));
  }
  return found;
}

}  // namespace judge::cli
