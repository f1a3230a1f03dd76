#include "judge/compile/languages.h"

#include <algorithm>
#include <cstdlib>

#include "base/environment.h"
#include "base/strings.h"
#include "judge/support/disk/files.h"
#include "judge/support/embedded.h"
#include "judge/support/text/names.h"
#include "judge/support/yaml/node.h"

namespace judge {
namespace {

using yaml::Node;

const std::vector<std::string> kPlaceholders = {
    "source",     "sources",    "program",  "head_start", "kit",      "public_class",
    "main_class", "memory_mib", "heap_mib", "young_mib",  "stack_mib"};

void check_placeholders(const Node& node, std::string_view word) {
  for (auto open = word.find('{'); open != std::string_view::npos;
       open = word.find('{', open + 1)) {
    const auto close = word.find_first_not_of("abcdefghijklmnopqrstuvwxyz_", open + 1);
    if (close == std::string_view::npos || word[close] != '}' || close == open + 1) continue;
    const std::string_view name = word.substr(open + 1, close - open - 1);
    if (!base::contains(kPlaceholders, name)) {
      node.fail(text::unknown("placeholder", name, kPlaceholders));
    }
  }
}

Command read_command(const Node& node) {
  Command command = node.words();
  for (const std::string& word : command) check_placeholders(node, word);
  return command;
}

std::vector<std::string> read_extensions(const Node& node) {
  std::vector<std::string> extensions;
  for (const std::string& word : node.words()) {
    extensions.push_back((word.starts_with('.') ? "" : ".") + base::lower_ascii(word));
    if (const std::string flaw = text::why_invalid_name("main" + extensions.back()); !flaw.empty())
      node.fail("this cannot end a file's name: " + flaw);
  }
  return extensions;
}

std::vector<text::CommentSyntax> read_comments(const Node& node) {
  std::vector<text::CommentSyntax> comments;
  for (const Node& item : node.items()) {
    const auto marks = item.words();
    if (marks.empty() || marks.size() > 2 || marks[0].empty()) {
      item.fail(
          R"(expected what opens a comment, and what closes it if not the line's end: "/* */")");
    }
    comments.push_back({marks[0], marks.size() == 2 ? marks[1] : ""});
  }
  return comments;
}

text::Regex read_pattern(const Node& node) {
  try {
    return text::Regex(node.text());
  } catch (const std::invalid_argument& error) {
    node.fail(fmt::format("this is not a POSIX extended regular expression: {}", error.what()));
  }
}

std::vector<std::string> read_toolchain(const Node& node) {
  // A scalar is one path and is not split into words, because a path may contain spaces.
  auto paths = node.data().kind == Node::Kind::Scalar ? std::vector{node.text()} : node.words();
  for (const std::string& path : paths) {
    if (!path.starts_with('/') && !path.starts_with("~/")) {
      node.fail(fmt::format(R"("{}" must start with / or ~/)", path));
    }
  }
  return paths;
}

std::vector<std::string> read_environment(const Node& node, std::vector<std::string> variables) {
  for (const Node& key : node.keys()) {
    std::erase_if(variables,
                  [&](const std::string& old) { return old.starts_with(key.text() + "="); });
    variables.push_back(key.text() + "=" + node.require(key.text()).text());
  }
  return variables;
}

std::string read_source_name(const Node& node) {
  if (const std::string flaw = text::why_invalid_name(node.text()); !flaw.empty()) {
    node.fail("this cannot be a file's name: " + flaw);
  }
  check_placeholders(node, node.text());
  return node.text();
}

Allowance read_allowance(const Node& node) {
  node.allow_keys({"factor", "time", "memory"});
  Allowance allowance;
  if (const auto factor = node.find("factor")) allowance.factor = factor->number(1, 100);
  if (const auto time = node.find("time")) allowance.time = time->parse(parse_duration);
  if (const auto memory = node.find("memory")) allowance.memory = memory->parse(parse_size);
  return allowance;
}

std::vector<Command> read_commands(const Node& node) {
  return base::map_to_vector(node.items(), read_command);
}

std::optional<PrecompileSettings> read_precompile(const Node& node) {
  node.allow_keys({"only_after", "deferred", "follows_includes", "sample", "make", "into", "then",
                   "use", "run_with"});
  if (node.keys().empty()) return std::nullopt;
  PrecompileSettings settings{.sample = node.require("sample").text()};
  if (const auto line = node.find("only_after")) settings.only_after = line->text();
  if (const auto deferred = node.find("deferred")) settings.is_deferred = deferred->boolean();
  if (const auto follows = node.find("follows_includes"))
    settings.follows_includes = follows->boolean();
  if (const auto make = node.find("make")) settings.make = read_command(*make);
  if (const auto into = node.find("into")) settings.into = read_source_name(*into);
  if (const auto then = node.find("then")) settings.then = read_commands(*then);
  if (const auto use = node.find("use")) settings.use = read_command(*use);
  if (const auto run_with = node.find("run_with")) settings.run_with = read_command(*run_with);
  return settings;
}

Sanitizers read_sanitizers(const Node& node) {
  node.allow_keys({"flags", "environment"});
  Sanitizers sanitizers;
  if (const auto flags = node.find("flags")) sanitizers.flags = read_command(*flags);
  if (const auto variables = node.find("environment"))
    sanitizers.environment = read_environment(*variables, {});
  return sanitizers;
}

void apply_entry(const Node& node, Language& language) {
  // Inherited speed-ups fit only the commands that they were written for, so drop them with those.
  if (const auto compile = node.find("compile")) {
    if (!base::contains(compile->words(), "-c")) language.link = {};
    language.quick_links = {};
    language.precompile = {};
  }
  if (node.find("out_of_memory")) language.crash_report.reset();
  if (node.find("run")) language.fork_point = {};
  if (node.find("run") && language.precompile) language.precompile->run_with = {};
  std::vector<std::string> known;
  const auto read_key = [&](const char* key, auto& field, auto reader) {
    known.emplace_back(key);
    if (const auto value = node.find(key)) field = std::invoke(reader, *value);
  };
  std::vector<std::string> more_toolchain;
  read_key("name", language.name, &Node::text);
  read_key("aliases", language.aliases, &Node::words);
  read_key("extensions", language.extensions, read_extensions);
  read_key("companions", language.companions, read_extensions);
  read_key("comments", language.comments, read_comments);
  read_key("entry", language.entry, read_pattern);
  read_key("package", language.package, &Node::text);
  read_key("toolchain", more_toolchain, read_toolchain);
  read_key("environment", language.environment,
           [&](const Node& map) { return read_environment(map, language.environment); });
  read_key("source", language.source, read_source_name);
  read_key("version", language.version, read_command);
  read_key("compile", language.compile, read_command);
  read_key("link", language.link, read_command);
  read_key("run", language.run, read_command);
  read_key("compile_time", language.compile_time,
           [](const Node& time) { return time.parse(parse_duration); });
  read_key("quick_links", language.quick_links, read_commands);
  read_key("head_start", language.precompile, read_precompile);
  read_key("fork_at", language.fork_point, &Node::text);
  read_key("sanitize", language.sanitize, read_sanitizers);
  read_key("allowance", language.allowance, read_allowance);
  read_key("out_of_memory", language.out_of_memory, &Node::words);
  read_key("crash_report", language.crash_report, read_pattern);
  read_key("thread_crash", language.thread_crash, read_pattern);
  read_key("signs", language.signs, [](const Node& it) {
    read_pattern(it);
    return it.text();
  });
  read_key("starter", language.starter, &Node::text);
  read_key("hello", language.hello, &Node::text);
  node.allow_keys(known);

  language.toolchain.insert(language.toolchain.begin(), more_toolchain.begin(),
                            more_toolchain.end());
  if (language.run.empty())
    node.fail(R"("run" is missing here; add the command that runs a program)");
  if (language.source.empty()) {
    language.source = "main" + (language.extensions.empty() ? "" : language.extensions[0]);
  }
}

}  // namespace

const Language& output_language() {
  // The task type reads the files, so the command is never run.
  static const Language kOutput = {.id = "output",
                                   .name = "Output files",
                                   .source = "output.txt",
                                   .run = {"true"},
                                   .is_output = true};
  return kOutput;
}

Languages::Languages(const std::vector<fs::path>& files) {
  read(std::string(embedded_file("languages.yaml")), "the built-in languages.yaml");
  for (const fs::path& file : files) {
    if (std::error_code unreachable; !fs::exists(file, unreachable)) continue;
    files_.push_back(file);
    read(disk::read_users_text(file, "language file", base::mib(1)), disk::display_path(file));
  }
  if (base::environment("JUDGE_SHORTCUTS") == "off") {
    for (Language& it : languages_) {
      it.quick_links = {};
      it.precompile.reset();
      it.fork_point = {};
    }
  }
}

const Language* Languages::find(std::string_view id) const {
  const std::string wanted = base::lower_ascii(id);
  for (const Language& language : languages_) {
    if (base::lower_ascii(language.id) == wanted) return &language;
  }
  for (const Language& language : languages_) {
    if (base::contains(language.aliases, wanted, base::lower_ascii)) return &language;
  }
  return wanted == output_language().id ? &output_language() : of_file("file." + wanted);
}

const Language& Languages::named(std::string_view id) const {
  if (const Language* language = find(id)) return *language;
  const auto ids = base::map_to_vector(languages_, &Language::id);
  throw InputError("{}", text::unknown("language", id, ids));
}

const Language* Languages::of_file(const fs::path& path) const {
  const std::string extension = base::lower_ascii(path.extension().string());
  for (const Language& language : languages_) {
    if (base::contains(language.extensions, extension)) return &language;
  }
  return nullptr;
}

void Languages::take_toolchains_from(const Languages& own) {
  for (Language& language : languages_) {
    const Language* here = own.find(language.id);
    language.toolchain = here ? here->toolchain : std::vector<std::string>();
  }
}

void Languages::read(const std::string& text, const std::string& file_name) {
  const Node root = yaml::parse(text, file_name);
  for (const Node& key : root.keys()) {
    auto language = std::ranges::find(languages_, base::lower_ascii(key.text()),
                                      [](const Language& it) { return base::lower_ascii(it.id); });
    if (language == languages_.end()) {
      language = languages_.insert(language, {.id = key.text(), .name = key.text()});
    }
    const Node entry = root.require(key.text());
    apply_entry(entry, *language);
    // An extension belongs to the last language that lists it.
    for (Language& other : languages_) {
      if (&other == &*language) continue;
      std::erase_if(other.extensions, [&](const std::string& extension) {
        return base::contains(language->extensions, extension);
      });
    }
  }
}

}  // namespace judge
