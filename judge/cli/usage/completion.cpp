#include "judge/cli/usage/completion.h"

#include <algorithm>
#include <span>
#include <utility>

#include "base/strings.h"
#include "judge/cli/terminal.h"
#include "judge/service/service.h"
#include "judge/support/text/utf8.h"

namespace judge::cli {
namespace {

struct Choice {
  std::string word;
  std::string description;
};

/// Reads an unfinished command line word by word, to work out what can come next.
class CommandLineReader {
 public:
  explicit CommandLineReader(const Syntax& root) : path_{&root} {}

  void read(const std::string& word) {
    if (const Parameter* option = std::exchange(awaiting_value_, nullptr)) {
      // Apply -C now, because the problems to offer depend on the workspace.
      const auto* take = std::get_if<Parameter::ValueParser>(&option->target);
      if (take && option == option_named("-C")) (*take)(word);
    } else if (word.size() > 1 && word.starts_with('-')) {
      option = option_named(word);
      if (option && !option->value.empty()) awaiting_value_ = option;
    } else if (const Syntax* command = path_.back()->find(word)) {
      path_.push_back(command);
    } else {
      positionals_.push_back(word);
    }
  }

  std::vector<Choice> choices(const std::string& start, Caller& caller) const {
    if (const Parameter* parameter = next_value(start)) return values_of(*parameter, caller);
    return start.starts_with('-') ? options() : commands_of(*path_.back());
  }

  bool may_be_path(const std::string& start) const {
    const Parameter* parameter = next_value(start);
    return parameter && base::is_among(parameter->value, "DIR FILE PATH PROBLEM");
  }

 private:
  /// Returns the parameter whose value comes next, or null if no value is expected.
  const Parameter* next_value(const std::string& start) const {
    if (awaiting_value_ || start.starts_with('-')) return awaiting_value_;
    std::size_t before = positionals_.size();
    for (const Parameter& it : path_.back()->parameters) {
      if (it.is_positional() && (it.is_repeated() || before-- == 0)) return &it;
    }
    return nullptr;
  }

  const Parameter* option_named(const std::string& name) const {
    for (const Parameter* option : options_on(path_)) {
      if (base::contains(option->names, name)) return option;
    }
    return nullptr;
  }

  /// Returns the options, each by its first long name.
  std::vector<Choice> options() const {
    std::vector<Choice> found = {{"--help", "Show the options, with examples"}};
    for (const Parameter* it : options_on(path_))
      found.push_back({it->names[it->names[0].starts_with("--") ? 0 : 1], it->help});
    return found;
  }

  static std::vector<Choice> commands_of(const Syntax& parent) {
    return base::map_to_vector(parent.commands,
                               [](const Syntax& it) { return Choice{it.name, it.summary}; });
  }

  /// Returns the subcommands of the command that the arguments name, as in `help test`.
  std::vector<Choice> further_commands() const {
    const Syntax* parent = path_[0];
    for (const std::string& name : positionals_) {
      parent = parent->find(name);
      if (!parent) return {};
    }
    return commands_of(*parent);
  }

  std::vector<Choice> values_of(const Parameter& parameter, Caller& caller) const {
    std::vector<Choice> found;
    if (parameter.value == "COMMAND") return further_commands();
    if (parameter.value == "PROBLEM") {
      for (const std::string& id : caller.service.workspace().problem_ids()) found.push_back({id});
    } else if (parameter.value == "ASSIGNMENT") {
      for (const Course course = caller.service.course(); const Assignment& it : course.assignments)
        found.push_back({it.id, it.title});
    } else if (parameter.value == "CONTEST") {
      for (const Course course = caller.service.course(); const Contest& it : course.contests)
        found.push_back({it.id, it.title});
    } else if (parameter.value == "PLATFORM") {
      found = {{"moodle"}, {"canvas"}, {"blackboard"}};
    } else if (parameter.value == "LANGUAGE") {
      for (const Language& it : caller.service.languages().all()) found.push_back({it.id, it.name});
    } else if (parameter.value == "VERDICT") {
      for (const Verdict it : kVerdicts)
        found.push_back({std::string(id_of(it)), std::string(title_of(it))});
      found.push_back({"pending", "Not judged yet"});
    }
    return found;
  }

  CommandPath path_;
  const Parameter* awaiting_value_ = nullptr;
  std::vector<std::string> positionals_;
};

/// Splits each "--lang=c" into two words.
std::vector<std::string> split_option_values(const std::vector<std::string>& typed) {
  std::vector<std::string> words;
  for (const std::string& word : typed) {
    const std::size_t sign = word.starts_with("--") ? word.find('=') : std::string::npos;
    words.push_back(word.substr(0, sign));
    if (sign != std::string::npos) words.push_back(word.substr(sign + 1));
  }
  return words;
}

}  // namespace

Action complete(const Syntax& root, const std::vector<std::string>& typed) {
  if (typed.empty()) return [](Caller&) { return Exit::BadInput; };
  const std::vector<std::string> words = split_option_values(typed);
  CommandLineReader reader(root);
  for (const std::string& word : std::span(words).first(words.size() - 1)) reader.read(word);
  return [reader, start = words.back()](Caller& caller) {
    for (const auto& [word, description] : reader.choices(start, caller)) {
      if (word.starts_with(start) && text::printable(word) == word)
        standard_output().write(word + '\t' + text::printable(description) + '\n');
    }
    return reader.may_be_path(start) ? Exit::Success : Exit::Rejected;
  };
}

}  // namespace judge::cli
